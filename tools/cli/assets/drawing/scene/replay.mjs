// A replay: its map, its controls and its account.
import { html, pictureButton } from "../dom.mjs";
import { clamp } from "../geometry.mjs";
import { Account } from "./account.mjs";
import { SceneMap } from "./map.mjs";
import { findFrame, framesOf, positionOfFrame, stageAt } from "./tape.mjs";

/**
 * @typedef {import("./tape.mjs").Journey} Journey
 * @typedef {import("./tape.mjs").Position} Position
 */

const FRAME_MILLISECONDS = 550;

/** @type {Record<string, string>} */
const RESULTS = {
    victory: "Victory",
    defeat: "Defeat",
    draw: "Draw",
    timeout: "No outcome",
    error: "Stopped by an error",
    over: "Over",
    stuck: "Locked up",
    paused: "Waiting for an order",
};

const TRANSPORT_ICONS = {
    start: "M3 3h2v10H3zM13 3v10L6 8z",
    back: "M11 3v10L4 8z",
    forward: "M5 3v10l7-5z",
    end: "M11 3h2v10h-2zM3 3v10l7-5z",
};

/** The settings that say which frame is shown. */
export const POSITION_SETTINGS = ["leg", "beat", "turn"];

/** @param {Journey} journey */
export function drawResult({ result, lastBeat, outcome }) {
    const text =
        result === "cut" ? "Cut short" : `${RESULTS[result]} at beat ${lastBeat}${outcome ? `: ${outcome}` : ""}`;

    return html("p", { id: "result", class: result }, text);
}

export class Replay {
    /**
     * @param {import("../address.mjs").Address} address which always has the frame that is shown
     * @param {() => void} onShow
     */
    constructor(address, onShow = () => {}) {
        this.address = address;
        this.onShow = onShow;
        this.index = 0;

        /** @type {import("./tape.mjs").Frame[]} */
        this.frames = [];

        /** @type {import("./tape.mjs").Glossary} */
        this.glossary = { phrases: [], terrain: {} };

        /** @type {ReturnType<typeof setInterval> | undefined} */
        this.timer = undefined;

        this.map = new SceneMap();
        this.account = new Account((index) => this.stopAt(index));
        this.clock = html("span", { id: "clock" });
        this.latest = html("p", { class: "latest", "aria-hidden": "true" });
        this.falls = html("div", { class: "falls", "aria-hidden": "true" });
        this.playButton = html(
            "button",
            { id: "play", class: "button primary", click: () => this.togglePlay() },
            "Play",
        );
        this.scrubber = html("input", {
            id: "scrubber",
            type: "range",
            "aria-label": "Beat",
            input: () => this.stopAt(Number(this.scrubber.value)),
        });

        this.map.viewport.element.after(this.latest);

        /** These two are for whoever shows the replay: one just above the map, and one at the foot. */
        this.above = html("div");
        this.below = html("div");
        this.element = html(
            "div",
            { class: "theater" },
            html("section", { class: "card arena" }, this.drawTransport(), this.above, this.map.element, this.below),
            this.account.element,
        );
    }

    drawTransport() {
        return html(
            "div",
            { class: "transport" },
            this.playButton,
            pictureButton("start", "To the start", TRANSPORT_ICONS.start, () => this.stopAt(0)),
            pictureButton("back", "Step back", TRANSPORT_ICONS.back, () => this.stopAt(this.index - 1)),
            pictureButton("forward", "Step forward", TRANSPORT_ICONS.forward, () => this.stopAt(this.index + 1)),
            pictureButton("end", "To the end", TRANSPORT_ICONS.end, () => this.stopAt(Infinity)),
            html("div", { class: "track" }, this.scrubber, this.falls),
            this.clock,
        );
    }

    get isAtEnd() {
        return this.index === this.frames.length - 1;
    }

    /**
     * Opens a replay that has frames, at the one that the address names unless another is given.
     * @param {Journey} journey
     * @param {import("./tape.mjs").Glossary} glossary
     * @param {Position} [position]
     */
    load(journey, glossary, position) {
        const [leg, beat, turn] = POSITION_SETTINGS.map((name) =>
            Math.max(parseInt(this.address.get(name) ?? "") || 0, 0),
        );
        const frames = framesOf(journey);
        const last = frames.length - 1;
        const ticks = frames.flatMap(({ falls }, index) =>
            falls ? html("i", { style: `left: ${(100 * index) / Math.max(last, 1)}%` }) : [],
        );

        this.frames = frames;
        this.glossary = glossary;
        this.scrubber.max = String(last);
        this.falls.replaceChildren(...ticks);
        this.account.tell(frames, glossary);
        this.show(findFrame(frames, position ?? { leg, beat, turn }));
    }

    /** @param {number} wanted */
    show(wanted) {
        const index = clamp(wanted, 0, this.frames.length - 1);
        const frame = this.frames[index];
        const stage = stageAt(frame, this.glossary);
        const { leg, beat, turn } = positionOfFrame(this.frames, index);

        this.map.show(frame, stage, this.glossary, index === this.index + 1);
        this.account.show(index, frame, stage, this.glossary);
        this.latest.textContent = frame.lines.map((place) => this.glossary.phrases[place]).join(" ");
        this.index = index;
        this.scrubber.value = String(index);
        this.scrubber.setAttribute("aria-valuetext", `beat ${beat} ${this.account.whoseTurn.textContent}`.trim());
        this.clock.textContent = `Beat ${beat} of ${this.frames[this.frames.length - 1].beat}`;
        this.address.set({ leg: String(leg), beat: String(beat), turn: String(turn) });
        this.onShow();
    }

    stop() {
        clearInterval(this.timer);
        this.timer = undefined;
        this.playButton.textContent = "Play";
    }

    /** @param {number} index */
    stopAt(index) {
        this.stop();
        this.show(index);
    }

    advance() {
        this.show(this.index + 1);

        if (this.isAtEnd) {
            this.stop();
        }
    }

    togglePlay() {
        if (this.timer !== undefined) {
            this.stop();
            return;
        }

        this.show(this.isAtEnd ? 0 : this.index);
        this.playButton.textContent = "Pause";
        this.timer = setInterval(() => this.advance(), FRAME_MILLISECONDS);
    }
}
