// The plain builds of body: upright, on all fours, a serpent and a blob. Each fills in a sketch, and returns the degrees
// by which to turn it. The curves are drawn for the viewer's right, and are mirrored for the other side.
import { clamp, curveOf, fanned, placed, pointOn, ray, smoothLoop, toward } from "../geometry.mjs";
import { HIGH, LOW, chainFrom, flipOf, hasFace, rankOf } from "./anatomy.mjs";
import { FOOT, HAND, LAYER, PAW, drawHead, drawLimb, drawOval, drawPlates, drawSmaller } from "./sketch.mjs";

const CURVES = {
    torso: curveOf("0 0 35, 0 -30 32, 0 -60 32, 0 -92 39, 0 -124 43"),
    arm: curveOf("0 0 14, 12 38 12, 23 76 9, 36 108 9, 48 142 6"),
    raisedArm: curveOf("0 0 14, 34 14 12, 68 12 9, 80 -22 9, 82 -60 6"),
    leg: curveOf("0 0 18, 4 50 17, 7 104 11, 9 144 12, 11 200 6.5"),
    hangingTail: curveOf("0 0 14, 40 50 11, 84 92 8, 124 92 5, 140 58 2"),
    barrel: curveOf("-72 0 37, -36 -1 33, 0 1 34, 36 4 40, 72 2 42"),
    foreleg: curveOf("0 0 17, -3 34 13, 0 66 8, 0 90 7, 1 114 6"),
    hindLeg: curveOf("0 0 23, 7 34 17, -9 68 9, -17 92 7, -14 116 6"),
    tail: curveOf("0 0 6, -26 2 9, -46 24 11, -56 54 8, -68 78 2"),
    serpent: curveOf("-170 70 3, -110 96 12, -50 50 19, 20 92 23, 96 84 24, 104 20 22, 70 -34 19, 104 -84 16"),
    blob: curveOf(
        "0 78, -60 84, -110 74, -158 70, -156 44, -124 24, -112 -26, -76 -62, -52 -96, -4 -104, 36 -78, 78 -66, " +
            "108 -24, 114 22, 150 40, 160 66, 118 72, 66 86",
    ),
};

export function headRadius(head) {
    return clamp(68 * Math.sqrt(head.bulk), 25, 34);
}

/** Parts, from the bottom up, as a trunk, a neck and a head. The neck is what is above the arms, or else is slight. */
export function splitUpperBody(parts, arms) {
    const top = parts.at(-1);
    const head = parts.length > 1 && !arms.some((arm) => arm.parent === top) ? top : undefined;
    const trunk = head ? parts.slice(0, -1) : [...parts];
    const neck = [];
    const isNeck = (part) => !part.children.some((child) => child.role !== "") && part.share < head.bulk;

    while (head && trunk.length > 1 && isNeck(trunk.at(-1))) {
        neck.unshift(trunk.pop());
    }

    return { trunk, neck, head };
}

function drawArms(sketch, arms, [x, y], width, spread) {
    for (const arm of arms) {
        const [rank, count] = rankOf(arm, arms);
        const isRaised = chainFrom(arm).at(-1).band === HIGH;
        const turn = -Math.min(42, 130 / count) * (count - 1 - rank) - (isRaised ? 0 : spread);
        const shoulder = [x + flipOf(arm) * width, y + (rank * 70) / count];
        const curve = placed(isRaised ? CURVES.raisedArm : CURVES.arm, shoulder, turn, flipOf(arm));

        drawLimb(sketch, arm, curve, HAND, LAYER.near);
    }
}

/** Seen from the front, with the base of its trunk at the origin. `spread` holds the arms out by so many degrees. */
function drawUpperBody(sketch, parts, arms, spread) {
    const { trunk, neck, head } = splitUpperBody(parts, arms);
    const [x, y, width] = CURVES.torso.at(-1);
    const neckLength = neck.length > 0 ? 12 + 10 * Math.sqrt(neck.length) : 6;

    drawPlates(sketch, trunk, CURVES.torso, LAYER.trunk + 2, [0.75, 0.42]);
    drawPlates(sketch, neck, ray([x, y - 15], -90, neckLength, [14, 11, 11]), LAYER.trunk + 4, [0.5, 0.5]);
    drawArms(sketch, arms, [x, y + 3], width + 4, spread);

    if (head) {
        drawHead(sketch, head, [x, y - 8 - neckLength - headRadius(head) * 1.1], headRadius(head));
    } else if (hasFace(trunk.at(-1))) {
        drawHead(sketch, trunk.at(-1), sketch.get(trunk.at(-1)).at, width + 6, "person", LAYER.trunk + 3);
    }
}

/** One whose head is low is lying down. */
export function drawUpright(sketch, { spine, arms, legs }) {
    const hip = legs.length > 0 ? spine.indexOf(legs[0].parent) : 0;

    drawPlates(sketch, spine.slice(0, hip).reverse(), CURVES.hangingTail, LAYER.far);
    drawUpperBody(sketch, spine.slice(hip), arms, 0);

    for (const leg of legs) {
        drawLimb(sketch, leg, placed(CURVES.leg, [flipOf(leg) * 19, 14], 0, flipOf(leg)), FOOT, LAYER.behind);
    }

    return spine.at(-1).band === LOW && spine.at(-1).usualBand !== LOW ? -90 : 0;
}

function drawLegsInProfile(sketch, legs, isRearing) {
    for (const leg of legs) {
        const [rank, count] = rankOf(leg, legs);
        const isHind = rank < count / 2;
        const isNear = leg.side === "right";
        const hip = [fanned(rank, count) * 140 + (isNear ? -12 : 16), isNear ? 24 : 20];
        const stride = (isNear ? 5 : -9) + (isRearing ? (isHind ? 26 : -42) : 0);
        const curve = placed(isHind ? CURVES.hindLeg : CURVES.foreleg, hip, stride);

        drawLimb(sketch, leg, curve, PAW, isNear ? LAYER.near : LAYER.far, 1);
    }
}

function drawNeckAndHead(sketch, parts) {
    const head = parts.at(-1);
    const length = parts.length > 1 ? 44 + 18 * parts.length : 50;
    const neck = ray([80, -10], head.usualBand === HIGH ? -62 : -38, length, [31, 23, 20]);

    drawPlates(sketch, parts.slice(0, -1), neck, LAYER.trunk - 2);
    drawHead(sketch, head, pointOn(neck, 1).slice(0, 2), headRadius(head), "beast");
}

/** Seen from its right. What comes before the forelegs is a neck, unless it has arms. */
export function drawOnAllFours(sketch, { spine, arms, legs }) {
    const first = spine.indexOf(legs[0].parent);
    const last = spine.indexOf(legs.at(-1).parent);
    const fore = spine.slice(last + 1);
    const isRearing = legs.at(-1).band > legs[0].band;

    drawPlates(sketch, spine.slice(0, first).reverse(), placed(CURVES.tail, [-98, -16]), LAYER.behind);
    drawPlates(sketch, spine.slice(first, last + 1), CURVES.barrel, LAYER.trunk, [0.95, 0.9]);
    drawLegsInProfile(sketch, legs, isRearing);

    if (arms.some((arm) => fore.includes(arm.parent))) {
        const rider = new Map();

        drawUpperBody(rider, fore, arms, 36);
        drawSmaller(sketch, rider, [78, -30], 0.68);
    } else if (fore.length > 0) {
        drawNeckAndHead(sketch, fore);
    }

    return isRearing ? -20 : 0;
}

export function drawSerpent(sketch, { spine }) {
    drawPlates(sketch, spine.slice(0, -1), CURVES.serpent, LAYER.trunk);
    drawHead(sketch, spine.at(-1), CURVES.serpent.at(-1).slice(0, 2), headRadius(spine.at(-1)), "beast");
    return 0;
}

/** What is on the midline floats inside, and the rest grows out of it. */
export function drawBlob(sketch, { parts }) {
    const [mass] = parts;
    const inside = mass.children.filter((part) => part.id === part.tag || part.facing === "front");
    const outline = smoothLoop(CURVES.blob);

    sketch.set(mass, { outline, at: [-84, 30], tip: [-6, 14], radius: 112, heading: -90, layer: LAYER.trunk });

    inside.forEach((part, index) => {
        const radius = clamp(76 * Math.sqrt(part.share), 6, 44 / Math.sqrt(inside.length));
        const at = toward([0, 4], 180 + (360 * index) / inside.length, inside.length > 1 ? 46 : 0);

        drawOval(sketch, part, at, [radius * 1.1, radius], LAYER.head);
    });

    return 0;
}
