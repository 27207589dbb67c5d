// Two settings of one body, side by side, and a table of both.
import { drawChanceTable, drawTotals, markPart, watchParts } from "../drawing/body/chances.mjs";
import { drawFigure } from "../drawing/body/figure.mjs";
import { scaleLegend } from "../drawing/body/scale.mjs";
import { commandLine, html, refill } from "../drawing/dom.mjs";
import { Settings } from "../drawing/settings.mjs";
import { lookUp, offered, report } from "./data.mjs";

/**
 * @typedef {import("../drawing/body/odds.mjs").Body} Body
 * @typedef {Record<string, import("../drawing/dom.mjs").Choice>} Setting
 */

const SIDES = ["a", "b"];
const LABELS = { stance: "Stance", attack: "Attack", angle: "Angle", defense: "Guard", armor: "Armor", grip: "Grip" };
const CONTROLS = Object.keys(LABELS).filter((control) => control !== "grip" || report.grips.length > 0);

/**
 * @param {Body} body
 * @param {string} control
 */
function choicesFor(body, control) {
    return control === "stance" ? body.stances : offered[control];
}

/**
 * The page opens on something to compare: the body as it stands, and the same against an attack, armed if any is.
 * @param {string} side
 * @returns {Record<string, string>}
 */
function openingSetting(side) {
    const defenses = new Set(report.defenses.map((defense) => defense.id));
    const attack = report.attacks.find(({ id }) => defenses.has(id)) ?? report.attacks[0];

    return side === "b" ? { attack: attack?.id, angle: report.angles[0] } : {};
}

/**
 * @param {Body} body
 * @param {Setting} setting
 */
function oddsCommand(body, setting) {
    const options = CONTROLS.filter((control) => setting[control].id !== "").map(
        (control) => `--${control} ${setting[control].id}`,
    );

    if (report.weapon !== "") {
        options.push(`--weapon ${report.weapon}`);
    }

    return commandLine([`ricasso odds${report.inputs}`, `--body ${body.id}`, ...options]);
}

/**
 * @param {Settings} settings
 * @param {Body} body
 * @param {string} side
 */
function drawSide(settings, body, side) {
    const opening = openingSetting(side);
    const choose = (/** @type {string} */ control) =>
        settings.choice(`${side}-${control}`, choicesFor(body, control), opening[control]);
    const setting = Object.fromEntries(Object.keys(LABELS).map((control) => [control, choose(control)]));
    const { odds, refusal } = lookUp(body, setting);
    const heading = side.toUpperCase();
    const menus = CONTROLS.map((control) =>
        settings.menu(`${side}-${control}`, LABELS[control], choicesFor(body, control), setting[control]),
    );
    const result = odds
        ? [drawFigure(odds), drawTotals(odds)]
        : html("p", { class: "no-target" }, `Not possible: ${refusal}`);
    const card = html(
        "section",
        { class: "card", "aria-label": `Setting ${heading}` },
        html("h2", { class: "badge" }, heading),
        html("div", { class: "controls" }, menus),
        html("div", { id: `${side}-result` }, result, oddsCommand(body, setting)),
    );

    return { heading, odds, card };
}

export class OddsView {
    /** @param {import("../drawing/address.mjs").Address} address */
    constructor(address) {
        this.address = address;
        this.element = html("div");
        watchParts(this.element, (id) => this.pick(id));
    }

    /** @param {boolean} isShown */
    reveal(isShown) {
        this.element.hidden = !isShown;
    }

    /** @param {string} id */
    pick(id) {
        const table = this.element.querySelector(".chances .scroller");

        this.address.set({ part: id });
        markPart(this.element, "picked", id);

        const row = /** @type {HTMLElement} */ (table.querySelector(".picked"));

        if (!row.contains(document.activeElement)) {
            table.scrollTop = row.offsetTop - table.clientHeight / 2;
        }
    }

    draw() {
        const settings = new Settings(this.address, () => this.draw());
        const fullest = report.bodies.reduce((best, one) => (one.stances.length > best.stances.length ? one : best));
        const body = settings.choice("body", report.bodies, fullest.id);
        const menu = settings.menu("body", "Body", report.bodies, body, ["a-stance", "b-stance", "part"]);
        const sides = SIDES.map((side) => drawSide(settings, body, side));
        const region = { class: "scroller", tabindex: 0, role: "region", "aria-label": "The chance of each part" };
        const table = html("div", region, drawChanceTable(body.parts, sides, "B − A"));
        const cards = [...sides.map((side) => side.card), html("section", { class: "card chances" }, table)];

        menu.classList.add("subject");
        refill(
            this.element,
            html("div", { class: "toolbar" }, menu, scaleLegend()),
            settings.notes(),
            html("div", { class: "comparison" }, cards),
        );
        markPart(this.element, "picked", this.address.get("part"));
    }
}
