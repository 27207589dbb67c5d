// Sees to it that every shape of a figure shows, whatever the body. It paints them on a grid, brings forward those that
// are buried, and gives up on any that still leave nothing to point at.
import { boundsOf } from "../geometry.mjs";

/**
 * @typedef {{index: number, outline: number[][], at: number[]}} Shape
 * @typedef {{area: number, shown: number, depth: number, deepest: number[]}} Showing
 */

/** Cells along the longer side: about as many pixels as a figure gets on a phone. */
const GRID_SIDE = 380;

/** A cell at this depth has its own shape all around it. */
const LEAST_DEPTH = 2;
const LEAST_SHARE_SHOWN = 0.35;
const MOST_ROUNDS = 3;

class Canvas {
    /** @param {Shape[]} shapes */
    constructor(shapes) {
        this.box = boundsOf(shapes.flatMap((shape) => shape.outline));
        this.scale = GRID_SIDE / Math.max(this.box.width, this.box.height);

        // A border stays empty.
        this.width = Math.ceil(this.box.width * this.scale) + 3;
        this.height = Math.ceil(this.box.height * this.scale) + 3;
        this.owners = new Uint16Array(this.width * this.height);
    }

    /** @param {number[]} point */
    cellOf([x, y]) {
        return [(x - this.box.left) * this.scale + 1, (y - this.box.top) * this.scale + 1];
    }

    /** @param {number} cell */
    pointOf(cell) {
        const [column, row] = [cell % this.width, Math.floor(cell / this.width)];

        return [(column - 1) / this.scale + this.box.left, (row - 1) / this.scale + this.box.top];
    }

    /**
     * Returns how many cells it covers.
     * @param {number[][]} outline
     * @param {number} owner
     */
    fill(outline, owner) {
        const corners = outline.map((point) => this.cellOf(point));

        /** @type {number[][]} */
        const crossings = [];
        let area = 0;

        corners.forEach(([x, y], index) => {
            const [nextX, nextY] = corners[(index + 1) % corners.length];

            for (let row = Math.ceil(Math.min(y, nextY)); row < Math.max(y, nextY); row++) {
                (crossings[row] ??= []).push(x + ((row - y) * (nextX - x)) / (nextY - y));
            }
        });

        crossings.forEach((columns, row) => {
            columns.sort((one, other) => one - other);

            for (let index = 0; index < columns.length; index += 2) {
                const [from, to] = [Math.ceil(columns[index]), Math.ceil(columns[index + 1])];

                this.owners.fill(owner, row * this.width + from, row * this.width + to);
                area += to - from;
            }
        });

        return area;
    }

    /** For each cell, how many steps lead out of its owner. */
    depths() {
        const { owners, width } = this;
        const depths = new Uint16Array(owners.length);
        const beside = (/** @type {number} */ cell, /** @type {number} */ step) =>
            owners[cell + step] === owners[cell] ? depths[cell + step] + 1 : 1;

        for (let cell = 0; cell < owners.length; cell++) {
            if (owners[cell] !== 0) {
                depths[cell] = Math.min(beside(cell, -1), beside(cell, -width));
            }
        }

        for (let cell = owners.length - 1; cell >= 0; cell--) {
            if (owners[cell] !== 0) {
                depths[cell] = Math.min(depths[cell], beside(cell, 1), beside(cell, width));
            }
        }

        return depths;
    }

    /**
     * @param {Shape[]} shapes from back to front
     * @returns {Showing[]}
     */
    paint(shapes) {
        this.owners.fill(0);

        const showings = shapes.map(({ outline, at }, place) => {
            return { area: this.fill(outline, place + 1), shown: 0, depth: 0, deepest: at };
        });
        const depths = this.depths();

        for (let cell = 0; cell < depths.length; cell++) {
            const showing = depths[cell] > 0 && showings[this.owners[cell] - 1];

            if (showing) {
                showing.shown++;
                showing.deepest = depths[cell] > showing.depth ? this.pointOf(cell) : showing.deepest;
                showing.depth = Math.max(showing.depth, depths[cell]);
            }
        }

        return showings;
    }
}

/** @param {Showing} showing */
function isBuried({ area, shown, depth }) {
    return shown < area && (depth < LEAST_DEPTH || shown < LEAST_SHARE_SHOWN * area);
}

/**
 * The shapes that can be seen, from back to front. The `at` of each is then well within what shows of it.
 * @param {Shape[]} laidOut
 * @returns {Shape[]}
 */
export function uncover(laidOut) {
    const canvas = new Canvas(laidOut);
    let shapes = laidOut;
    let showings = canvas.paint(shapes);

    for (let round = 0; round < MOST_ROUNDS && showings.some(isBuried); round++) {
        const places = [...shapes.keys()];
        const buried = places.filter((place) => isBuried(showings[place]));

        buried.sort((one, other) => showings[other].area - showings[one].area);
        shapes = [...places.filter((place) => !isBuried(showings[place])), ...buried].map((place) => shapes[place]);
        showings = canvas.paint(shapes);
    }

    return shapes
        .map((shape, place) => ({ ...shape, at: showings[place].deepest }))
        .filter((_, place) => showings[place].depth >= LEAST_DEPTH);
}
