// Draws the pieces that every build of body shares: limbs, heads, and whatever else grows from a part.
import { byTag, chainFrom, flipOf, hasFace, rankOf } from "./anatomy.mjs";
import { clamp, fanned, headingOn, oval, placed, pointOn, ray, smoothLoop } from "../geometry.mjs";
import { stretches, toward, tube } from "../geometry.mjs";

/**
 * @typedef {object} Drawn
 * @property {number[][]} outline
 * @property {number[]} at its middle
 * @property {number[]} tip what is left over grows from here, along `heading`
 * @property {number} heading
 * @property {number} radius
 * @property {number} layer
 * @property {boolean} [isOnFace]
 *
 * @typedef {import("./anatomy.mjs").Member} Member
 * @typedef {Map<Member, Drawn>} Sketch
 * @typedef {"person" | "beast" | "bird" | "crawler"} Look
 */

export const LAYER = { far: 0, behind: 10, trunk: 20, near: 30, head: 40 };

/**
 * @param {Sketch} sketch
 * @param {Member} part which has been drawn
 */
export function shapeOf(sketch, part) {
    return /** @type {Drawn} */ (sketch.get(part));
}

export function drawOval(sketch, part, at, size, layer, heading = -90) {
    const [width, height, taper = 0] = size;
    const radius = Math.min(width, height);

    sketch.set(part, { outline: oval(at, width, height, taper), at, tip: at, radius, heading, layer });
}

function drawTube(sketch, part, curve, layer, [from, to] = [0, 1], caps = [1, 1]) {
    const middle = pointOn(curve, (from + to) / 2);

    sketch.set(part, {
        outline: tube(curve, from, to, [caps[0], caps[1]]),
        at: middle.slice(0, 2),
        tip: pointOn(curve, part.limb === "" && layer >= LAYER.trunk ? (from + to) / 2 : to).slice(0, 2),
        radius: middle[2],
        heading: headingOn(curve, to),
        layer,
    });
}

/** Adds another sketch to this one, scaled and moved. */
export function drawSmaller(sketch, other, [x, y], scale) {
    const move = (point) => [x + point[0] * scale, y + point[1] * scale];

    for (const [part, shape] of other) {
        const { outline, at, tip, radius } = shape;

        sketch.set(part, {
            ...shape,
            outline: outline.map(move),
            at: move(at),
            tip: move(tip),
            radius: radius * scale,
        });
    }
}

/** Lays parts end to end along a curve, as overlapping plates, each as long as its weight suggests. */
export function drawPlates(sketch, parts, curve, layer, [startDepth, endDepth] = [1, 1]) {
    stretches(parts.map((part) => Math.sqrt(part.share))).forEach((stretch, index) => {
        const caps = [index === 0 ? startDepth : 0.22, index === parts.length - 1 ? endDepth : 0.22];

        drawTube(sketch, parts[index], curve, layer + index / parts.length, stretch, caps);
    });
}

/** A joint is lighter than the parts on both sides of it. A shoulder is what comes before the first of two bones. */
function findJoints(chain, end) {
    const weightAfter = (index) => chain[index + 1]?.share ?? end?.bulk ?? 0;
    const joints = chain.map(
        (part, index) => index > 0 && part.share < 0.8 * Math.min(chain[index - 1].share, weightAfter(index)),
    );

    joints[0] = chain.length >= 4 && !joints[1];
    return joints;
}

function drawDigits(sketch, digits, from, heading, flip, style, layer) {
    const groups = byTag(digits).sort((one, other) => other.length - one.length);
    const [row, ...thumbs] = [groups[0] ?? [], ...groups.slice(1).flat()];
    const radius = Math.min(style.digit, (1.35 * style.radii.at(-1)) / row.length + 0.4);

    row.forEach((digit, index) => {
        const across = flip * fanned(index, row.length);
        const root = toward(toward(from, heading, style.length), heading + 90, across * 1.6 * style.radii.at(-1));
        const length = style.digitLength * (1 - 0.9 * across ** 2);

        drawTube(sketch, digit, ray(root, heading + across * 34, length, [radius, radius * 0.9]), layer - 0.1);
    });

    thumbs.forEach((thumb, index) => {
        const way = heading - flip * (58 + 30 * index);

        drawTube(sketch, thumb, ray(toward(from, heading, 9), way, 21, [4, 3]), layer - 0.1);
    });
}

/** How a limb ends. `turn` is from the way that the limb was heading. */
export const HAND = { turn: 0, length: 19, radii: [6.5, 10, 10], digit: 3, digitLength: 24 };
export const FOOT = { turn: -32, length: 19, radii: [7, 9, 12], digit: 3.2, digitLength: 15 };
export const PAW = { turn: -62, length: 11, radii: [7.5, 8.5, 8], digit: 2.4, digitLength: 12 };
export const TALON = { turn: 0, length: 8, radii: [5, 8, 10], digit: 2.6, digitLength: 20 };
export const CLAW = { turn: 14, length: 24, radii: [4.2, 3.4, 1], digit: 1.5, digitLength: 8 };

export function drawLimb(sketch, root, curve, style, layer, flip = flipOf(root)) {
    const chain = chainFrom(root);
    const end = chain.length > 1 ? chain.pop() : undefined;
    const joints = findJoints(chain, end);
    const heading = headingOn(curve, 1) + flip * style.turn;
    const wrist = toward(pointOn(curve, 1), heading, 5);

    stretches(joints.map((isJoint) => (isJoint ? 0 : 1))).forEach((stretch, index) => {
        const [x, y, radius] = pointOn(curve, stretch[0]);

        if (joints[index]) {
            drawOval(sketch, chain[index], [x, y], [radius * 1.16, radius * 1.16], layer + 2, heading);
        } else {
            drawTube(sketch, chain[index], curve, layer + 1 - index / chain.length, stretch);
        }
    });

    if (end) {
        drawTube(sketch, end, ray(wrist, heading, style.length, style.radii), layer + 1.5, [0, 1], [1, 0.7]);
        drawDigits(sketch, end.children, wrist, heading, flip, style, layer + 1.5);
    } else {
        drawDigits(sketch, root.children, pointOn(curve, 1), heading, flip, { ...style, length: 0 }, layer);
    }
}

function drawEyes(sketch, eyes, [x, y], radius, layer) {
    for (const eye of eyes) {
        const [rank, count] = rankOf(eye, eyes);
        const columns = Math.ceil(Math.sqrt(count));
        const size = (radius * 0.22) / Math.sqrt(columns);
        const across = radius * (0.43 + 0.38 * fanned(rank % columns, columns));
        const down = radius * (-0.08 + 0.4 * fanned(Math.floor(rank / columns), Math.ceil(count / columns)));

        drawOval(sketch, eye, [x + flipOf(eye) * across, y + down], [size, size * (count > 1 ? 1 : 0.75)], layer + 2);
        shapeOf(sketch, eye).isOnFace = true;
    }
}

/** Horns, fangs and pointed ears. `heading` is that of the first on the viewer's right. */
function drawPoints(sketch, points, at, radius, heading, layer) {
    for (const point of points) {
        const way = 90 + flipOf(point) * (heading + 22 * rankOf(point, points)[0] - 90);
        const radii = [0.3, 0.24, 0.05].map((share) => share * radius);

        drawTube(sketch, point, ray(toward(at, way, radius * 0.8), way, radius * 0.8, radii), layer - 1);
        shapeOf(sketch, point).isOnFace = point.facing === "front";
    }
}

function drawPairs(sketch, pairs, at, radius, look, layer) {
    const lightestFirst = byTag(pairs).sort((one, other) => one[0].share - other[0].share);
    const lightest = (facing) => lightestFirst.find(([part]) => part.facing === facing);
    const eyes = lightest("front") ?? lightest("any") ?? [];
    const ears = look === "person" && lightest("outer")?.length <= 2 ? lightest("outer") : [];
    const rest = pairs.filter((part) => !eyes.includes(part));
    const fangs = rest.filter((part) => part.facing === "front");
    const horns = rest.filter((part) => !ears.includes(part) && !fangs.includes(part));

    drawEyes(sketch, eyes, at, radius, layer);
    drawPoints(sketch, fangs, at, radius, 72, layer);
    drawPoints(sketch, horns, at, radius, look === "crawler" ? 48 : -62, layer);

    for (const ear of ears) {
        drawOval(sketch, ear, [at[0] + flipOf(ear) * radius * 1.05, at[1] + 1], [radius / 4.5, radius / 3], layer - 1);
    }
}

/** The way that each kind of muzzle points, and its girth. */
const MUZZLES = {
    beast: { from: 55, heading: 20, radii: [0.48, 0.38, 0.28] },
    bird: { from: 30, heading: 14, radii: [0.4, 0.26, 0.04] },
};

/**
 * A face always looks at the viewer, so that both of each pair show. Only a muzzle points aside, toward +x.
 * @param {Sketch} sketch
 * @param {Member} head
 * @param {number[]} at
 * @param {number} radius
 * @param {Look} look
 * @param {number} layer
 */
export function drawFace(sketch, head, at, radius, look, layer) {
    const isFree = (/** @type {Member} */ part) => part.limb === "" && part.role === "" && !sketch.has(part);
    const features = head.children.filter((part) => isFree(part) && part.bulk < head.share);
    const pairs = features.filter((part) => part.side !== "");
    const midline = features.filter((part) => part.side === "" && part.facing !== "back" && part.id === part.tag);
    const style = look === "beast" || look === "bird" ? MUZZLES[look] : undefined;
    const muzzle = style && midline.shift();

    drawPairs(sketch, pairs, at, radius, look, layer);

    midline.forEach((part, index) => {
        const size = index === 0 ? [radius / 6, radius / 4.2] : [radius / 3.2, radius / 9];

        drawOval(sketch, part, [at[0], at[1] + radius * (0.36 + (0.8 * index) / midline.length)], size, layer + 1, 90);
        shapeOf(sketch, part).isOnFace = true;
    });

    if (muzzle) {
        const radii = style.radii.map((share) => share * radius);

        drawTube(
            sketch,
            muzzle,
            ray(toward(at, style.from, radius * 0.75), style.heading, radius * 1.1, radii),
            layer + 1,
        );
        shapeOf(sketch, muzzle).isOnFace = true;
    }
}

/**
 * @param {Sketch} sketch
 * @param {Member} head
 * @param {number[]} at
 * @param {number} radius
 * @param {Look} look
 */
export function drawHead(sketch, head, at, radius, look = "person", layer = LAYER.head) {
    drawOval(sketch, head, at, look === "person" ? [radius, radius * 1.22, 0.25] : [radius, radius * 0.95], layer);
    drawFace(sketch, head, at, radius, look, layer);
}

const WING = [
    [0, 0],
    [36, -62],
    [96, -104],
    [168, -92],
    [136, -48],
    [104, -34],
    [84, 2],
    [46, 8],
];

/** In profile, both wings sweep back. */
function drawWing(sketch, wing, from, rank, isInProfile) {
    const flip = isInProfile ? -1 : flipOf(wing);
    const turn = 35 * rank - (isInProfile ? 22 + 17 * flipOf(wing) : 0);
    const [at, tip] = placed([[104, -68], WING[3]], from, turn, flip);
    const outline = smoothLoop(placed(WING, from, turn, flip));

    sketch.set(wing, { outline, at, tip, radius: 12, heading: 90 - flip * 120, layer: LAYER.far - 2 - flipOf(wing) });
}

function drawSprout(sketch, part, host, heading, bend) {
    const radius = clamp(55 * Math.sqrt(part.share), 2, Math.max(host.radius * 0.6, 2));
    const length = clamp(420 * Math.sqrt(part.share), 14, 110);
    const tipRadius = part.reach > 1 ? radius * 0.8 : radius * 0.35;
    const from = toward(host.tip, heading, host.radius * 0.7);
    const middle = toward(from, heading, length / 2);
    const curve = [
        [...from, radius],
        [...middle, radius * 0.9],
        [...toward(middle, heading + bend, length / 2), tipRadius],
    ];

    drawTube(sketch, part, curve, Math.min(host.layer, LAYER.behind) - 0.01);
}

/** Which way one of several leftover parts grows: on along a limb, or else out to its side, or up. */
function sproutHeading(part, siblings, host) {
    const [rank, count] = rankOf(part, siblings);
    const spread = fanned(rank, count) * Math.min(20 * (count - 1), 150);

    if (part.side !== "" && part.parent.side === "") {
        return 90 - flipOf(part) * (100 + spread * 0.6);
    }

    return (host.layer >= LAYER.trunk && part.parent.limb === "" ? -90 : host.heading) + spread;
}

/** Gives a place to every part that the build had none for: wings, spines, a hydra's necks. */
export function drawLeftovers(sketch, parts, isInProfile) {
    for (const parent of parts) {
        const host = sketch.get(parent);
        const leftovers = parent.children.filter((child) => !sketch.has(child));

        for (const part of leftovers) {
            const heading = sproutHeading(part, leftovers, host);

            if (hasFace(part) || (part.reach === 1 && part.vital && part.side === "" && parent.id !== parent.tag)) {
                drawHead(sketch, part, toward(host.tip, heading, host.radius + 8), 17);
            } else if (part.role === "wing") {
                drawWing(sketch, part, host.at, rankOf(part, leftovers)[0], isInProfile);
            } else {
                drawSprout(sketch, part, host, heading, Math.cos((heading * Math.PI) / 180) * 24);
            }
        }
    }
}
