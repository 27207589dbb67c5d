// Looks up what the runtime computed. tools/analysis/report/odds_tree.h describes the tree.
import { spaced } from "../drawing/dom.mjs";
import { NO_CHOICE } from "../drawing/settings.mjs";

/**
 * @typedef {import("../drawing/dom.mjs").Choice} Choice
 * @typedef {import("../drawing/scene/tape.mjs").Journey & Choice} Scene
 * @typedef {{bodies: import("../drawing/body/odds.mjs").Body[], scenes: Scene[]}} Subjects
 */

/** @type {Subjects & import("../drawing/scene/tape.mjs").Glossary & Record<string, any>} */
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

/** What each control offers, by the option of `ricasso odds` that it stands for, in the order of the tree. */
export const offered = {
    attack: [NO_CHOICE, ...report.attacks],
    angle: [NO_CHOICE, ...report.angles.map((id) => ({ id, name: spaced(id) }))],
    defense: [NO_CHOICE, ...report.defenses],
    armor: [{ ...NO_CHOICE, pieces: [] }, ...report.outfits.map(outfitChoice)],
    grip: [NO_CHOICE, ...report.grips],
};

/**
 * A figure is 0 for never, or else 1 more than its hundredths of a percent.
 * @param {number} figure
 */
function chanceOf(figure) {
    return figure === 1 ? Number.MIN_VALUE : Math.max(figure - 1, 0) / 10000;
}

/**
 * The odds of a setting, which has a stance and one of each of the choices above; or why play would refuse it.
 * @param {import("../drawing/body/odds.mjs").Body} body
 * @param {Record<string, any>} setting
 * @returns {{odds?: import("../drawing/body/odds.mjs").Odds, refusal?: string}}
 */
export function lookUp(body, setting) {
    const { stance } = setting;
    const at = (/** @type {string} */ control) => offered[control].indexOf(setting[control]);
    const node = descend(stance.root, [at("grip"), 1 + at("attack"), at("defense"), at("angle")]);
    const cover = descend(stance.root, [at("grip"), 0, at("armor"), at("angle")]);

    if (node.length === 1) {
        return { refusal: report.refusals[node[0]] };
    }

    const [blocked, low, mid, high, ...rest] = node.map(chanceOf);
    const pieces = setting.armor.pieces.map((piece) => piece.name);
    const odds = {
        body,
        stance,
        isFromBehind: setting.angle.id === "rear",
        hasTarget: node.length > 0,
        totals: {
            blocked,
            low,
            mid,
            high,
            gap: at("armor") > 0 ? rest[body.parts.length + at("armor") - 1] : undefined,
        },
        chances: body.parts.map((_, index) => rest[index] ?? 0),
        armor: cover.map((bits) => pieces.filter((_, index) => (bits >> index) & 1)),
    };

    return { odds };
}
