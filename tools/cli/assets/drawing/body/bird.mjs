// A body with wings and no arms, from the front, with its wings spread.
import { curveOf, placed, pointOn, ray, stretches } from "../geometry.mjs";
import { chainFrom, flipOf, rankOf } from "./anatomy.mjs";
import { headRadius, splitUpperBody } from "./builds.mjs";
import { LAYER, TALON, drawHead, drawLimb, drawPlates } from "./sketch.mjs";

/**
 * @typedef {import("./anatomy.mjs").Member} Member
 * @typedef {import("./sketch.mjs").Sketch} Sketch
 */

const BIRD = {
    breast: curveOf("0 26 24, 0 -6 40, 0 -42 43, 0 -72 30"),
    tail: curveOf("0 30 16, 0 90 30, 0 150 52"),
    leg: curveOf("0 0 15, 14 30 9, 24 56 5, 30 84 4.5"),
    leadingEdge: curveOf("0 -14, 44 -46, 92 -72, 150 -74, 206 -56"),
    trailingEdge: curveOf("0 58, 50 50, 104 30, 158 -4, 206 -54"),
};
const FEATHERS = 8;
const WING_STEPS = 48;

/**
 * The stretch of a wing between two shares of its span, from the shoulder.
 * @param {number} from
 * @param {number} to
 */
function wingOutline(from, to) {
    const stops = Array.from({ length: WING_STEPS + 1 }, (_, step) => from + (step / WING_STEPS) * (to - from));
    const feathered = stops.map((t) => {
        const [x, y] = pointOn(BIRD.trailingEdge, t);
        const scallop = Math.abs(Math.sin(t * FEATHERS * Math.PI));

        return [x + 7 * scallop * t, y + 10 * scallop];
    });

    return [...stops.map((t) => pointOn(BIRD.leadingEdge, t)), ...feathered.reverse()];
}

/**
 * @param {Sketch} sketch
 * @param {Member} wing
 * @param {number} rank
 */
function drawSpreadWing(sketch, wing, rank) {
    const chain = chainFrom(wing);
    const flip = flipOf(wing);
    const spread = (/** @type {number[][]} */ points) => placed(points, [flip * 30, -56 + 30 * rank], 38 * rank, flip);

    stretches(chain.map((part) => Math.sqrt(part.share))).forEach(([from, to], index) => {
        const [tip] = spread([pointOn(BIRD.leadingEdge, (from + to) / 2)]);
        const outline = spread(wingOutline(from, to));

        sketch.set(chain[index], { outline, at: tip, tip, radius: 10, heading: -90, layer: LAYER.behind - rank / 10 });
    });
}

/**
 * @param {Sketch} sketch
 * @param {import("./anatomy.mjs").Anatomy} anatomy
 */
export function drawBird(sketch, { spine, legs, wings }) {
    const hip = Math.min(...[...legs, ...wings].map((limb) => spine.indexOf(limb.parent)));
    const { trunk, neck, head } = splitUpperBody(spine.slice(hip), wings);
    const neckLength = neck.length > 0 ? 26 + 10 * neck.length : 8;

    drawPlates(sketch, spine.slice(0, hip).reverse(), BIRD.tail, LAYER.far, [1, 0.45]);
    drawPlates(sketch, trunk, BIRD.breast, LAYER.trunk, [1, 0.6]);
    drawPlates(sketch, neck, ray([0, -84], -90, neckLength, [19, 14, 14]), LAYER.trunk + 2, [0.4, 0.4]);
    wings.forEach((wing) => drawSpreadWing(sketch, wing, rankOf(wing, wings)[0]));

    for (const leg of legs) {
        drawLimb(sketch, leg, placed(BIRD.leg, [flipOf(leg) * 20, 30], -8, flipOf(leg)), TALON, LAYER.behind + 2);
    }

    if (head) {
        drawHead(sketch, head, [0, -84 - neckLength - headRadius(head) * 0.6], headRadius(head) * 0.9, "bird");
    }

    return 0;
}
