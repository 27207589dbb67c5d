// The controls of a posed blow: one for each option of `ricasso odds`.
import { type Part, partName } from "drawing/body/odds.mjs";
import { type Choice, html } from "drawing/dom.mjs";
import { NO_CHOICE, type Settings } from "drawing/settings.mjs";
import type { BodyEntry, Catalog, TechniqueEntry } from "../catalog";
import { choicesOf, field } from "../controls";
import type { Pose } from "./calls";

const HANDS = [
    { id: "", name: "right" },
    { id: "true", name: "left" },
];

function groupOf({ guards, attacks, footwork }: TechniqueEntry): string | undefined {
    if (guards || attacks) {
        return guards ? "Guarding" : "Attacking";
    }

    return footwork ? "Moving" : "Others";
}

/** An open list closes when the pointer or the focus goes elsewhere. */
for (const type of ["pointerdown", "focusin"]) {
    addEventListener(type, ({ target }) => {
        const open = document.querySelector<HTMLDetailsElement>(".several details[open]");

        if (open !== null && !open.contains(target as Node)) {
            open.open = false;
        }
    });
}

function drawList(
    settings: Settings,
    name: string,
    label: string,
    choices: readonly Choice[],
    chosen: readonly string[],
): HTMLElement {
    const names = choices.filter((choice) => chosen.includes(choice.id)).map((choice) => choice.name);
    const boxes = choices.map((choice) => {
        const change = (): void => toggleIn(settings, name, choice.id);
        const box = html("input", {
            id: `${name}-${choice.id}`,
            type: "checkbox",
            checked: chosen.includes(choice.id),
            change,
        });

        return html("label", {}, box, choice.name);
    });
    const wasOpen = document.querySelector(`details[open] > #${name}`) !== null;
    const keydown = ({ key }: KeyboardEvent): void => {
        if (key === "Escape") {
            summary.focus();
            details.open = false;
        }
    };
    const summary = html("summary", { id: name, class: "button", "aria-label": label }, names.join(", ") || "none");
    const details: HTMLDetailsElement = html(
        "details",
        { open: wasOpen, keydown },
        summary,
        html("div", { id: `${name}-list`, class: "scroller" }, boxes.length > 0 ? boxes : "There is none."),
    );

    return html("div", { class: "menu several" }, html("span", {}, label), details);
}

export function readPoseControls(
    settings: Settings,
    catalog: Catalog,
    body: BodyEntry,
    parts: readonly Part[],
): { pose: Pose; element: HTMLElement } {
    const pose: Record<string, Pose[string]> = { body: body.id };
    const menu = (name: string, label: string, choices: readonly Choice[], usual?: string | null): HTMLElement => {
        const chosen = settings.choice(name, choices, usual);

        pose[name] = chosen.id || undefined;
        return settings.menu(name, label, choices, chosen);
    };
    const list = (name: string, label: string, choices: readonly Choice[]): HTMLElement => {
        const chosen = settings.several(name, choices);

        pose[name] = chosen;
        return drawList(settings, name, label, choices, chosen);
    };
    const { techniques, grips, weapons } = catalog;
    const stances = catalog.stances.filter((stance) => body.stances.includes(stance.id));
    const controls = [
        menu("stance", "Stance", stances, body.defaultStance),
        menu("defense", "Guard", [NO_CHOICE, ...techniques.map((one) => ({ ...one, group: groupOf(one) }))]),
        menu("footwork", "Footwork", [NO_CHOICE, ...techniques.filter((one) => one.footwork)]),
        menu("grip", "Grip", [NO_CHOICE, ...grips]),
        menu("left-handed", "Hand", HANDS),
        list("armor", "Armor", catalog.armor),
        list(
            "missing",
            "Missing",
            parts.map((part) => ({ id: part.id, name: partName(part) })),
        ),
        menu("attack", "Attack", [NO_CHOICE, ...techniques.filter((one) => one.attacks)]),
        menu("angle", "Angle", [NO_CHOICE, ...choicesOf(catalog.angles)]),
        menu("weapon", "Weapon", [NO_CHOICE, ...weapons]),
        menu("attack-grip", "Its grip", [{ id: "", name: "its own" }, ...grips]),
        field(settings, "sample", "Real picks", "", "none"),
    ];

    if (settings.text("sample", "") !== "") {
        controls.push(field(settings, "sample-seed", "Their seed", "1"));
        pose.sample = settings.text("sample", "");
        pose.seed = settings.text("sample-seed", "1");
    }

    return { pose, element: html("div", { class: "controls pose" }, controls) };
}

/** Adds an id to a setting that is a list, or takes it out. */
export function toggleIn(settings: Settings, name: string, id: string): void {
    const ids = new Set(settings.text(name, "").split(",").filter(Boolean));

    if (!ids.delete(id)) {
        ids.add(id);
    }

    settings.change({ [name]: [...ids].join(",") });
}
