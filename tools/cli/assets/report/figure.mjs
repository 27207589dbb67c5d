// A body, shaded by its chances, with the likeliest parts called out.
import { layOut } from "./builds.mjs";
import { partName, spellFigure } from "./data.mjs";
import { spaced, svg } from "./dom.mjs";
import { boundsOf, clamp } from "./geometry.mjs";
import { colorOf } from "./scale.mjs";

const FRAME = { width: 440, height: 450 };
const MOST_CALLOUTS = { beside: 8, aboveAndBelow: 6 };
const LONGEST_CALLOUT = 16;

/** Scales the shapes to the frame. A tall figure leaves room for callouts beside it, and a wide one above and below. */
function fitShapes(shapes) {
    const box = boundsOf(shapes.flatMap((shape) => shape.outline));
    const isWide = box.width > box.height * 0.85;
    const [width, height] = isWide ? [FRAME.width - 30, FRAME.height - 120] : [FRAME.width - 170, FRAME.height - 24];
    const scale = Math.min(width / box.width, height / box.height, 1.25);
    const move = ([x, y]) => [
        FRAME.width / 2 + (x - box.left - box.width / 2) * scale,
        FRAME.height / 2 + (y - box.top - box.height / 2) * scale,
    ];

    return {
        isWide,
        halfHeight: (box.height * scale) / 2,
        shapes: shapes.map((shape) => ({ ...shape, outline: shape.outline.map(move), at: move(shape.at) })),
    };
}

/** Copies with one chance share a callout. */
function chooseCallouts(body, { shapes, isWide }, figures) {
    const likeliest = shapes.filter((shape) => figures.parts[shape.index] > 0).reverse();
    const callouts = new Map();

    likeliest.sort((one, other) => figures.parts[other.index] - figures.parts[one.index]);

    for (const { index, at } of likeliest) {
        const part = body.parts[index];
        const copies = shapes.filter((shape) => body.parts[shape.index].tag === part.tag);
        const isShared =
            copies.length > 1 && copies.every((copy) => figures.parts[copy.index] === figures.parts[index]);
        const name = isShared ? `each ${part.name || spaced(part.tag)}` : partName(part);

        if (!callouts.has(name)) {
            callouts.set(name, { name, side: part.side, figure: figures.parts[index], at });
        }

        if (callouts.size === (isWide ? MOST_CALLOUTS.aboveAndBelow : MOST_CALLOUTS.beside)) {
            break;
        }
    }

    return [...callouts.values()];
}

/** Moves the callouts of one lane apart along an axis, keeping their order so that no lines cross. */
function spreadLane(lane, axis, gap, length) {
    lane.sort((one, other) => one.at[axis] - other.at[axis]);

    lane.forEach((callout, index) => {
        const earliest = index > 0 ? lane[index - 1].along + gap : gap / 2;

        callout.along = clamp(callout.at[axis], earliest, length - gap * (lane.length - index - 0.5));
    });
}

function drawCallout({ name, figure, at, along }, side, { isWide, halfHeight }) {
    const letters = [...name];
    const shortName = letters.length > LONGEST_CALLOUT ? `${letters.slice(0, LONGEST_CALLOUT - 1).join("")}…` : name;
    const [x, y] = isWide
        ? [along, FRAME.height / 2 + side * (halfHeight + 34)]
        : [FRAME.width / 2 + side * 214, along];
    const [endX, endY] = isWide ? [x, y - side * 20] : [x - side * 66, y - 6];
    const anchor = side < 0 ? "start" : "end";

    return svg(
        "g",
        { class: "callout", "text-anchor": isWide ? "middle" : anchor },
        svg("line", { x1: at[0], y1: at[1], x2: endX, y2: endY }),
        svg("circle", { cx: at[0], cy: at[1], r: 2.4 }),
        svg("text", { x, y: y - 1, class: "chance" }, spellFigure(figure)),
        svg("text", { x, y: y + 13 }, shortName),
    );
}

function drawCallouts(callouts, fitted) {
    const [along, across] = fitted.isWide ? [0, 1] : [1, 0];
    const middle = (fitted.isWide ? FRAME.height : FRAME.width) / 2;

    // A tall figure's midline is called out on the right, since its pairs are on the left. A wide one's alternates.
    const wideBias = (index) => (index % 2 === 0 ? -10 : 10);
    const bias = ({ side }, index) => (fitted.isWide ? wideBias(index) : side === "" ? middle / 2 : 0);

    callouts.sort((one, other) => one.at[along] - other.at[along]);
    callouts.forEach((callout, index) => (callout.leaning = callout.at[across] - middle + bias(callout, index)));
    callouts.sort((one, other) => one.leaning - other.leaning);

    const most = fitted.isWide ? 4 : MOST_CALLOUTS.beside;
    const split = clamp(callouts.filter((callout) => callout.leaning < 0).length, callouts.length - most, most);

    return [callouts.slice(0, split), callouts.slice(split)].map((lane, index) => {
        spreadLane(lane, along, fitted.isWide ? 104 : 38, fitted.isWide ? FRAME.width : FRAME.height);
        return lane.map((callout) => drawCallout(callout, 2 * index - 1, fitted));
    });
}

function drawShape(body, figures, { index, outline }) {
    const figure = figures.parts[index];
    const points = outline.map(([x, y]) => `${x.toFixed(1)},${y.toFixed(1)}`).join(" ");

    return svg(
        "g",
        { class: figure === 0 ? "part never" : "part", "data-part": body.parts[index].id },
        svg("title", {}, `${partName(body.parts[index])}: ${spellFigure(figure)}`),
        svg("polygon", { points, fill: colorOf(figure) }),
        figures.armor[index].length > 0 && svg("polygon", { points, class: "armor" }),
    );
}

export function drawFigure(body, stance, figures) {
    const { view, shapes } = layOut(body, stance);
    const fitted = fitShapes(shapes);
    const label = `${body.name} in the stance ${stance.name}, seen ${view}. The table has its figures.`;

    return svg(
        "svg",
        { class: "figure", viewBox: `0 0 ${FRAME.width} ${FRAME.height + 14}`, role: "img", "aria-label": label },
        fitted.shapes.map((shape) => drawShape(body, figures, shape)),
        drawCallouts(chooseCallouts(body, fitted, figures), fitted),
        svg("text", { class: "view", x: FRAME.width - 4, y: FRAME.height + 10 }, `seen ${view}`),
    );
}
