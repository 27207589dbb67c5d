// Reads a replay. tools/analysis/report/recorder.h describes its frames, and marks.h what is drawn for each.

/**
 * @typedef {{x: number, y: number}} Square
 * @typedef {Square & {length: number, terrain: number}} Run
 * @typedef {{name: string, glyph: string, solid?: number | boolean, traits?: string}} Terrain
 * @typedef {{phrases: string[], terrain: Record<number, Terrain>}} Glossary
 *
 * @typedef {object} Written
 * @property {number} beat
 * @property {number[]} [turn]
 * @property {number[][]} units
 * @property {number[][]} [steps]
 * @property {number[][]} [strikes]
 * @property {number[][]} [falls]
 * @property {number[][]} [terrain]
 * @property {number[]} lines
 *
 * @typedef {Square & {id: string, width: number, height: number}} Area
 * @typedef {{id: string, name: string, width: number, height: number, runs: number[], areas: Area[]}} Setting
 * @typedef {Setting & {frames: Written[]}} Leg one scene of a journey
 * @typedef {{legs: Leg[], ending: number[], result: string, outcome?: string, lastBeat: number}} Journey
 * @typedef {Written & {leg: Leg, legIndex: number, indexInLeg: number}} Frame
 *
 * @typedef {object} Position
 * @property {number} beat
 * @property {number} [leg] from 1; by default, the first that has the beat
 * @property {number} [turn] from 1, among the frames of the beat; by default, the last
 *
 * @typedef {NonNullable<ReturnType<typeof readUnit>>} Unit
 * @typedef {Square & {unit: Unit, beat: number}} Grave
 * @typedef {{units: Unit[], changed: Run[], graves: Grave[]}} Stage
 */

const NUMBERS_IN_ROW = 11;

/**
 * A number that is no one's gives undefined.
 * @param {number[]} row
 * @param {Glossary} glossary
 */
function readUnit(row, glossary) {
    const [number, x, y, facing, onStage, canAct, hasFallen, health, mostHealth, size, teamNumber] = row;
    const texts = row.slice(NUMBERS_IN_ROW).map((place) => glossary.phrases[place]);
    const [id, name, glyph, shape, team, state, technique, statuses, attributes, equipment] = texts;
    const identity = { number, id, name, glyph, shape, team, teamNumber, size };
    const condition = { onStage, canAct, hasFallen, health, mostHealth, state, technique, statuses };

    return texts.length > 0 ? { ...identity, x, y, facing, ...condition, attributes, equipment } : undefined;
}

/**
 * Every unit, the squares whose terrain has changed, and where each of the fallen fell, at the end of a frame.
 * @param {Frame} frame
 * @param {Glossary} glossary
 * @returns {Stage}
 */
export function stageAt({ leg, indexInLeg }, glossary) {
    /** @type {Map<number, number[]>} */
    const rows = new Map();

    /** @type {Map<number, Run>} */
    const changed = new Map();

    /** @type {Map<number, Grave>} */
    const graves = new Map();

    for (const frame of leg.frames.slice(0, indexInLeg + 1)) {
        const before = (frame.falls ?? []).map(([number]) => rows.get(number));

        frame.units.forEach((row) => rows.set(row[0], row));

        frame.falls?.forEach(([number, x, y], place) => {
            const [unit] = [rows.get(number), before[place]].flatMap((row) => (row && readUnit(row, glossary)) ?? []);

            if (unit !== undefined) {
                graves.set(number, { unit, x, y, beat: frame.beat });
            }
        });

        for (const [x, y, terrain] of frame.terrain ?? []) {
            changed.set(y * leg.width + x, { x, y, length: 1, terrain });
        }
    }

    const units = [...rows.values()].flatMap((row) => readUnit(row, glossary) ?? []);

    units.filter((unit) => unit.onStage && !unit.hasFallen).forEach((unit) => graves.delete(unit.number));
    return { units, changed: [...changed.values()], graves: [...graves.values()] };
}

/**
 * One unit of each team that is ever seen in a scene.
 * @param {Leg} leg
 * @param {Glossary} glossary
 */
export function teamsOf(leg, glossary) {
    const rows = new Map(leg.frames.flatMap((frame) => frame.units.map((row) => [row[NUMBERS_IN_ROW - 1], row])));

    return [...rows.values()].flatMap((row) => readUnit(row, glossary) ?? []);
}

/**
 * The first map, as the stretches of its rows.
 * @param {Setting} setting
 */
export function terrainRuns({ runs: counts, width }) {
    /** @type {Run[]} */
    const runs = [];
    let square = 0;

    for (let index = 0; index < counts.length; index += 2) {
        const end = square + counts[index + 1];

        while (square < end) {
            const x = square % width;
            const length = Math.min(end - square, width - x);

            runs.push({ x, y: Math.floor(square / width), length, terrain: counts[index] });
            square += length;
        }
    }

    return runs;
}

/**
 * The frames of all its scenes. Quiet beats have none, so the ending may need one of its own.
 * @param {Journey} journey
 * @returns {Frame[]}
 */
export function framesOf({ legs, ending, result, lastBeat }) {
    const frames = legs.flatMap((leg, legIndex) =>
        leg.frames.map((frame, indexInLeg) => ({ ...frame, leg, legIndex, indexInLeg })),
    );
    const last = frames.at(-1);

    if (last !== undefined && last.beat < lastBeat && result !== "cut" && result !== "paused") {
        const { leg, legIndex, indexInLeg } = last;

        frames.push({ beat: lastBeat, units: [], lines: ending, leg, legIndex, indexInLeg });
    } else if (last !== undefined) {
        last.lines = [...last.lines, ...ending];
    }

    return frames;
}

/**
 * @param {Frame[]} frames
 * @param {number} index
 * @returns {Required<Position>}
 */
export function positionOfFrame(frames, index) {
    const { beat, legIndex } = frames[index];
    const first = frames.findIndex((frame) => frame.beat === beat && frame.legIndex === legIndex);

    return { beat, leg: legIndex + 1, turn: index - first + 1 };
}

/**
 * The frame that shows a position, or else the nearest before it. The last beat of a scene is the first of the next.
 * @param {Frame[]} frames
 * @param {Position} position
 */
export function findFrame(frames, { beat, leg, turn }) {
    const legIndex = leg ? leg - 1 : frames.find((frame) => frame.beat >= beat)?.legIndex;
    const isReached = (/** @type {Frame} */ frame) => frame.beat <= beat && frame.legIndex <= (legIndex ?? Infinity);
    const last = Math.max(frames.findLastIndex(isReached), 0);
    const first = frames.findIndex((frame) => frame.beat === beat && frame.legIndex === legIndex);

    return turn && first >= 0 ? Math.min(first + turn - 1, last) : last;
}
