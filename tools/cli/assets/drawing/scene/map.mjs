// A scene's map at one frame. One unit of length is one square.
import { html, spaced, svg } from "../dom.mjs";
import { Ground } from "./ground.mjs";
import { Labels } from "./labels.mjs";
import { boxOf, centerOf, drawBlows, drawGrave, drawHealth, drawIcon, drawStep } from "./pieces.mjs";
import { drawToken, gatherBlows } from "./pieces.mjs";
import { teamsOf } from "./tape.mjs";
import { Viewport } from "./viewport.mjs";

/**
 * @typedef {import("./tape.mjs").Frame} Frame
 * @typedef {import("./tape.mjs").Square} Square
 * @typedef {import("./tape.mjs").Stage} Stage
 * @typedef {import("./tape.mjs").Unit} Unit
 */

const MOST_NAMED_UNITS = 24;

/** @param {import("./tape.mjs").Area} area */
function drawArea({ x, y, width, height }) {
    return svg("rect", {
        class: "area",
        x: x + 0.06,
        y: y + 0.06,
        width: width - 0.12,
        height: height - 0.12,
        rx: 0.14,
    });
}

/**
 * Where something happens in a frame, the weightiest first.
 * @param {Frame} frame
 * @returns {Square[]}
 */
function squaresOfAction({ falls = [], strikes = [], steps = [] }) {
    return [
        ...falls.map(([, x, y]) => ({ x, y })),
        ...strikes.map(([, , , , x, y]) => ({ x, y })),
        ...steps.map(([, , , x, y]) => ({ x, y })),
    ];
}

export class SceneMap {
    constructor() {
        this.viewport = new Viewport(
            () => this.drawLabels(),
            (square) => this.unitAt(square)?.name ?? "",
        );
        this.legend = html("div", { class: "legend" });
        this.element = html("div", { class: "board" }, this.viewport.element, this.viewport.bar, this.legend);

        /** For a tool to draw on, under the units. */
        this.overlay = svg("g", { class: "overlay" });
        this.floor = svg("g");
        this.cast = svg("g");
        this.blows = svg("g");
        this.labels = svg("g");

        /** @type {Map<number, SVGGElement>} */
        this.pieces = new Map();

        /** @type {{frame: Frame, stage: Stage, ground: Ground} | undefined} */
        this.shown = undefined;
    }

    /** @param {Square} square */
    unitAt({ x, y }) {
        const covers = (/** @type {number} */ from, /** @type {number} */ size, /** @type {number} */ at) =>
            at >= from && at < from + size;

        return this.shown?.stage.units.find(
            (unit) => unit.onStage && covers(unit.x, unit.size, x) && covers(unit.y, unit.size, y),
        );
    }

    /** @param {number} number */
    sizeOf(number) {
        return this.shown?.stage.units.find((unit) => unit.number === number)?.size ?? 1;
    }

    /**
     * @param {Frame} frame
     * @param {Stage} stage
     * @param {import("./tape.mjs").Glossary} glossary
     * @param {boolean} isNext whether it follows the frame that was shown, so that those who walked can slide
     */
    show(frame, stage, glossary, isNext) {
        const { leg } = frame;
        const old = this.shown?.frame.leg;
        const ground = (old === leg && this.shown?.ground) || this.layGround(leg, glossary);
        const onStage = stage.units.filter((unit) => unit.onStage);

        this.shown = { frame, stage, ground };
        this.placePieces(frame, onStage, isNext && old === leg);
        this.drawMarks(frame, stage, ground);

        // The same scene, after an edit, keeps its zoom.
        if (old?.id !== leg.id || old.width !== leg.width || old.height !== leg.height) {
            this.viewport.open(leg, onStage);
        }

        this.drawLabels();
        this.viewport.showCursor();
        this.viewport.reveal(squaresOfAction(frame));
    }

    /**
     * @param {import("./tape.mjs").Leg} leg
     * @param {import("./tape.mjs").Glossary} glossary
     */
    layGround(leg, glossary) {
        const ground = new Ground(leg, glossary);
        const teams = teamsOf(leg, glossary).map((unit) => {
            const icon = drawIcon({ ...unit, glyph: " ", canAct: 1, hasFallen: 0 });

            return html("span", { class: "team" }, icon, unit.team || "no team");
        });

        this.pieces.clear();
        this.cast.replaceChildren();
        this.viewport.layers.replaceChildren(
            ground.element,
            this.floor,
            this.overlay,
            this.cast,
            this.blows,
            this.labels,
        );
        this.legend.replaceChildren(html("b", {}, leg.name), ...teams, ...ground.legend());
        return ground;
    }

    /**
     * A unit keeps its piece from frame to frame, so that it can slide.
     * @param {Frame} frame
     * @param {Unit[]} onStage
     * @param {boolean} mayWalk
     */
    placePieces({ steps = [] }, onStage, mayWalk) {
        const walked = new Map(steps.map(([number]) => [number, mayWalk]));

        steps.filter((step) => step.at(-1)).forEach(([number]) => walked.set(number, false));
        this.pieces.forEach((piece) => (piece.style.display = "none"));

        for (const unit of onStage) {
            const piece = this.pieces.get(unit.number) ?? this.cast.appendChild(svg("g", { class: "unit" }));
            const { x, y } = centerOf(unit);
            const health = unit.mostHealth > 0 && !unit.hasFallen && drawHealth(unit);

            this.pieces.set(unit.number, piece);
            piece.classList.toggle("walks", Boolean(walked.get(unit.number)));
            piece.dataset.unit = unit.id;
            piece.style.display = "";
            piece.style.transform = `translate(${x}px, ${y}px)`;
            piece.replaceChildren(
                svg("title", {}, [unit.name, unit.shape, unit.state, unit.statuses].filter(Boolean).join(", ")),
                svg("g", { transform: `scale(${unit.size})` }, health, drawToken(unit)),
            );
        }
    }

    /**
     * @param {Frame} frame
     * @param {Stage} stage
     * @param {Ground} ground
     */
    drawMarks({ leg, steps = [], strikes = [], falls = [] }, { units, changed, graves }, ground) {
        const present = new Set(units.filter((unit) => unit.onStage).map((unit) => unit.number));
        const gone = graves.filter((grave) => !present.has(grave.unit.number));
        const ways = steps.map((step) => drawStep(step, this.sizeOf(step[0])));
        const rings = falls.map(([number, x, y]) => {
            const size = this.sizeOf(number);

            return svg("circle", { class: "fall", cx: x + size / 2, cy: y + size / 2, r: size * 0.9 });
        });

        this.floor.replaceChildren(
            ...ground.draw(changed),
            ...leg.areas.map(drawArea),
            ...rings,
            ...gone.map(drawGrave),
            ...ways,
        );
        this.blows.replaceChildren(...gatherBlows(strikes, (number) => this.sizeOf(number)).map(drawBlows));
    }

    /** News is placed first, and then names. The state of one who cannot act says more than its name. */
    drawLabels() {
        if (this.shown === undefined) {
            return;
        }

        const { frame, stage } = this.shown;
        const onStage = stage.units.filter((unit) => unit.onStage);
        const labels = new Labels(frame.leg, this.viewport.squarePixels, onStage.map(boxOf));
        const fallen = stage.graves.filter(({ unit }) => frame.falls?.some(([number]) => number === unit.number));

        for (const { unit, x, y } of fallen) {
            labels.add(`${unit.name} falls`, "news hurt", boxOf({ x, y, size: unit.size }), [
                "below",
                "above",
                "right",
            ]);
        }

        for (const { at, words, isHurt } of gatherBlows(frame.strikes ?? [], (number) => this.sizeOf(number))) {
            labels.add(words.join(", "), isHurt ? "news hurt" : "news", boxOf(at), ["above", "right", "left", "below"]);
        }

        for (const unit of onStage.length <= MOST_NAMED_UNITS ? onStage.filter((one) => !one.hasFallen) : []) {
            const text = unit.canAct || unit.state === "" ? unit.name : unit.state;

            labels.add(text, "name", boxOf(unit), ["below", "above"]);
        }

        frame.leg.areas.forEach((area) => labels.add(spaced(area.id), "place", area, ["within", "below", "above"]));
        this.labels.replaceChildren(labels.element);
    }
}
