// A body, shaded by its chances, with the likeliest parts called out. Labels are ordinary text in lanes beside it, so
// they keep their size and wrap at any width. Parts that the picture cannot show are listed under it.
import { html, spaced, svg } from "../dom.mjs";
import { boundsOf } from "../geometry.mjs";
import { spellChance } from "../numbers.mjs";
import { layOut } from "./layout.mjs";
import { partName } from "./odds.mjs";
import { chanceSwatch, colorOf } from "./scale.mjs";

/**
 * @typedef {import("./odds.mjs").Odds} Odds
 * @typedef {import("./visibility.mjs").Shape} Shape
 * @typedef {{id: string, name: string, chance: number, at: number[]}} Callout
 */

const MOST_CALLOUTS = { beside: 8, aboveAndBelow: 6 };
const MARGIN = 4;

let figuresDrawn = 0;

/**
 * Copies with one chance share a callout.
 * @param {Odds} odds
 * @param {Shape[]} shapes
 * @param {number} most
 */
function chooseCallouts({ body, chances }, shapes, most) {
    const likeliest = shapes.filter((shape) => chances[shape.index] > 0);

    /** @type {Map<string, Callout>} */
    const callouts = new Map();

    likeliest.sort((one, other) => chances[other.index] - chances[one.index] || one.index - other.index);

    for (const { index, at } of likeliest) {
        const part = body.parts[index];
        const copies = [...body.parts.keys()].filter((other) => body.parts[other].tag === part.tag);
        const isShared = copies.length > 1 && copies.every((copy) => chances[copy] === chances[index]);
        const name = isShared ? `each ${part.name || spaced(part.tag)}` : partName(part);

        callouts.set(name, callouts.get(name) ?? { id: part.id, name, chance: chances[index], at });

        if (callouts.size === most) {
            break;
        }
    }

    return [...callouts.values()];
}

/**
 * Halves them across the figure, and orders each half along it.
 * @param {Callout[]} callouts
 * @param {boolean} isWide
 */
function intoLanes(callouts, isWide) {
    const [along, across] = isWide ? [0, 1] : [1, 0];
    const sorted = callouts.toSorted((one, other) => one.at[across] - other.at[across]);
    const half = Math.ceil(sorted.length / 2);

    return [sorted.slice(0, half), sorted.slice(half)].map((lane) =>
        lane.sort((one, other) => one.at[along] - other.at[along]),
    );
}

/** @param {Callout} callout */
function drawCallout({ id, name, chance }) {
    return html("div", { class: "callout", "data-part": id }, html("b", {}, spellChance(chance)), name);
}

/**
 * @param {Odds} odds
 * @param {Shape} shape
 * @param {string} hatching
 */
function drawShape({ body, chances, armor, missing }, { index, outline }, hatching) {
    const points = outline.map(([x, y]) => `${x.toFixed(1)},${y.toFixed(1)}`).join(" ");
    const condition = missing?.[index] ? "never missing" : chances[index] === 0 && "never";

    return svg(
        "g",
        { class: `part ${condition || ""}`, "data-part": body.parts[index].id },
        svg("title", {}, `${partName(body.parts[index])}: ${spellChance(chances[index])}`),
        svg("polygon", { points, style: `fill: ${colorOf(chances[index])}` }),
        armor[index].length > 0 && svg("polygon", { points, class: "armor", fill: `url(#${hatching})` }),
    );
}

/** @param {string} id */
function hatchingPattern(id) {
    return svg(
        "pattern",
        { id, width: 7, height: 7, patternUnits: "userSpaceOnUse", patternTransform: "rotate(45)" },
        svg("rect", { width: 1.6, height: 7, fill: "#fff", opacity: 0.7 }),
        svg("rect", { x: 1.6, width: 1, height: 7, fill: "#1f2733", opacity: 0.55 }),
    );
}

/**
 * @param {Odds} odds
 * @param {string} heading
 * @param {number[]} indexes
 */
function drawTray({ body, chances, armor }, heading, indexes) {
    const chip = (/** @type {number} */ index) =>
        html(
            "span",
            { class: "part", "data-part": body.parts[index].id },
            chanceSwatch(chances[index], armor[index]),
            partName(body.parts[index]),
            !body.parts[index].organ && `: ${spellChance(chances[index])}`,
        );

    return indexes.length > 0 && html("div", { class: "tray" }, html("em", {}, heading), indexes.map(chip));
}

/**
 * Draws a line from each label to its part. That has to wait for the browser to lay them out.
 * @param {SVGSVGElement} leaders
 * @param {SVGSVGElement} picture
 * @param {Callout[][]} lanes
 * @param {HTMLElement[][]} labels
 * @param {boolean} isWide
 */
function drawLeaders(leaders, picture, lanes, labels, isWide) {
    const origin = leaders.getBoundingClientRect();
    const toScreen = picture.getScreenCTM() ?? undefined;
    const lines = lanes.flatMap((lane, side) =>
        lane.flatMap(({ at }, place) => {
            const box = labels[side][place].getBoundingClientRect();
            const { x, y } = new DOMPoint(at[0], at[1]).matrixTransform(toScreen);
            const fromAbove = [box.x + box.width / 2, side === 0 ? box.bottom : box.top];
            const [x1, y1] = isWide ? fromAbove : [side === 0 ? box.right : box.left, box.top + 10];

            return [svg("line", { x1, y1, x2: x, y2: y }), svg("circle", { cx: x, cy: y, r: 2.2 })];
        }),
    );

    leaders.replaceChildren(svg("g", { transform: `translate(${-origin.x} ${-origin.y})` }, lines));
}

/**
 * @param {Odds} odds
 * @param {Shape[]} shapes
 * @param {string} label
 */
function drawPlate(odds, shapes, label) {
    const { left, top, width, height } = boundsOf(shapes.flatMap((shape) => shape.outline));
    const isWide = width > height * 0.7;
    const hatching = `hatching-${++figuresDrawn}`;
    const viewBox = [left - MARGIN, top - MARGIN, width + 2 * MARGIN, height + 2 * MARGIN].join(" ");
    const picture = svg(
        "svg",
        { class: "picture", viewBox, role: "img", "aria-label": label },
        hatchingPattern(hatching),
        shapes.map((shape) => drawShape(odds, shape, hatching)),
    );
    const callouts = chooseCallouts(odds, shapes, isWide ? MOST_CALLOUTS.aboveAndBelow : MOST_CALLOUTS.beside);
    const lanes = intoLanes(callouts, isWide);
    const labels = lanes.map((lane) => lane.map(drawCallout));
    const [first, second] = labels.map((lane) => html("div", { class: "lane" }, lane));
    const leaders = svg("svg", { class: "leaders", "aria-hidden": "true" });
    const plate = html("div", { class: isWide ? "plate wide" : "plate" }, first, picture, second, leaders);

    new ResizeObserver(() => drawLeaders(leaders, picture, lanes, labels, isWide)).observe(plate);
    return plate;
}

/** @param {Odds} odds */
export function drawFigure(odds) {
    const { body, stance } = odds;
    const { view, shapes, turnedAway } = layOut(body, stance, odds.isFromBehind);
    const label = `${body.name} in the stance ${stance.name}, seen ${view}. The table has its figures.`;
    const placed = new Set([...shapes.map((shape) => shape.index), ...turnedAway]);
    const rest = [...body.parts.keys()].filter((index) => !placed.has(index));
    const organs = rest.filter((index) => body.parts[index].organ);
    const crowded = rest.filter((index) => !body.parts[index].organ);

    return html(
        "figure",
        { class: "figure" },
        drawPlate(odds, shapes, label),
        html("figcaption", {}, `seen ${view}`),
        drawTray(odds, "Facing away", turnedAway),
        drawTray(odds, "No room to draw", crowded),
        drawTray(odds, "Inside", organs),
    );
}
