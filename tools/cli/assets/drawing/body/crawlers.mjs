// Bodies with many limbs: on legs, as a spider or a crab is, or on tentacles.
import { clamp, curveOf, fanned, headingOn, placed, pointOn, smoothLoop, toward } from "../geometry.mjs";
import { chainFrom, flipOf, hasFace, rankOf } from "./anatomy.mjs";
import { CLAW, LAYER, drawFace, drawLimb, drawOval, drawPlates, shapeOf } from "./sketch.mjs";

/**
 * @typedef {import("./anatomy.mjs").Anatomy} Anatomy
 * @typedef {import("./anatomy.mjs").Member} Member
 * @typedef {import("./sketch.mjs").Sketch} Sketch
 */

const SPLAYED_LEG = curveOf("0 0 8, 40 -12 7, 80 -16 6.5, 112 2 5, 136 30 4");
const PINCER_ARM = curveOf("0 0 9, 26 16 9, 40 44 10");
const PINCER = smoothLoop(
    curveOf("-6 0, 4 -17, 34 -25, 66 -19, 86 -5, 62 -8, 42 -3, 42 3, 60 7, 78 6, 60 19, 32 23, 4 16"),
);
const TENTACLE_STEPS = 9;

/**
 * The last part of its chain is the pincer, and one that is all one part has the arm too.
 * @param {Sketch} sketch
 * @param {Member} arm
 * @param {number[]} shoulder
 * @param {number} turn
 */
function drawPincer(sketch, arm, shoulder, turn) {
    const chain = chainFrom(arm);
    const flip = flipOf(arm);
    const curve = placed(PINCER_ARM, shoulder, turn, flip);
    const size = clamp(Math.sqrt(arm.bulk) * 3.2, 0.75, 1.3);
    const from = chain.length > 1 ? pointOn(curve, 1) : shoulder;
    const aim = turn + (chain.length > 1 ? 105 : 68);
    const scaled = [...PINCER, [84, 0]].map(([x, y]) => [x * size, y * size]);
    const outline = placed(scaled, from, aim, flip);
    const [tip] = outline.splice(-1);
    const heading = flip > 0 ? aim : 180 - aim;

    drawPlates(sketch, chain.slice(0, -1), curve, LAYER.behind + 2);
    sketch.set(chain[chain.length - 1], { outline, at: from, tip, radius: 8, heading, layer: LAYER.behind + 4 });
}

/**
 * @param {Sketch} sketch
 * @param {Member[]} legs
 * @param {number} fan the degrees between the first and the last on a side
 * @param {number} lean
 */
function drawSplayedLegs(sketch, legs, fan, lean) {
    for (const leg of legs) {
        const [rank, count] = rankOf(leg, legs);
        const turn = fanned(rank, count) * fan + lean;
        const host = shapeOf(sketch, leg.parent);
        const bend = turn < 0 || lean < 0 ? -1 : 1;
        const girth = clamp(leg.bulk / legs[0].bulk, 0.6, 2.2) * Math.min(1, 6 / count);
        const curve = SPLAYED_LEG.map(([x, down, radius]) => [x + host.radius * 0.8, bend * down, radius * girth]);

        drawLimb(sketch, leg, placed(curve, host.at, turn, flipOf(leg)), CLAW, LAYER.behind, bend * flipOf(leg));
    }
}

/**
 * Seen from above. It is drawn with its head toward the viewer, and then turned about. One whose heaviest part bears
 * both its legs and its face is as wide as a crab.
 * @param {Sketch} sketch
 * @param {Anatomy} anatomy
 */
export function drawManyLegged(sketch, { spine, arms, legs, wings }) {
    const head = spine[spine.length - 1];
    const isCrab = legs.every((leg) => leg.parent === head) && spine.every((part) => part.share <= head.share);
    const pincers = isCrab ? [...arms, ...wings.filter((wing) => !wing.isNamedWing)] : arms;
    const radiusOf = (/** @type {Member} */ part) => clamp(92 * Math.sqrt(part.share), 11, 58);
    let y = 0;

    spine.forEach((part, index) => {
        const radius = isCrab && part === head ? 62 : radiusOf(part);
        const size = isCrab ? [radius * 1.45, radius] : [radius, radius * 1.15];

        y += radius * 0.92;
        drawOval(sketch, part, [0, y], size, LAYER.trunk + index / spine.length);
        y += radius * 0.92;
    });

    drawSplayedLegs(sketch, legs, pincers.length > 0 ? 62 : 92, pincers.length > 0 ? -14 : 0);

    for (const arm of pincers) {
        const { at, radius } = shapeOf(sketch, arm.parent);
        const shoulder = [flipOf(arm) * radius * (isCrab ? 0.95 : 0.6), at[1] + radius * 0.62];

        drawPincer(sketch, arm, shoulder, -30 * rankOf(arm, pincers)[0]);
    }

    const { at, radius } = shapeOf(sketch, head);

    drawFace(sketch, head, isCrab ? [0, at[1] + radius * 0.72] : at, isCrab ? 42 : radius, "crawler", LAYER.head);
    return 180;
}

/**
 * It leaves the body at a heading, and curls outward at its tip.
 * @param {number[]} from
 * @param {number} across from -0.5 to 0.5
 * @param {number} girth
 */
function tentacleCurve(from, across, girth) {
    const curl = across > 0 ? -1 : 1;
    const curve = [[from[0], from[1], girth]];

    for (let step = 1; step <= TENTACLE_STEPS; step++) {
        const along = step / TENTACLE_STEPS;
        const heading = 90 - across * 140 + curl * (105 * along ** 4 - 12 * Math.sin(along * Math.PI));

        curve.push([...toward(curve[step - 1], heading, 26 - 10 * along), girth * (1 - 0.72 * along)]);
    }

    return curve;
}

/**
 * Seen from the front. What bears the tentacles is at the bottom, under the rest of its bulk.
 * @param {Sketch} sketch
 * @param {Anatomy} anatomy
 */
export function drawTentacled(sketch, { spine, tentacles }) {
    const host = tentacles[0].parent;
    const isBulk = (/** @type {Member} */ part) => part.share > host.share / 3 || part.depth < host.depth;
    const above = spine.filter((part) => part !== host && (isBulk(part) || part.children.length > 0));
    const inOrder = [...tentacles.filter((one) => flipOf(one) < 0), ...tentacles.filter((one) => flipOf(one) > 0)];
    let y = 0;

    above.sort((one, other) => Math.abs(one.depth - host.depth) - Math.abs(other.depth - host.depth));

    [host, ...above].forEach((part, index) => {
        const isTop = index === above.length;
        const size = isTop ? [66, 78, 0.22] : [56, 42];

        y -= size[1] * 0.72;
        drawOval(sketch, part, [0, y], size, LAYER.trunk + 5 - index / spine.length);
        y -= size[1] * 0.72;

        if (part === host || hasFace(part)) {
            drawFace(sketch, part, [0, shapeOf(sketch, part).at[1] + (isTop ? 22 : -4)], 46, "person", LAYER.head);
        }
    });

    inOrder.forEach((tentacle, index) => {
        const across = fanned(index, inOrder.length);
        const chain = chainFrom(tentacle).filter((part) => part === tentacle || !hasFace(part));
        const curve = tentacleCurve([across * 74, -Math.abs(across) * 26], across, Math.min(12, 100 / inOrder.length));

        drawPlates(sketch, chain, curve, LAYER.behind + 1 - Math.abs(across));
        shapeOf(sketch, chain[chain.length - 1]).heading = headingOn(curve, 1);
    });

    return 0;
}
