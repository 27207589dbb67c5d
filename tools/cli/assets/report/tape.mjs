// Reads the frames of one leg of a replay, which is one scene. tools/analysis/report/recorder.h describes them.
import { report } from "./data.mjs";

function readUnit(scene, [number, x, y, facing, onStage, canAct, health, mostHealth, ...phrases]) {
    const [team, state, technique, ...statuses] = phrases.map((place) => report.phrases[place]);
    const condition = { onStage, canAct, health, mostHealth, team, state, technique, statuses };

    return { ...scene.cast[number - 1], x, y, facing, ...condition };
}

/** Every unit, from 0, and the squares whose terrain has changed, at the end of a frame. */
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

    return { units: rows.map((row) => readUnit(scene, row)), changed: [...changed.values()] };
}

/** A unit as each frame has it. */
export function everySighting(scene) {
    return scene.frames.flatMap((frame) => frame.units.map((row) => readUnit(scene, row)));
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
