// Two settings of one body, side by side, and a table of both.
import { lookUp, offered, partName, percentOf, report, spellFigure } from "./data.mjs";
import { address, chosenFrom, commandLine, html, menu, remember } from "./dom.mjs";
import { drawFigure } from "./figure.mjs";
import { colorOf, scaleLegend } from "./scale.mjs";

const SIDES = ["a", "b"];
const LABELS = { stance: "Stance", attack: "Attack", angle: "Angle", defense: "Guard", armor: "Armor", grip: "Grip" };
const CONTROLS = Object.keys(LABELS).filter((control) => control !== "grip" || report.grips.length > 0);

function choicesFor(body, control) {
    return control === "stance" ? body.stances : offered[control];
}

/** The page opens on something to compare: the body as it stands, and the same against an attack, armed if any is. */
function openingSetting(side) {
    const defenses = new Set(report.defenses.map((defense) => defense.id));
    const attack = report.attacks.find(({ id }) => defenses.has(id)) ?? report.attacks[0];

    return side === "b" ? { attack: attack?.id, angle: report.angles[0] } : {};
}

function readSetting(body, side) {
    const opening = openingSetting(side);
    const choose = (control) =>
        chosenFrom(choicesFor(body, control), address.get(`${side}-${control}`) ?? opening[control]);

    return Object.fromEntries(Object.keys(LABELS).map((control) => [control, choose(control)]));
}

function oddsCommand(body, setting) {
    const options = CONTROLS.filter((control) => setting[control].id !== "").map(
        (control) => `--${control} ${setting[control].id}`,
    );

    if (report.weapon !== "") {
        options.push(`--weapon ${report.weapon}`);
    }

    return commandLine(["ricasso odds INPUT...", `--body ${body.id}`, ...options]);
}

function drawTotals(figures) {
    const labels = { high: "high", mid: "mid", low: "low", blocked: "blocked", gap: "no armor met" };
    const total = (name) =>
        html(
            "div",
            {},
            html("dt", {}, labels[name]),
            html("dd", { "data-total": name }, figures[name] === undefined ? "–" : spellFigure(figures[name])),
        );

    return html("dl", { class: "totals", "aria-live": "polite" }, Object.keys(labels).map(total));
}

function drawResult(body, setting, figures) {
    if (figures.refusal !== "") {
        return [html("p", { class: "no-target" }, `Not possible: ${figures.refusal}`), oddsCommand(body, setting)];
    }

    return [
        drawFigure(body, setting.stance, figures),
        figures.hasTarget ? drawTotals(figures) : html("p", { class: "no-target" }, "No target: no part is in reach."),
        oddsCommand(body, setting),
    ];
}

function chanceCell(figures, index) {
    const pieces = figures.armor[index].map((piece) => piece.name).join(", ");
    const hatching = pieces && { role: "img", title: `behind ${pieces}`, "aria-label": `behind ${pieces}` };
    const style = `background-color: ${colorOf(figures.parts[index])}`;

    return html(
        "td",
        {},
        figures.refusal ? "–" : spellFigure(figures.parts[index]),
        html("i", { class: pieces ? "swatch hatched" : "swatch", style, ...hatching }),
    );
}

function drawRows(body, first, second) {
    const isRefused = first.refusal !== "" || second.refusal !== "";
    const likeliest = (index) => Math.max(first.parts[index], second.parts[index]);
    const order = [...body.parts.keys()].sort((one, other) => likeliest(other) - likeliest(one));

    return order.map((index) => {
        const part = body.parts[index];
        const change = isRefused ? 0 : percentOf(second.parts[index]) - percentOf(first.parts[index]);
        const notes = [part.vital ? "vital" : "", part.organ ? "organ" : ""].join(" ").trim();

        return html(
            "tr",
            { "data-part": part.id },
            html("th", { scope: "row" }, partName(part), " ", html("small", {}, notes)),
            chanceCell(first, index),
            chanceCell(second, index),
            html(
                "td",
                { class: "change" },
                change === 0 ? "" : `${change > 0 ? "+" : "−"}${Math.abs(change).toFixed(2)}`,
            ),
        );
    });
}

function drawTable(rows) {
    const headings = ["Part", "A", "B", "B − A"].map((heading) => html("th", { scope: "col" }, heading));

    return html(
        "section",
        { class: "card chances" },
        html(
            "div",
            { class: "scroller", tabindex: 0, role: "region", "aria-label": "The chance of each part" },
            html("table", {}, html("thead", {}, html("tr", {}, headings)), rows),
        ),
    );
}

/** Pointing at a part, in a figure or in the table, marks it everywhere. */
function markPart(view, target) {
    const id = target.closest("[data-part]")?.dataset.part;

    for (const element of view.querySelectorAll("[data-part]")) {
        element.classList.toggle("marked", element.dataset.part === id);
    }
}

function drawComparison(body) {
    const results = SIDES.map((side) => html("div", { id: `${side}-result` }));
    const rows = html("tbody");

    function refresh() {
        const settings = SIDES.map((side) => readSetting(body, side));
        const figures = settings.map((setting) => lookUp(body, setting));

        results.forEach((result, index) =>
            result.replaceChildren(...drawResult(body, settings[index], figures[index])),
        );
        rows.replaceChildren(...drawRows(body, figures[0], figures[1]));
    }

    function drawControl(side, control) {
        const id = `${side}-${control}`;

        return menu(id, LABELS[control], choicesFor(body, control), readSetting(body, side)[control].id, (chosen) => {
            remember({ [id]: chosen });
            refresh();
        });
    }

    const cards = SIDES.map((side, index) =>
        html(
            "section",
            { class: "card", "aria-label": `Setting ${side.toUpperCase()}` },
            html("h2", { class: "badge" }, side.toUpperCase()),
            html(
                "div",
                { class: "controls" },
                CONTROLS.map((control) => drawControl(side, control)),
            ),
            results[index],
        ),
    );

    refresh();
    return [...cards, drawTable(rows)];
}

export function oddsView() {
    const fullest = report.bodies.reduce((best, body) => (body.stances.length > best.stances.length ? body : best));
    const opening = chosenFrom(report.bodies, address.get("body") ?? fullest.id);
    const comparison = html("div", { class: "comparison", pointerover: (event) => markPart(comparison, event.target) });

    function showBody(id) {
        remember({ body: id });
        comparison.replaceChildren(...drawComparison(chosenFrom(report.bodies, id)));
    }

    comparison.append(...drawComparison(opening));
    return [
        html("div", { class: "toolbar" }, menu("body", "Body", report.bodies, opening.id, showBody), scaleLegend()),
        comparison,
    ];
}
