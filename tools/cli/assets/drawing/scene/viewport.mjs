// A window on a map: zoom, scrolling, coordinates, and a cursor that the pointer or the arrow keys move.
import { html, pictureButton, svg } from "../dom.mjs";
import { boundsOf, clamp } from "../geometry.mjs";

/**
 * @typedef {import("./tape.mjs").Square} Square
 *
 * @typedef {object} Tool what pointing at the map does. A click or the Enter key is a press and a release.
 * @property {(square: Square) => void} [point]
 * @property {(square: Square) => void} [press]
 * @property {(square: Square) => void} [release]
 * @property {() => void} [cancel]
 * @property {boolean} [drags] so a finger does not scroll the map
 */

/** The pixels of a square. Below `legible`, tokens have no letters. */
const ZOOM = { least: 0.25, legible: 20, usualMost: 46, most: 96, step: 1.4 };
const RULER_PIXELS = 28;
const TICK_PIXELS = 32;
const TICK_STEPS = [1, 2, 5, 10, 20, 50, 100, 200];
const SHARE_OF_SCREEN = 0.54;
const SQUARES_AROUND = 2;

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const ZOOM_ICONS = {
    out: "M3 7h10v2H3z",
    in: "M3 7h4V3h2v4h4v2H9v4H7V9H3z",
    whole: "M2 2h5v2H4v3H2zM9 2h5v5h-2V4H9zM2 9h2v3h3v2H2zM12 9h2v5H9v-2h3z",
};

export class Viewport {
    /**
     * @param {() => void} onZoom
     * @param {(square: Square) => string} describe
     */
    constructor(onZoom, describe) {
        this.onZoom = onZoom;
        this.describe = describe;
        this.size = { width: 1, height: 1 };
        this.squarePixels = ZOOM.legible;
        this.isZoomChosen = false;
        this.isPressed = false;

        /** @type {Square[]} */
        this.interest = [];

        /** @type {Square | undefined} */
        this.cursor = undefined;

        /** @type {Tool} */
        this.tool = {};

        this.layers = svg("g");
        this.marker = svg("rect", { class: "cursor", width: 1, height: 1, visibility: "hidden" });
        this.picture = svg("svg", { class: "map", "aria-hidden": "true" }, this.layers, this.marker);
        this.rulers = [html("div", { class: "ruler across" }), html("div", { class: "ruler down" })];
        this.readout = html("output", { id: "square" });
        this.element = html(
            "div",
            { id: "map", class: "viewport", tabindex: 0, role: "application", "aria-label": "The map" },
            html("div", { class: "sheet" }, html("div", { class: "ruler corner" }), this.rulers, this.picture),
        );
        this.bar = html(
            "div",
            { class: "map-bar" },
            pictureButton("zoom-out", "Zoom out", ZOOM_ICONS.out, () => this.zoomBy(1 / ZOOM.step)),
            pictureButton("zoom-in", "Zoom in", ZOOM_ICONS.in, () => this.zoomBy(ZOOM.step)),
            pictureButton("zoom-whole", "Show the whole map", ZOOM_ICONS.whole, () => this.zoomToWhole()),
            this.readout,
        );
        this.listen();
    }

    listen() {
        const { picture, element } = this;

        picture.addEventListener("pointermove", (event) => this.pointAt(this.squareUnder(event)));
        picture.addEventListener("pointerdown", (event) => this.press(event));
        picture.addEventListener(
            "pointerup",
            (event) => this.isPressed && this.tool.release?.(this.squareUnder(event)),
        );
        picture.addEventListener("pointercancel", () => this.tool.cancel?.());
        element.addEventListener("keydown", (event) => this.takeKey(event) && event.preventDefault());

        // The bar is as wide as the map may be, and zooming does not change its size.
        new ResizeObserver(() => this.refit()).observe(this.bar);
    }

    /** @param {Tool} tool */
    use(tool) {
        this.tool = tool;
        this.picture.classList.toggle("drags", Boolean(tool.drags));
    }

    /**
     * A finger cannot hover, so its first tap on a square only points at it.
     * @param {PointerEvent} event
     */
    press(event) {
        const square = this.squareUnder(event);
        const isNew = square.x !== this.cursor?.x || square.y !== this.cursor?.y;

        this.isPressed = event.button === 0 && !(event.pointerType === "touch" && isNew && !this.tool.drags);
        this.pointAt(square);

        if (this.isPressed) {
            this.picture.setPointerCapture(event.pointerId);
            this.tool.press?.(square);
        }
    }

    /** @param {KeyboardEvent} event */
    takeKey({ key, ctrlKey, metaKey, altKey }) {
        const at = this.cursor ?? this.interest[0] ?? { x: 0, y: 0 };

        if (ctrlKey || metaKey || altKey) {
            return false;
        }

        if (key in ARROWS) {
            this.moveCursor(this.heldToMap(at.x + ARROWS[key][0], at.y + ARROWS[key][1]));
        } else if (key === "Enter" || key === " ") {
            this.tool.press?.(at);
            this.tool.release?.(at);
        } else if (key === "Escape") {
            this.tool.cancel?.();
        } else if (["+", "=", "-"].includes(key)) {
            this.zoomBy(key === "-" ? 1 / ZOOM.step : ZOOM.step);
        } else {
            return false;
        }

        return true;
    }

    /**
     * @param {number} x
     * @param {number} y
     */
    heldToMap(x, y) {
        return { x: clamp(Math.floor(x), 0, this.size.width - 1), y: clamp(Math.floor(y), 0, this.size.height - 1) };
    }

    /** @param {PointerEvent} event */
    squareUnder({ clientX, clientY }) {
        const { left, top } = this.picture.getBoundingClientRect();

        return this.heldToMap((clientX - left) / this.squarePixels, (clientY - top) / this.squarePixels);
    }

    /** @param {Square} square */
    pointAt(square) {
        if (square.x !== this.cursor?.x || square.y !== this.cursor?.y) {
            this.cursor = square;
            this.showCursor();
            this.tool.point?.(square);
        }
    }

    /** @param {Square} square */
    moveCursor(square) {
        this.pointAt(square);
        this.reveal([square]);
    }

    showCursor() {
        const { cursor } = this;

        this.marker.setAttribute("visibility", cursor ? "visible" : "hidden");
        this.marker.setAttribute("transform", `translate(${cursor?.x ?? 0} ${cursor?.y ?? 0})`);
        this.readout.textContent = cursor ? `[${cursor.x}, ${cursor.y}] ${this.describe(cursor)}` : "";
    }

    /**
     * Takes another map, and fits it, or as much of it as holds these squares.
     * @param {{width: number, height: number}} size
     * @param {Square[]} interest
     */
    open({ width, height }, interest) {
        this.size = { width, height };
        this.interest = interest;
        this.isZoomChosen = false;
        this.cursor = undefined;
        this.picture.setAttribute("viewBox", `0 0 ${width} ${height}`);
        this.refit();
    }

    /** @param {{width: number, height: number}} squares */
    pixelsToFit({ width, height }) {
        const room = [this.bar.clientWidth, innerHeight * SHARE_OF_SCREEN].map((pixels) => pixels - RULER_PIXELS - 4);

        return Math.min(room[0] / width, room[1] / height, ZOOM.usualMost);
    }

    refit() {
        const box = boundsOf(this.interest.map(({ x, y }) => [x, y]));
        const busy = { width: box.width + 4 * SQUARES_AROUND, height: box.height + 4 * SQUARES_AROUND };
        const whole = this.pixelsToFit(this.size);
        const part = this.interest.length > 0 ? Math.max(this.pixelsToFit(busy), ZOOM.legible) : ZOOM.legible;

        if (!this.isZoomChosen) {
            this.setZoom(Math.floor(whole >= ZOOM.legible ? whole : part));
            this.reveal(this.interest);
        }
    }

    /** @param {number} factor */
    zoomBy(factor) {
        const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.element;
        const middle = [scrollLeft + clientWidth / 2, scrollTop + clientHeight / 2].map((at) => at / this.squarePixels);

        this.isZoomChosen = true;
        this.setZoom(this.squarePixels * factor);
        this.centerOn(middle[0], middle[1]);
    }

    zoomToWhole() {
        this.isZoomChosen = true;
        this.setZoom(this.pixelsToFit(this.size));
    }

    /** @param {number} pixels */
    setZoom(pixels) {
        this.squarePixels = clamp(pixels, ZOOM.least, ZOOM.most);
        this.picture.setAttribute("width", String(this.size.width * this.squarePixels));
        this.picture.setAttribute("height", String(this.size.height * this.squarePixels));
        this.picture.classList.toggle("distant", this.squarePixels < ZOOM.legible);
        this.rulers[0].replaceChildren(...this.ticks(this.size.width, "left"));
        this.rulers[1].replaceChildren(...this.ticks(this.size.height, "top"));
        this.onZoom();
    }

    /**
     * @param {number} length
     * @param {"left" | "top"} edge
     */
    ticks(length, edge) {
        const step = TICK_STEPS.find((squares) => squares * this.squarePixels >= TICK_PIXELS) ?? length;
        const numbers = Array.from({ length: Math.ceil(length / step) }, (_, index) => index * step);

        return numbers.map((number) =>
            html("span", { style: `${edge}: ${(number + 0.5) * this.squarePixels}px` }, number),
        );
    }

    /**
     * @param {number} x
     * @param {number} y
     */
    centerOn(x, y) {
        const { element, squarePixels } = this;

        element.scrollLeft = x * squarePixels - (element.clientWidth - RULER_PIXELS) / 2;
        element.scrollTop = y * squarePixels - (element.clientHeight - RULER_PIXELS) / 2;
    }

    /**
     * Scrolls to these squares, unless they show already. If they do not all fit, the first matters most.
     * @param {Square[]} squares
     */
    reveal(squares) {
        const { element, squarePixels } = this;
        const [left, top] = [element.scrollLeft / squarePixels, element.scrollTop / squarePixels];
        const [width, height] = [element.clientWidth, element.clientHeight].map(
            (pixels) => (pixels - RULER_PIXELS) / squarePixels,
        );
        const shows = (/** @type {Square} */ { x, y }) =>
            x >= left && y >= top && x + 1 <= left + width && y + 1 <= top + height;
        const box = boundsOf(squares.map(({ x, y }) => [x + 0.5, y + 0.5]));

        if (!squares.every(shows)) {
            this.centerOn(
                box.width + 1 <= width ? box.left + box.width / 2 : squares[0].x + 0.5,
                box.height + 1 <= height ? box.top + box.height / 2 : squares[0].y + 0.5,
            );
        }
    }
}
