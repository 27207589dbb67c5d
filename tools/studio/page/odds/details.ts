// What goes beside a figure: where a part's chance comes from, how the blow ends, and the gaps in the armor.
import { partName } from "drawing/body/odds.mjs";
import { html, spaced } from "drawing/dom.mjs";
import { spellChance } from "drawing/numbers.mjs";
import type { Settings } from "drawing/settings.mjs";
import { button, table } from "../controls";
import type { Place } from "../engine/call";
import { drawPreview } from "../forecast";
import type { Studio } from "../view";
import type { Answer, Factor } from "./calls";
import { toggleIn } from "./pose";

function linkTo(studio: Studio, at: Place | null): HTMLElement {
    if (at === null) {
        return html("small", {}, "by default");
    }

    return html(
        "button",
        { class: "link", title: at.file, click: () => studio.goTo(at) },
        `${at.file.split("/").at(-1)}:${at.line}`,
    );
}

function drawFactor(studio: Studio, { name, figure, causes }: Factor, index: number): HTMLElement {
    const lines = causes.map(({ what, value, at }) =>
        html("p", {}, value === null ? what : `${what}: ${value}`, " ", linkTo(studio, at)),
    );

    return html(
        "li",
        { class: figure === 1 && causes.length === 0 && "idle", "data-factor": name },
        html("span", {}, index > 0 && "× ", name),
        html("b", {}, figure),
        html("div", {}, lines),
    );
}

export function drawExplanation(
    studio: Studio,
    settings: Settings,
    answer: Answer,
    id?: string,
): HTMLElement | undefined {
    const index = answer.body.parts.findIndex((part) => part.id === id);
    const { explanation } = answer;

    if (explanation === undefined || index < 0) {
        return undefined;
    }

    const part = answer.body.parts[index];
    const isLost = settings.text("missing", "").split(",").includes(part.id);
    const placing =
        explanation.band === undefined ? "the stance gives it no weight" : `it is in the ${explanation.band} band`;
    const close = (): void => settings.change({ part: undefined });

    return html(
        "section",
        { class: "card explanation" },
        html("button", { class: "dismiss", "aria-label": "Close the explanation", click: close }, "×"),
        html("h2", {}, `${partName(part)}: ${spellChance(answer.odds.parts[part.id])}`),
        html(
            "p",
            {},
            `Of the blows that land; ${answer.missing[index] ? "it is missing" : placing}. `,
            linkTo(studio, explanation.at),
        ),
        html(
            "ol",
            {},
            explanation.factors.map((factor, place) => drawFactor(studio, factor, place)),
        ),
        html(
            "p",
            {},
            html(
                "small",
                {},
                "Weight is a share of the stance's total, and aim is relative to the attack's best band.",
            ),
        ),
        button("lose-part", "Missing", () => toggleIn(settings, "missing", part.id), isLost),
    );
}

export function drawExchange({ odds, hasWeapon }: Answer): HTMLElement | undefined {
    if (!hasWeapon || odds.preview === undefined) {
        return undefined;
    }

    return html(
        "section",
        { class: "card exchange" },
        html("h2", { class: "heading" }, "Of all blows"),
        drawPreview(odds.preview),
    );
}

export function drawGaps({ odds }: Answer): HTMLElement {
    const rows = Object.entries(odds.angles ?? {}).map(([angle, { gap, open }]) => [
        html(
            "details",
            {},
            html("summary", {}, spaced(angle)),
            html("small", {}, `Left open: ${open.map(spaced).join(", ") || "nothing"}`),
        ),
        spellChance(gap),
    ]);

    return html("section", { class: "card gaps" }, table(["From each angle", "No armor met"], rows));
}
