// Works out how a body is built, from its tree, sides, limbs, facings, heights and weights. No name is looked at, so a
// creature in any language is drawn alike.
import { sum } from "./geometry.mjs";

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

/** Whether it could be a stretch of the spine: it is on the midline, has no copies, and is not a nose. */
function isAxial(part) {
    return part.side === "" && part.id === part.tag && !(part.facing === "front" && part.reach === 1 && part.parent);
}

function isFeature(part) {
    return part.limb === "" && part.reach === 1 && (part.side !== "" || part.facing === "front");
}

export function hasFace(part) {
    return part.children.some((child) => isFeature(child) && child.facing !== "back" && child.share < part.share / 3);
}

/** A head has a face. Failing that it is high, vital, and far from the root. */
function headScore(part) {
    const senses = part.children.filter((child) => isFeature(child) && child.facing === "front").length;
    const isBehind = part.facing === "back" || (part.depth > 1 && part.bearsLegs);
    const face = 10 * Math.min(senses, 3) + 5 * Number(hasFace(part));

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

/** The limbs that hang from these parts, in their order. */
function limbsOn(parts, isWanted) {
    return parts.flatMap((part) => part.children.filter((child) => child.limb !== "" && isWanted(child.limb)));
}

export function studyBody(body, stance) {
    const parts = linkParts(body, stance);
    const spine = findSpine(parts[0]);

    return {
        parts,
        spine,
        arms: limbsOn([...spine].reverse(), (limb) => limb !== "leg"),
        legs: limbsOn(spine, (limb) => limb === "leg"),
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
