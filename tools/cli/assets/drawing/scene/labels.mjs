// Puts words on a map. They keep their size at any zoom, stay within its edges and never cover each other, so one that
// has no room is left off. The list of units and the story have the same facts.
import { svg } from "../dom.mjs";
import { clamp } from "../geometry.mjs";

/** @typedef {{x: number, y: number, width: number, height: number}} Box in squares */

const LABEL_PIXELS = 12;
const LINE_PIXELS = 15;

const ruler = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));

/**
 * Browsers draw very small type badly, so text is set large and scaled down.
 * @param {string} text
 * @param {import("./tape.mjs").Square} middle
 * @param {number} size in squares
 * @param {string} className
 */
export function mapText(text, { x, y }, size, className) {
    return svg("text", { class: className, transform: `translate(${x} ${y}) scale(${size / LABEL_PIXELS})` }, text);
}

/**
 * @param {Box} one
 * @param {Box} other
 */
function overlap(one, other) {
    const isAcross = one.x < other.x + other.width && other.x < one.x + one.width;

    return isAcross && one.y < other.y + other.height && other.y < one.y + one.height;
}

export class Labels {
    /**
     * @param {{width: number, height: number}} map
     * @param {number} squarePixels
     * @param {Box[]} tokens
     */
    constructor(map, squarePixels, tokens) {
        this.map = map;
        this.squarePixels = squarePixels;
        this.tokens = tokens;
        this.element = svg("g");

        /** @type {Box[]} */
        this.taken = [];
        ruler.font = `700 ${LABEL_PIXELS}px ${getComputedStyle(document.documentElement).fontFamily}`;
    }

    /**
     * @param {string} text
     * @param {Box} subject
     * @param {("above" | "below" | "left" | "right" | "within")[]} sides
     * @returns {Box[]}
     */
    placesFor(text, subject, sides) {
        const width = (ruler.measureText(text).width + 4) / this.squarePixels;
        const height = LINE_PIXELS / this.squarePixels;
        const [middleX, middleY] = [subject.x + (subject.width - width) / 2, subject.y + (subject.height - height) / 2];
        const corners = {
            above: [middleX, subject.y - height],
            below: [middleX, subject.y + subject.height],
            left: [subject.x - width, middleY],
            right: [subject.x + subject.width, middleY],
            within: [subject.x + 0.1, subject.y + subject.height - height - 0.05],
        };

        if (width > this.map.width || height > this.map.height) {
            return [];
        }

        return sides.map((side) => ({
            x: clamp(corners[side][0], 0, this.map.width - width),
            y: clamp(corners[side][1], 0, this.map.height - height),
            width,
            height,
        }));
    }

    /**
     * @param {string} text
     * @param {string} kind a class; only news may cover a token
     * @param {Box} subject
     * @param {("above" | "below" | "left" | "right" | "within")[]} sides the best first
     */
    add(text, kind, subject, sides) {
        const isClearOf = (/** @type {Box[]} */ boxes, /** @type {Box} */ box) =>
            !boxes.some((one) => overlap(one, box));
        const free = this.placesFor(text, subject, sides).filter((box) => isClearOf(this.taken, box));
        const box = free.find((one) => isClearOf(this.tokens, one)) ?? (kind.includes("news") ? free[0] : undefined);

        if (box !== undefined) {
            const middle = { x: box.x + box.width / 2, y: box.y + box.height / 2 };

            this.taken.push(box);
            this.element.append(mapText(text, middle, LABEL_PIXELS / this.squarePixels, `label ${kind}`));
        }
    }
}
