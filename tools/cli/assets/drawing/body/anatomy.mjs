// Works out how a body is built, from its tree, sides, limbs, facings, heights and weights, so that a creature in any
// language can be drawn. A few English words settle what those leave open.
import { sum } from "../geometry.mjs";

/**
 * @typedef {object} Links
 * @property {number} index
 * @property {Member} parent
 * @property {Member[]} children
 * @property {number} depth
 * @property {number} reach the length of its longest chain
 * @property {number} share of the weight
 * @property {number} bulk the same, with its descendants
 * @property {number} band
 * @property {number} usualBand
 * @property {boolean} bearsLegs
 * @property {boolean} isNamedWing
 * @property {"" | "arm" | "leg" | "wing" | "tentacle"} role of a limb that hangs from the spine
 *
 * @typedef {Omit<import("./odds.mjs").Part, "parent"> & Links} Member
 * @typedef {Record<"parts" | "spine" | "arms" | "legs" | "wings" | "tentacles", Member[]>} Anatomy
 */

const WORDS = {
    head: /(^|_)head$/,
    mouth: /(^|_)(beak|bill|snout|muzzle|nose|jaws?|mouth)$/,
    eye: /(^|_)eye/,
    leg: /leg$/,
    arm: /(^|_)(arm|claw|pincer)$/,
    wing: /(^|_)(fore|hind)?wing/,
    tentacle: /tentacle|tendril/,
    mollusk: /octop|squid|kraken|(^|_)mantle$/,
};

/** So many of one limb, on a body with no legs, are tentacles. */
const LEAST_TENTACLES = 5;

/** A pair with no `limb` is wings if each has more of the weight than this. */
const LEAST_WING_BULK = 0.025;

export const LOW = 0;
export const HIGH = 2;

/** Keeps a part that is never hit large enough to see. */
const LEAST_SHARE = 0.002;

function greatest(things, score) {
    return things.reduce((best, thing) => (best === undefined || score(thing) > score(best) ? thing : best), undefined);
}

/** The parts that can be seen, linked up. Sizes are a mean over the stances, so that only the pose changes with one. */
function linkParts(body, stance) {
    const totals = body.stances.map((one) => Math.max(sum(one.weights), 1));
    const parts = body.parts.map((part, index) => ({
        ...part,
        index,
        children: [],
        role: "",
        isNamedWing: WORDS.wing.test(part.tag),
        band: stance.heights[index],
        usualBand: body.stances[0].heights[index],
        share: Math.max(sum(body.stances.map((one, i) => one.weights[index] / totals[i])) / totals.length, LEAST_SHARE),
    }));
    const visible = parts.filter((part) => !part.organ);

    for (const part of visible) {
        part.parent = parts[part.parent - 1];
        part.parent?.children.push(part);
        part.depth = (part.parent?.depth ?? 0) + 1;
    }

    for (const part of [...visible].reverse()) {
        part.bulk = part.share + sum(part.children.map((child) => child.bulk));
        part.reach = 1 + Math.max(0, ...part.children.map((child) => child.reach));
        part.bearsLegs = part.limb === "leg" || part.children.some((child) => child.bearsLegs);
    }

    return visible;
}

/** Lists of the parts that have one tag. */
export function byTag(parts) {
    const tags = [...new Set(parts.map((part) => part.tag))];

    return tags.map((tag) => parts.filter((part) => part.tag === tag));
}

/** The figure faces the viewer, so its right is toward -x. */
export function flipOf(part) {
    return part.side === "right" ? -1 : 1;
}

/** Where a part comes among those of the list that are on its side, and how many they are. */
export function rankOf(part, parts) {
    const alike = parts.filter((other) => other.side === part.side);

    return [alike.indexOf(part), alike.length];
}

function isNamedFeature(part) {
    return WORDS.mouth.test(part.tag) || WORDS.eye.test(part.tag);
}

/** Whether it could be a stretch of the spine: it is on the midline, has no copies, and is not a nose. */
function isAxial(part) {
    const isOnFace = (part.facing === "front" && part.reach === 1) || isNamedFeature(part);

    return part.side === "" && part.id === part.tag && !(isOnFace && part.parent);
}

function isFeature(part) {
    const isSmall = part.limb === "" && part.role === "" && part.reach === 1;

    return isNamedFeature(part) || (isSmall && (part.side !== "" || part.facing === "front"));
}

export function hasFace(part) {
    return part.children.some((child) => isFeature(child) && child.facing !== "back" && child.share < part.share / 3);
}

/** A head has a face. Failing that it is high, vital, and far from the root. */
function headScore(part) {
    const senses = part.children.filter((child) => isFeature(child) && child.facing === "front").length;
    const isBehind = part.facing === "back" || (part.depth > 1 && part.bearsLegs);
    const face = 10 * Math.min(senses, 3) + 5 * Number(hasFace(part)) + 20 * Number(WORDS.head.test(part.tag));

    return face + 2 * part.usualBand + part.vital - 3 * Number(isBehind) + part.depth / 2000;
}

function axialParts(part) {
    return [part, ...part.children.filter(isAxial).flatMap(axialParts)];
}

/** From the tip of the tail to the head, through the root. */
function findSpine(root) {
    const spine = [];

    for (let part = greatest(axialParts(root), headScore); part; part = part.parent) {
        spine.unshift(part);
    }

    const tailScore = (part) => 2000 * Number(part.bearsLegs) + part.reach + part.share;
    const nextToward = (part) =>
        greatest(
            part.children.filter((one) => isAxial(one) && one !== spine[1]),
            tailScore,
        );

    for (let part = nextToward(root); part; part = nextToward(part)) {
        spine.unshift(part);
    }

    return spine;
}

/** @param {Member} part */
function hasHand(part) {
    return part.limb === "hand" || part.children.some(hasHand);
}

/**
 * What its `limb` or its name says that it is.
 * @param {Member} part
 * @param {boolean} isMollusk
 * @returns {Member["role"]}
 */
function statedRole(part, isMollusk) {
    const isLeg = part.limb === "leg" || (part.limb === "" && WORDS.leg.test(part.tag) && part.id !== part.tag);
    const isArm = part.limb !== "" || (WORDS.arm.test(part.tag) && part.id !== part.tag);

    if (WORDS.tentacle.test(part.tag) || (isMollusk && (isLeg || isArm))) {
        return "tentacle";
    }

    if (part.isNamedWing && part.side !== "") {
        return "wing";
    }

    return isLeg ? "leg" : isArm ? "arm" : "";
}

/**
 * Finds the tentacles and wings that nothing names.
 * @param {Member[]} limbs
 * @param {Member[]} spine
 */
function inferRoles(limbs, spine) {
    const legs = limbs.filter((limb) => limb.role === "leg");
    const hasTail = legs.length > 0 && legs[0].parent !== spine[0];

    for (const copies of byTag(limbs.filter((limb) => limb.role === "" || limb.role === "arm"))) {
        const [one] = copies;
        const isLarge = one.bulk > LEAST_WING_BULK && one.facing !== "front" && !isNamedFeature(one);
        const isPair = copies.length === 2 && one.side !== "" && !WORDS.head.test(one.parent.tag);
        const isFlipper = legs.length === 2 && hasTail && !hasHand(one) && one.bulk >= legs[0].bulk;

        if (isLarge && legs.length === 0 && copies.length >= LEAST_TENTACLES) {
            copies.forEach((copy) => (copy.role = "tentacle"));
        } else if (isLarge && isPair && (one.role === "" ? one.bulk > one.parent.share / 6 : isFlipper)) {
            copies.forEach((copy) => (copy.role = "wing"));
        }
    }
}

/**
 * @param {import("./odds.mjs").Body} body
 * @param {import("./odds.mjs").Stance} stance
 * @returns {Anatomy}
 */
export function studyBody(body, stance) {
    const parts = linkParts(body, stance);
    const spine = findSpine(parts[0]);
    const limbs = spine.flatMap((part) => part.children.filter((child) => !spine.includes(child)));
    const isMollusk = [body.id, ...spine.map((part) => part.tag)].some((id) => WORDS.mollusk.test(id));
    const withRole = (/** @type {Member["role"]} */ role) => limbs.filter((limb) => limb.role === role);

    limbs.forEach((limb) => (limb.role = statedRole(limb, isMollusk)));
    inferRoles(limbs, spine);

    // Copies with no side take the two in turn.
    [...withRole("leg"), ...withRole("arm")].forEach((limb, index) => (limb.side ||= index % 2 ? "right" : "left"));

    return {
        parts,
        spine,
        arms: withRole("arm").sort((one, other) => spine.indexOf(other.parent) - spine.indexOf(one.parent)),
        legs: withRole("leg"),
        wings: withRole("wing"),
        tentacles: withRole("tentacle"),
    };
}

/** Fingers and toes come several together, as copies or as tips. */
function isDigit(part) {
    const siblings = part.parent.children;

    return siblings.some((other) => other !== part && (other.tag === part.tag || part.reach === 1));
}

/** A limb from its root to its hand or foot. */
export function chainFrom(root) {
    const next = greatest(root.children, (child) => child.reach + child.bulk);

    return next && !isDigit(next) ? [root, ...chainFrom(next)] : [root];
}
