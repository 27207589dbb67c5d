// What stands and happens on a map: tokens, steps, blows and falls. One unit of length is one square.
import { svg } from "../dom.mjs";
import { mapText } from "./labels.mjs";

/**
 * @typedef {import("./tape.mjs").Square} Square
 * @typedef {import("./tape.mjs").Unit} Unit
 * @typedef {Square & {size: number}} Footing
 * @typedef {{at: Footing, from: Footing[], words: string[], isHurt: boolean}} Blows all of a frame's on one defender
 */

/** scene.css has the colors. A team has the same color and shape in every scene. */
const TEAM_COLORS = 8;
const TEAM_CORNERS = [0.4, 0.16, 0.04];

/** By ric_end. */
const STRIKE_WORDS = ["", "hit", "blocked", "no target", "miss"];

/** @param {Footing} footing */
export function centerOf({ x, y, size }) {
    return { x: x + size / 2, y: y + size / 2 };
}

/** @param {Footing} footing */
export function boxOf({ x, y, size }) {
    return { x, y, width: size, height: size };
}

function drawCross() {
    const d = "M-.34 -.34L.34 .34M.34 -.34L-.34 .34";

    return svg("g", { class: "cross" }, svg("path", { d }), svg("path", { d }));
}

/** @param {Unit} unit */
export function drawToken({ teamNumber, size, facing, canAct, hasFallen, glyph, name }) {
    const corner = TEAM_CORNERS[teamNumber % TEAM_CORNERS.length];

    // A large token is scaled up, but its point stays the usual size, so that it covers no neighbor.
    const turn = `rotate(${45 * (facing - 1)}) translate(0 ${0.38 / size - 0.38}) scale(${1 / size})`;
    const point = svg("path", { class: "facing", d: "M-.2 -.38L0 -.7L.2 -.38z", transform: turn });

    return svg(
        "g",
        { class: canAct ? "token" : "token helpless", style: `color: var(--team-${teamNumber % TEAM_COLORS})` },
        svg("rect", { x: -0.39, y: -0.39, width: 0.78, height: 0.78, rx: corner }),
        hasFallen
            ? drawCross()
            : [mapText(glyph || [...name][0], { x: 0, y: 0.02 }, 0.55, "mark"), facing > 0 && point],
    );
}

/**
 * A token by itself, for a list.
 * @param {Unit} unit
 */
export function drawIcon(unit) {
    const token = drawToken({ ...unit, facing: 0 });

    return svg("svg", { class: "icon", viewBox: "-.45 -.45 .9 .9", "aria-hidden": "true" }, token);
}

/** @param {Unit} unit */
export function drawHealth({ health, mostHealth }) {
    const bar = { x: -0.38, y: 0.42, height: 0.1, rx: 0.04 };

    return [
        svg("rect", { ...bar, width: 0.76, class: "health-lost" }),
        svg("rect", { ...bar, width: (0.76 * Math.max(health, 0)) / mostHealth, class: "health-left" }),
    ];
}

/** @param {import("./tape.mjs").Grave} grave */
export function drawGrave({ unit, x, y }) {
    const middle = centerOf({ x, y, size: unit.size });
    const place = { class: "grave", "data-grave": unit.id, transform: `translate(${middle.x} ${middle.y})` };
    const token = drawToken({ ...unit, canAct: 0, hasFallen: 1 });

    return svg(
        "g",
        place,
        svg("title", {}, `${unit.name} fell here`),
        svg("g", { transform: `scale(${unit.size})` }, token),
    );
}

/**
 * A walk is a line of dots. A teleport has no way between its ends, only a ring at each.
 * @param {number[]} step
 * @param {number} size
 */
export function drawStep([, fromX, fromY, toX, toY, isTeleport], size) {
    const [from, to] = [centerOf({ x: fromX, y: fromY, size }), centerOf({ x: toX, y: toY, size })];

    if (!isTeleport) {
        return svg("line", { class: "step", x1: from.x, y1: from.y, x2: to.x, y2: to.y });
    }

    const rings = [from, to].map(({ x, y }) => svg("circle", { cx: x, cy: y, r: 0.55 * size }));
    const bend = [(from.x + to.x) / 2 + (to.y - from.y) / 4, (from.y + to.y) / 2 - Math.abs(to.x - from.x) / 4];

    return svg("g", { class: "teleport" }, rings, svg("path", { d: `M${from.x} ${from.y}Q${bend} ${to.x} ${to.y}` }));
}

/**
 * Gathers a frame's blows by where each defender then stood.
 * @param {number[][]} strikes
 * @param {(number: number) => number} sizeOf
 */
export function gatherBlows(strikes, sizeOf) {
    /** @type {Map<string, Blows>} */
    const groups = new Map();

    for (const [attacker, fromX, fromY, defender, x, y, end, damage] of strikes) {
        const key = [defender, x, y].join();
        const blows = groups.get(key) ?? { at: { x, y, size: sizeOf(defender) }, from: [], words: [], isHurt: false };
        const harm = damage > 0 ? `−${damage}` : "no harm";

        if (attacker > 0) {
            blows.from.push({ x: fromX, y: fromY, size: sizeOf(attacker) });
        }

        blows.words.push(STRIKE_WORDS[end] === "hit" ? harm : STRIKE_WORDS[end]);
        blows.isHurt ||= damage > 0;
        groups.set(key, blows);
    }

    return [...groups.values()];
}

/**
 * It stops short of both tokens.
 * @param {Footing} attacker
 * @param {Footing} defender
 */
function lineBetween(attacker, defender) {
    const [from, to] = [centerOf(attacker), centerOf(defender)];
    const length = Math.max(Math.hypot(to.x - from.x, to.y - from.y), 1);
    const [dx, dy] = [((to.x - from.x) / length) * 0.3, ((to.y - from.y) / length) * 0.3];

    return svg("line", {
        x1: from.x + dx * attacker.size,
        y1: from.y + dy * attacker.size,
        x2: to.x - dx * defender.size,
        y2: to.y - dy * defender.size,
        "data-from": [attacker.x, attacker.y].join(),
    });
}

/** @param {Blows} blows */
export function drawBlows({ at, from, isHurt }) {
    const { x, y } = centerOf(at);

    return svg(
        "g",
        { class: isHurt ? "strike hurt" : "strike", "data-at": [at.x, at.y].join() },
        from.map((attacker) => lineBetween(attacker, at)),
        svg("circle", { cx: x, cy: y, r: 0.58 * at.size }),
    );
}
