// Chooses a build for a body, and turns its sketch into shapes.
import { rotated } from "../geometry.mjs";
import { HIGH, hasFace, rankOf, studyBody } from "./anatomy.mjs";
import { drawBird } from "./bird.mjs";
import { drawBlob, drawOnAllFours, drawSerpent, drawUpright } from "./builds.mjs";
import { drawManyLegged, drawTentacled } from "./crawlers.mjs";
import { LAYER, drawLeftovers } from "./sketch.mjs";
import { uncover } from "./visibility.mjs";

const FROM_THE_FRONT = "from the front";
const IN_PROFILE = "from its right";

/** @param {import("./anatomy.mjs").Anatomy} anatomy */
function chooseBuild({ spine, arms, legs, wings, tentacles }) {
    const pairs = Math.max(0, ...legs.map((leg) => rankOf(leg, legs)[1]));
    const isFlat = spine.every((part) => part.usualBand === spine[0].usualBand);
    const head = spine[spine.length - 1];

    if (pairs > 2 && !(arms.length > 0 && head.usualBand === HIGH && spine.length > 2)) {
        return { draw: drawManyLegged, view: "from above" };
    }

    if (pairs > 1) {
        return { draw: drawOnAllFours, view: IN_PROFILE };
    }

    if (arms.length === 0 && wings.length > 0) {
        return { draw: drawBird, view: FROM_THE_FRONT };
    }

    if (legs.length === 0 && tentacles.length > 0) {
        return { draw: drawTentacled, view: FROM_THE_FRONT };
    }

    if (arms.length + legs.length > 0) {
        return { draw: drawUpright, view: FROM_THE_FRONT };
    }

    if (spine.length > 3 || (spine.length > 1 && hasFace(head) && head.parent)) {
        return { draw: drawSerpent, view: IN_PROFILE };
    }

    return { draw: isFlat ? drawBlob : drawUpright, view: FROM_THE_FRONT };
}

/**
 * A shape for each part that can be seen, from back to front. From behind, a face is `turnedAway` instead.
 * @param {import("./odds.mjs").Body} body
 * @param {import("./odds.mjs").Stance} stance
 * @param {boolean} isFromBehind
 */
export function layOut(body, stance, isFromBehind) {
    const anatomy = studyBody(body, stance);
    const { draw, view } = chooseBuild(anatomy);
    const isTurned = isFromBehind && view === FROM_THE_FRONT;

    /** @type {import("./sketch.mjs").Sketch} */
    const sketch = new Map();
    const turn = draw(sketch, anatomy);

    drawLeftovers(sketch, anatomy.parts, view === IN_PROFILE);

    const place = (/** @type {number[]} */ [x, y]) => rotated([isTurned ? -x : x, y], turn);
    const shapes = [...sketch].map(([part, { outline, at, layer, isOnFace }]) => ({
        index: part.index,
        outline: outline.map(place),
        at: place(at),
        layer: isTurned && layer < LAYER.behind ? layer + LAYER.near : layer,
        isHidden: isFromBehind && isOnFace,
    }));

    return {
        view: isTurned ? "from behind" : view,
        shapes: uncover(shapes.filter((shape) => !shape.isHidden).sort((one, other) => one.layer - other.layer)),
        turnedAway: shapes.filter((shape) => shape.isHidden).map((shape) => shape.index),
    };
}
