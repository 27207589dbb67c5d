// The terrain of a map. One unit of length is one square.
import { html, svg } from "../dom.mjs";
import { terrainRuns } from "./tape.mjs";

/**
 * @typedef {import("./tape.mjs").Run} Run
 * @typedef {import("./tape.mjs").Terrain & {number: number, tint: string}} Tinted
 */

/** scene.css has as many of each. */
const TINT_COUNTS = { open: 5, solid: 4 };

/** What these glyphs customarily mean on a text map. */
const CUSTOMARY_TINTS = new Map([
    ["~", "water"],
    ["&", "plants"],
    ["^", "danger"],
]);

let groundsDrawn = 0;

/**
 * The commonest open terrain is left plain.
 * @param {import("./tape.mjs").Leg} leg
 * @param {import("./tape.mjs").Glossary} glossary
 * @param {Run[]} runs
 * @returns {Tinted[]}
 */
function chooseTints(leg, glossary, runs) {
    const squares = new Map(leg.frames.flatMap((frame) => frame.terrain ?? []).map(([, , terrain]) => [terrain, 0]));
    const counts = { open: 0, solid: 0 };

    for (const { terrain, length } of runs) {
        squares.set(terrain, (squares.get(terrain) ?? 0) + length);
    }

    const commonestFirst = [...squares].sort((one, other) => other[1] - one[1]).map(([number]) => number);
    const plain = commonestFirst.find((number) => !glossary.terrain[number]?.solid);

    return commonestFirst.map((number) => {
        const terrain = glossary.terrain[number] ?? { name: "open ground", glyph: "" };
        const kind = terrain.solid ? "solid" : "open";

        if (number === plain) {
            return { ...terrain, number, glyph: "", tint: "var(--ground)" };
        }

        const tint = CUSTOMARY_TINTS.get(terrain.glyph) ?? counts[kind]++ % TINT_COUNTS[kind];

        return { ...terrain, number, tint: `var(--${kind}-${tint})` };
    });
}

export class Ground {
    /**
     * @param {import("./tape.mjs").Leg} leg
     * @param {import("./tape.mjs").Glossary} glossary
     */
    constructor(leg, glossary) {
        const runs = terrainRuns(leg);

        this.prefix = `terrain-${++groundsDrawn}`;
        this.tints = chooseTints(leg, glossary, runs);
        this.element = svg("g", {}, svg("defs", {}, this.tints.map(this.pattern, this)), this.draw(runs));
    }

    /** @param {Tinted} terrain */
    pattern({ number, glyph, solid, tint }) {
        const tile = { width: 1, height: 1, patternUnits: "userSpaceOnUse", viewBox: "0 0 40 40" };

        return svg(
            "pattern",
            { id: `${this.prefix}-${number}`, ...tile },
            svg("rect", { width: 40, height: 40, style: `fill: ${tint}`, class: "square" }),
            svg("text", { x: 20, y: 21, class: solid ? "glyph solid" : "glyph" }, glyph),
        );
    }

    /**
     * One path for each terrain, however large the map.
     * @param {Run[]} runs
     */
    draw(runs) {
        /** @type {Map<number, string>} */
        const paths = new Map();

        for (const { x, y, length, terrain } of runs) {
            paths.set(terrain, `${paths.get(terrain) ?? ""}M${x} ${y}h${length}v1h${-length}z`);
        }

        return [...paths].map(([terrain, d]) =>
            svg("path", { d, fill: `url(#${this.prefix}-${terrain})`, "data-terrain": terrain }),
        );
    }

    legend() {
        return this.tints.map(({ name, glyph, solid, traits, tint }) =>
            html(
                "span",
                {},
                html("i", { class: solid ? "swatch solid" : "swatch", style: `background: ${tint}` }, glyph),
                traits ? `${name} (${traits})` : name,
            ),
        );
    }
}
