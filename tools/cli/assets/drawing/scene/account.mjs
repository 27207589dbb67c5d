// What is told beside a map: the units as they are, and the story, through which the arrow keys step.
import { html } from "../dom.mjs";
import { drawIcon } from "./pieces.mjs";

/**
 * @typedef {import("./tape.mjs").Frame} Frame
 * @typedef {import("./tape.mjs").Glossary} Glossary
 * @typedef {import("./tape.mjs").Unit} Unit
 */

const COMPASS = ["", "north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest"];
const TENSES = ["past", "now", "future"];

/**
 * @param {Unit} unit
 * @param {boolean} hasTurn
 * @param {number | undefined} fellAt
 */
function drawUnitRow(unit, hasTurn, fellAt) {
    const facing = unit.facing > 0 ? `, facing ${COMPASS[unit.facing]}` : "";
    const where = unit.onStage ? `(${unit.x}, ${unit.y})${facing}` : "offstage";
    const doing = unit.technique && `readying ${unit.technique}`;
    const notes = [unit.shape && `as ${unit.shape}`, unit.state, unit.statuses, doing].filter(Boolean);
    const standing = [!unit.onStage && "offstage", hasTurn && "acting", fellAt !== undefined && "fallen"];

    return html(
        "li",
        { class: standing.filter(Boolean).join(" "), "data-unit": unit.id },
        drawIcon(unit),
        html("b", {}, unit.name),
        html("small", { class: "place" }, fellAt === undefined ? where : `fell in beat ${fellAt}`),
        html("small", { class: "health" }, unit.mostHealth > 0 ? `${unit.health}/${unit.mostHealth}` : ""),
        html("span", { class: "notes" }, notes.join(", ")),
        html("span", { class: "belongings" }, [unit.attributes, unit.equipment].filter(Boolean).join(" · ")),
    );
}

export class Account {
    /** @param {(index: number) => void} onChoose */
    constructor(onChoose) {
        this.onChoose = onChoose;
        this.index = 0;

        /** @type {HTMLElement[]} */
        this.beats = [];
        this.whoseTurn = html("span", { id: "turn" });
        this.roster = html("ul", { id: "units", class: "scroller", tabindex: 0, "aria-label": "The units" });
        this.story = html("ol", {
            id: "story",
            class: "scroller",
            tabindex: 0,
            role: "listbox",
            "aria-label": "The story",
            keydown: (event) => this.takeKey(event),
        });
        this.element = html(
            "section",
            { class: "card account" },
            html("div", {}, html("h2", { class: "heading" }, "Units", this.whoseTurn), this.roster),
            html("div", {}, html("h2", { class: "heading" }, "Story"), this.story),
        );

        // It can only be scrolled once it is on the page.
        new ResizeObserver(() => this.scrollToNow()).observe(this.story);
    }

    /** @param {KeyboardEvent} event */
    takeKey(event) {
        const told = [...this.beats.keys()].filter((index) => !this.beats[index].hidden);

        /** @type {Record<string, number | undefined>} */
        const moves = {
            ArrowDown: told.find((index) => index > this.index),
            ArrowUp: told.findLast((index) => index < this.index),
            Home: told[0],
            End: told.at(-1),
        };

        if (event.key in moves) {
            event.preventDefault();
            this.onChoose(moves[event.key] ?? this.index);
        }
    }

    /**
     * @param {Frame[]} frames
     * @param {Glossary} glossary
     */
    tell(frames, glossary) {
        this.beats = frames.map(({ beat, lines, falls }, index) =>
            html(
                "li",
                { id: `told-${index}`, role: "option", hidden: lines.length === 0, click: () => this.onChoose(index) },
                html("span", { class: "beat" }, beat, falls && html("b", { title: "Someone falls" }, "✕")),
                html(
                    "div",
                    {},
                    lines.map((place) => html("p", {}, glossary.phrases[place])),
                ),
            ),
        );
        this.story.replaceChildren();
        this.beats.forEach((beat) => this.story.append(beat));
    }

    /**
     * @param {number} index
     * @param {Frame} frame
     * @param {import("./tape.mjs").Stage} stage
     * @param {Glossary} glossary
     */
    show(index, { turn }, { units, graves }, glossary) {
        const name = turn && glossary.phrases[turn[1]];
        const fellAt = new Map(graves.map((grave) => [grave.unit.number, grave.beat]));
        const hasTurn = (/** @type {Unit} */ unit) =>
            turn !== undefined && (turn[0] > 0 ? unit.number === turn[0] : unit.team === name);

        this.index = index;
        this.whoseTurn.textContent = turn ? `Turn: ${name}` : "";
        this.roster.replaceChildren(...units.map((unit) => drawUnitRow(unit, hasTurn(unit), fellAt.get(unit.number))));
        this.beats.forEach((item, place) => (item.className = TENSES[Math.sign(place - index) + 1]));
        this.story.setAttribute("aria-activedescendant", `told-${index}`);
        this.scrollToNow();
    }

    scrollToNow() {
        const latest = this.beats.findLast((item, place) => place <= this.index && !item.hidden);

        this.story.scrollTop = (latest?.offsetTop ?? 0) - this.story.clientHeight / 4;
    }
}
