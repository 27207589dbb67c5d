// Reads the frames of one leg of a replay, which is one scene. tools/analysis/report/recorder.h describes them.
import { report } from "./data.mjs";

/** A number that is no one's gives undefined. */
function readUnit([number, x, y, facing, onStage, canAct, health, mostHealth, size, ...phrases]) {
    const texts = phrases.map((place) => report.phrases[place]);
    const [id, name, glyph, shape, team, state, technique, statuses, attributes, equipment] = texts;
    const identity = { number, id, name, glyph, shape, team, size };
    const condition = { onStage, canAct, health, mostHealth, state, technique, statuses, attributes, equipment };

    return texts.length > 0 ? { ...identity, x, y, facing, ...condition } : undefined;
}

/** Every unit, and the squares whose terrain has changed, at the end of a frame. */
export function stageAt(scene, frameIndex) {
    const rows = [];
    const changed = new Map();

    for (const frame of scene.frames.slice(0, frameIndex + 1)) {
        for (const row of frame.units) {
            rows[row[0] - 1] = row;
        }

        for (const [x, y, terrain] of frame.terrain ?? []) {
            changed.set(y * scene.width + x, { x, y, length: 1, terrain });
        }
    }

    return { units: rows.map(readUnit).filter(Boolean), changed: [...changed.values()] };
}

/** A unit as each frame has it. */
export function everySighting(scene) {
    return scene.frames.flatMap((frame) => frame.units.map(readUnit)).filter(Boolean);
}

/** The first map, as {x, y, length, terrain} for each stretch of a row. */
export function terrainRuns(scene) {
    const runs = [];
    let square = 0;

    for (let index = 0; index < scene.runs.length; index += 2) {
        const end = square + scene.runs[index + 1];

        while (square < end) {
            const x = square % scene.width;
            const length = Math.min(end - square, scene.width - x);

            runs.push({ x, y: Math.floor(square / scene.width), length, terrain: scene.runs[index] });
            square += length;
        }
    }

    return runs;
}
