// A scene played back: the map, its controls, the units and the story.
import { report } from "./data.mjs";
import { address, chosenFrom, commandLine, html, menu, remember, svg } from "./dom.mjs";
import { clamp } from "./geometry.mjs";
import { SceneMap } from "./map.mjs";
import { stageAt } from "./tape.mjs";

const FRAME_MILLISECONDS = 550;
const COMPASS = ["", "north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest"];
const RESULTS = {
    victory: "Victory",
    defeat: "Defeat",
    draw: "Draw",
    timeout: "No outcome",
    error: "Stopped by an error",
    over: "Over",
};
const ICONS = {
    start: "M3 3h2v10H3zM13 3v10L6 8z",
    back: "M11 3v10L4 8z",
    forward: "M5 3v10l7-5z",
    end: "M11 3h2v10h-2zM3 3v10l7-5z",
};

function describeResult(scene) {
    if (scene.result === "cut") {
        return "Cut short";
    }

    return `${RESULTS[scene.result]} at beat ${scene.lastBeat}${scene.outcome ? `: ${scene.outcome}` : ""}`;
}

function hasTurn(unit, { turn }) {
    return turn !== undefined && (turn.unit > 0 ? unit.number === turn.unit : unit.team === turn.name);
}

function drawUnitRow(unit, map, frame) {
    const facing = unit.facing > 0 ? `, facing ${COMPASS[unit.facing]}` : "";
    const doing = unit.technique ? [`readying ${unit.technique}`] : [];
    const notes = [unit.shape && `as ${unit.shape}`, unit.state, unit.statuses, ...doing].filter(Boolean);
    const belongings = [unit.attributes, unit.equipment].filter(Boolean);
    const standing = hasTurn(unit, frame) ? "acting" : "";

    return html(
        "li",
        { class: unit.onStage ? standing : "offstage", "data-unit": unit.id },
        map.icon(unit),
        html("b", {}, unit.name),
        html("small", { class: "place" }, unit.onStage ? `(${unit.x}, ${unit.y})${facing}` : "offstage"),
        html("small", { class: "health" }, unit.mostHealth > 0 ? `${unit.health}/${unit.mostHealth}` : ""),
        html("span", { class: "notes" }, notes.join(", ")),
        html("span", { class: "belongings" }, belongings.join(" · ")),
    );
}

function readFrame(frame, leg, indexInLeg) {
    const turn = frame.turn && { unit: frame.turn[0], name: report.phrases[frame.turn[1]] };

    return { ...frame, turn, leg, indexInLeg };
}

/** The frames of all the scenes that the replay goes through. */
function framesOf(scene) {
    const frames = scene.legs.flatMap((leg) => leg.frames.map((frame, index) => readFrame(frame, leg, index)));

    if (frames.length > 0) {
        frames.at(-1).lines = [...frames.at(-1).lines, ...scene.ending];
    }

    return frames;
}

/** In a scene with turns, a beat has several frames. `turn` counts them from 1, and 0 means the last. */
function findFrame(frames, beat, turn) {
    const last = frames.filter((frame) => frame.beat <= beat).length - 1;
    const first = frames.findIndex((frame) => frame.beat === beat);

    return turn > 0 && first >= 0 ? Math.min(first + Math.floor(turn) - 1, last) : last;
}

function drawBeat(frame, onChoose) {
    const lines = frame.lines.map((place) => report.phrases[place]);

    return html(
        "li",
        { click: onChoose, hidden: lines.length === 0 },
        html("span", { class: "beat" }, frame.beat),
        html(
            "div",
            {},
            lines.map((line) => html("p", {}, line)),
        ),
    );
}

class Replay {
    constructor(scene, frames) {
        this.scene = scene;
        this.frames = frames;
        this.lastBeat = scene.result === "cut" ? frames.at(-1).beat : scene.lastBeat;
        this.index = 0;
        this.timer = undefined;
        this.map = undefined;
        this.board = html("div", { class: "board" });
        this.caption = html("div");
        this.beats = frames.map((frame, index) => drawBeat(frame, () => this.stopAt(index)));
        this.story = html("ol", { id: "story", class: "scroller", tabindex: 0, "aria-label": "The story" }, this.beats);
        this.roster = html("ul", { id: "units", class: "scroller", tabindex: 0, "aria-label": "The units" });
        this.clock = html("span", { id: "clock" });
        this.whoseTurn = html("span", { id: "turn" });
        this.playButton = html("button", { id: "play", click: () => this.togglePlay() }, "Play");
        this.scrubber = html("input", {
            id: "scrubber",
            type: "range",
            max: frames.length - 1,
            "aria-label": "Beat",
            input: () => this.stopAt(Number(this.scrubber.value)),
        });
    }

    showLeg(leg) {
        const map = new SceneMap(leg);
        const reframe = (event) => {
            map.isWhole = event.target.checked;
            this.show(this.index);
        };
        const whole = html("label", {}, html("input", { type: "checkbox", change: reframe }), " whole map");

        this.map = map;
        this.board.replaceChildren(map.element);
        this.caption.replaceChildren(
            html("div", { class: "legend" }, html("b", {}, leg.name), map.legend(), map.isLarge && whole),
        );
    }

    show(index) {
        this.index = clamp(index, 0, this.frames.length - 1);

        const frame = this.frames[this.index];
        const stage = stageAt(frame.leg, frame.indexInLeg);
        const tenses = ["past", "now", "future"];

        if (this.map?.scene !== frame.leg) {
            this.showLeg(frame.leg);
        }

        this.map.show(stage, frame);
        this.roster.replaceChildren(...stage.units.map((unit) => drawUnitRow(unit, this.map, frame)));
        this.scrubber.value = this.index;
        this.whoseTurn.textContent = frame.turn ? `Turn: ${frame.turn.name}` : "";
        this.scrubber.setAttribute("aria-valuetext", `beat ${frame.beat} ${this.whoseTurn.textContent}`.trim());
        this.clock.textContent = `Beat ${frame.beat} of ${this.lastBeat}`;
        this.beats.forEach((item, place) => (item.className = tenses[Math.sign(place - this.index) + 1]));

        if (!this.beats[this.index].hidden) {
            this.story.scrollTop = this.beats[this.index].offsetTop - this.story.clientHeight / 3;
        }
    }

    stop() {
        clearInterval(this.timer);
        this.timer = undefined;
        this.playButton.textContent = "Play";
    }

    stopAt(index) {
        this.stop();
        this.show(index);

        const { beat } = this.frames[this.index];
        const isLast = this.frames[this.index + 1]?.beat !== beat;

        remember({ beat, turn: isLast ? 0 : this.index - this.frames.findIndex((frame) => frame.beat === beat) + 1 });
    }

    advance() {
        const isWatched = this.story.offsetParent !== null;

        if (!isWatched) {
            this.stop();
        } else if (this.index + 2 >= this.frames.length) {
            this.stopAt(this.index + 1);
        } else {
            this.show(this.index + 1);
        }
    }

    togglePlay() {
        if (this.timer !== undefined) {
            this.stopAt(this.index);
            return;
        }

        this.show(this.index + 1 < this.frames.length ? this.index : 0);
        this.playButton.textContent = "Pause";
        this.timer = setInterval(() => this.advance(), FRAME_MILLISECONDS);
    }

    button(id, label, where) {
        const icon = svg("svg", { viewBox: "0 0 16 16", "aria-hidden": "true" }, svg("path", { d: ICONS[id] }));

        return html("button", { id, title: label, "aria-label": label, click: () => this.stopAt(where()) }, icon);
    }

    drawTransport() {
        return html(
            "div",
            { class: "transport" },
            this.playButton,
            this.button("start", "To the start", () => 0),
            this.button("back", "Step back", () => this.index - 1),
            this.button("forward", "Step forward", () => this.index + 1),
            this.button("end", "To the end", () => Infinity),
            this.scrubber,
            this.clock,
        );
    }

    draw() {
        const { scene } = this;
        const options = [`--scene ${scene.id}`, `--seed ${report.seed}`, `--beats ${report.beats}`];
        const cut = `The replay stops at beat ${this.lastBeat}. For all of it, give report --scene ${scene.id}.`;

        return [
            html(
                "section",
                { class: "card stage" },
                this.drawTransport(),
                scene.result === "cut" && html("p", { class: "omission" }, cut),
                this.board,
                this.caption,
                commandLine(["ricasso run INPUT...", ...options]),
            ),
            html(
                "section",
                { class: "card account" },
                html("h2", {}, "Units", this.whoseTurn),
                this.roster,
                html("h2", {}, "Story"),
                this.story,
            ),
        ];
    }
}

export function replayView() {
    const peopled = report.scenes.find((scene) => scene.legs[0]?.frames[0]?.units.length > 0);
    const opening = chosenFrom(report.scenes, address.get("scene") ?? peopled?.id);
    const result = html("p", { id: "result" });
    const theater = html("div", { class: "theater" });

    function showScene(scene, beat, turn) {
        const frames = framesOf(scene);

        result.textContent = describeResult(scene);
        result.className = scene.result;

        if (frames.length === 0) {
            theater.replaceChildren(
                html("p", { class: "omission" }, `For its replay, give report --scene ${scene.id}.`),
            );
            return;
        }

        const replay = new Replay(scene, frames);

        theater.replaceChildren(...replay.draw());
        replay.show(findFrame(frames, beat, turn));

        // The story can only be scrolled once it is on the page.
        requestAnimationFrame(() => replay.show(replay.index));
    }

    function chooseScene(id) {
        remember({ scene: id, beat: 0, turn: 0 });
        showScene(chosenFrom(report.scenes, id), 0, 0);
    }

    showScene(opening, Number(address.get("beat")), Number(address.get("turn")));
    return [
        html("div", { class: "toolbar" }, menu("scene", "Scene", report.scenes, opening.id, chooseScene), result),
        theater,
    ];
}
