// Looks up what the runtime computed. tools/analysis/report/odds_tree.h describes the tree.
import { spaced } from "./dom.mjs";

export const report = JSON.parse(document.getElementById("data").textContent);

const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const DIGIT_BASE = 32;
const treeNodes = report.tree.split(" ");

function readNode(place) {
    const numbers = [];
    let number = 0;

    for (const letter of treeNodes[place]) {
        const digit = ALPHABET.indexOf(letter);

        number = number * DIGIT_BASE + (digit % DIGIT_BASE);

        if (digit >= DIGIT_BASE) {
            numbers.push(number);
            number = 0;
        }
    }

    return numbers;
}

function descend(root, path) {
    return path.reduce((node, index) => readNode(node[index]), readNode(root));
}

function outfitChoice(outfit) {
    const id = outfit.pieces.map((piece) => piece.id).join(",");
    const names = outfit.pieces.map((piece) => piece.name).join(", ");

    if (outfit.pieces.length === 1) {
        return { ...outfit, id, name: names, group: "One piece" };
    }

    return { ...outfit, id, name: outfit.name ? `${outfit.name}: ${names}` : names, group: "Several" };
}

const NO_CHOICE = { id: "", name: "none", pieces: [] };

/** What each control offers, by the option of `ricasso odds` that it stands for, in the order of the tree. */
export const offered = {
    attack: [NO_CHOICE, ...report.attacks],
    angle: [NO_CHOICE, ...report.angles.map((id) => ({ id, name: spaced(id) }))],
    defense: [NO_CHOICE, ...report.defenses],
    armor: [NO_CHOICE, ...report.outfits.map(outfitChoice)],
    grip: [NO_CHOICE, ...report.grips],
};

/** The figures for a setting, which has a stance and one of each of the choices above. */
export function lookUp(body, setting) {
    const at = (control) => offered[control].indexOf(setting[control]);
    const node = descend(setting.stance.root, [at("grip"), 1 + at("attack"), at("defense"), at("angle")]);
    const cover = descend(setting.stance.root, [at("grip"), 0, at("armor"), at("angle")]);
    const refusal = node.length === 1 ? report.refusals[node[0]] : "";
    const figures = refusal === "" ? node : [];
    const [blocked = 0, low = 0, mid = 0, high = 0, ...rest] = figures;

    return {
        refusal,
        hasTarget: figures.length > 0,
        blocked,
        low,
        mid,
        high,
        parts: body.parts.map((_, index) => rest[index] ?? 0),
        gap: at("armor") > 0 ? (rest[body.parts.length + at("armor") - 1] ?? 0) : undefined,
        armor: cover.map((bits) => setting.armor.pieces.filter((_, index) => (bits >> index) & 1)),
    };
}

export function percentOf(figure) {
    return Math.max(figure - 1, 0) / 100;
}

/** As `ricasso odds` prints it. */
export function spellFigure(figure) {
    return figure === 1 ? "<0.01%" : `${percentOf(figure).toFixed(2)}%`;
}

/** Copies share their `name`, so a part that has one also needs its id. */
export function partName(part) {
    if (part.name === "") {
        return spaced(part.id);
    }

    return part.id === part.tag ? part.name : `${part.name} (${spaced(part.id)})`;
}
