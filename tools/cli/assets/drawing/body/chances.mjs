// The numbers that go with a figure: its totals, and a table of parts that can compare two settings.
import { html } from "../dom.mjs";
import { spellChance, spellChange } from "../numbers.mjs";
import { partName } from "./odds.mjs";
import { chanceSwatch } from "./scale.mjs";

/**
 * @typedef {import("./odds.mjs").Odds} Odds
 * @typedef {import("./odds.mjs").Part} Part
 * @typedef {{heading: string, odds?: Odds}} Column one with no odds is of a setting that was refused
 */

const TOTAL_LABELS = { high: "high", mid: "mid", low: "low", blocked: "blocked", gap: "no armor met" };

/** @param {Odds} odds */
export function drawTotals({ hasTarget, totals }) {
    const entries = Object.entries(TOTAL_LABELS).map(([name, label]) => {
        const chance = totals[name];
        const figure = chance === undefined ? "–" : spellChance(chance);

        return html("div", {}, html("dt", {}, label), html("dd", { "data-total": name }, figure));
    });

    return hasTarget
        ? html("dl", { class: "totals" }, entries)
        : html("p", { class: "no-target" }, "No target: no part is in reach.");
}

/**
 * Two versions of a body may have different parts, so they are matched by id.
 * @param {Column} column
 */
function chancesById({ odds }) {
    return new Map(
        odds?.body.parts.map(({ id }, index) => [id, { chance: odds.chances[index], armor: odds.armor[index] }]),
    );
}

/**
 * @param {Part} part
 * @param {({chance: number, armor: string[]} | undefined)[]} cells
 * @param {boolean} isComparison
 */
function drawPartRow(part, cells, isComparison) {
    const notes = [part.vital ? "vital" : "", part.organ ? "organ" : ""].join(" ").trim();
    const name = html("button", { id: `part-${part.id}`, class: "part-name" }, partName(part));
    const change = 100 * ((cells[1]?.chance ?? 0) - (cells[0]?.chance ?? 0));

    return html(
        "tr",
        { "data-part": part.id },
        html("th", { scope: "row" }, name, " ", html("small", {}, notes)),
        cells.map((cell) =>
            html("td", {}, cell ? [spellChance(cell.chance), chanceSwatch(cell.chance, cell.armor)] : "–"),
        ),
        isComparison && html("td", { class: change > 0 ? "change gain" : "change loss" }, spellChange(change)),
    );
}

/**
 * @param {Part[]} parts
 * @param {Column[]} columns
 * @param {string} [difference] the heading of a last column, with the second less the first
 */
export function drawChanceTable(parts, columns, difference) {
    const lookups = columns.map(chancesById);
    const cellsOf = (/** @type {Part} */ part) => lookups.map((lookup) => lookup.get(part.id));
    const likeliest = (/** @type {Part} */ part) => Math.max(...cellsOf(part).map((cell) => cell?.chance ?? 0));
    const distinct = [...new Map(parts.map((part) => [part.id, part])).values()];
    const isComparison = difference !== undefined && columns.every((column) => column.odds !== undefined);
    const headings = ["Part", ...columns.map((column) => column.heading), ...(isComparison ? [difference] : [])];

    distinct.sort((one, other) => likeliest(other) - likeliest(one));

    return html(
        "table",
        { class: "figures" },
        html(
            "thead",
            {},
            html(
                "tr",
                {},
                headings.map((heading) => html("th", { scope: "col" }, heading)),
            ),
        ),
        html(
            "tbody",
            {},
            distinct.map((part) => drawPartRow(part, cellsOf(part), isComparison)),
        ),
    );
}

/**
 * @param {Element} view
 * @param {"marked" | "picked"} how
 * @param {string | undefined} id
 */
export function markPart(view, how, id) {
    for (const element of view.querySelectorAll("[data-part]")) {
        element.classList.toggle(how, element.getAttribute("data-part") === id);
    }
}

/**
 * Pointing at a part, in a figure or in a table, marks it everywhere, and a click picks it.
 * @param {HTMLElement} view
 * @param {(id: string) => void} onPick
 */
export function watchParts(view, onPick) {
    const partAt = (/** @type {Event} */ event) =>
        /** @type {Element} */ (event.target).closest("[data-part]")?.getAttribute("data-part") ?? undefined;

    view.addEventListener("pointerover", (event) => markPart(view, "marked", partAt(event)));
    view.addEventListener("focusin", (event) => markPart(view, "marked", partAt(event)));
    view.addEventListener("click", (event) => {
        const id = partAt(event);

        if (id !== undefined) {
            onPick(id);
        }
    });
}
