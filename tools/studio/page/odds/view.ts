// The body, live, beside a pinned setting or a pinned version.
import { type Column, drawChanceTable, drawTotals, markPart, watchParts } from "drawing/body/chances.mjs";
import { drawFigure } from "drawing/body/figure.mjs";
import type { Part } from "drawing/body/odds.mjs";
import { scaleLegend } from "drawing/body/scale.mjs";
import { commandLine, html, refill } from "drawing/dom.mjs";
import { Settings } from "drawing/settings.mjs";
import { type BodyEntry, CATALOG, type Catalog, PARTS } from "../catalog";
import { button, optionsOf } from "../controls";
import type { Version } from "../engine/call";
import { orRefusal } from "../engine/engine";
import type { Studio, View } from "../view";
import { type Answer, ODDS, type Pose, oddsOf, wearsArmor } from "./calls";
import { drawExchange, drawExplanation, drawGaps } from "./details";
import { drawSceneOdds } from "./in_scene";
import "./odds.css";
import { readPoseControls } from "./pose";

const IN_A_SCENE = { id: "-", name: "An order in a scene…" };

interface Side extends Column {
    readonly pose: Pose;
    readonly answer: Answer | Error;
}

interface Drawn {
    readonly pins?: HTMLElement;
    readonly controls?: HTMLElement;
    readonly parts?: readonly Part[];
    readonly results: HTMLElement;
}

/** A pinned setting is kept in the address, as a query of its own. */
function spellPose(pose: Pose): string {
    const pairs = Object.entries(pose).flatMap(([name, value]) => [value ?? []].flat().map((item) => [name, item]));

    return String(new URLSearchParams(pairs));
}

function readPose(text: string): Pose {
    const pairs = new URLSearchParams(text);
    const isList = (name: string): boolean => name === "armor" || name === "missing";

    return Object.fromEntries([...pairs].map(([name, value]) => [name, isList(name) ? pairs.getAll(name) : value]));
}

/** How the real picks fell, as a column like the others. */
function drawnColumn({ answer, odds }: Side): Column[] {
    if (answer instanceof Error || answer.odds.counts === undefined || odds === undefined) {
        return [];
    }

    const { counts } = answer.odds;
    const chances = odds.body.parts.map((part) => counts[part.id] / Math.max(answer.landed, 1));

    return [{ heading: "Drawn", odds: { ...odds, chances } }];
}

export class OddsView implements View {
    private readonly top = html("div");
    private readonly results = html("div");
    readonly element: HTMLElement = html("div", { class: "odds" }, this.top, this.results);

    /** All that the controls were last drawn from. Most keystrokes change none of it, and menus are slow to lay out. */
    private controlsBasis = "";
    private shownVersion?: Version;
    private pinnedVersion?: Version;
    private isPicking = false;

    constructor(private readonly studio: Studio) {
        watchParts(this.element, (part) => {
            this.isPicking = true;
            studio.address.set({ part });
            studio.redraw();
        });
    }

    async show(version: Version, signal: AbortSignal): Promise<void> {
        const settings = new Settings(this.studio.address, () => this.studio.redraw());
        const catalog = await this.studio.engine.ask(CATALOG, version, {}, signal);
        const bodies = catalog.bodies.filter((one) => one.stances.length > 0);
        const fullest = bodies.toSorted((one, other) => other.stances.length - one.stances.length).at(0);
        const subjects = [...bodies, IN_A_SCENE];

        // This is no choice to remember, or the first body to be written would not be shown.
        const subject = fullest === undefined ? IN_A_SCENE : settings.choice("body", subjects, fullest.id);
        const body = bodies.find((one) => one === subject);
        const menu = settings.menu("body", "Body", subjects, subject, ["stance", "missing", "part"]);
        const { pins, controls, parts, results }: Drawn = body
            ? await this.drawPosed(settings, catalog, body, version, signal)
            : { results: await drawSceneOdds(this.studio, settings, catalog, version, signal) };
        const basis = JSON.stringify([catalog, parts, String(this.studio.address.values), this.pinnedVersion?.id]);

        if (basis !== this.controlsBasis) {
            menu.classList.add("subject");
            refill(this.top, html("div", { class: "toolbar" }, menu, pins), settings.notes(), controls);
        }

        this.controlsBasis = basis;
        this.shownVersion = version;
        refill(this.results, results);
        markPart(this.element, "picked", this.studio.address.get("part"));

        if (this.isPicking) {
            this.isPicking = false;
            this.element.querySelector(".explanation")?.scrollIntoView({ block: "nearest" });
        }
    }

    private async ask(heading: string, version: Version, pose: Pose, signal: AbortSignal): Promise<Side> {
        const request = { ...pose, explain: this.studio.address.get("part") };
        const answer = await orRefusal(this.studio.engine.ask(ODDS, version, request, signal));

        return { heading, pose, answer, odds: answer instanceof Error ? undefined : oddsOf(answer, pose) };
    }

    private async drawPosed(
        settings: Settings,
        catalog: Catalog,
        body: BodyEntry,
        version: Version,
        signal: AbortSignal,
    ): Promise<Drawn> {
        const { parts } = await this.studio.engine.ask(PARTS, version, { body: body.id }, signal);
        const { pose, element } = readPoseControls(settings, catalog, body, parts);
        const pin = this.studio.address.get("pin");
        const isPinned = pin !== undefined || this.pinnedVersion !== undefined;
        const now = await this.ask(isPinned ? "Now" : "Chance", version, pose, signal);
        const pinnedPose = pin === undefined ? pose : readPose(pin);
        const sides = isPinned
            ? [await this.ask("Pinned", this.pinnedVersion ?? version, pinnedPose, signal), now]
            : [now];
        const pinVersion = (): void => {
            this.pinnedVersion = this.pinnedVersion ? undefined : this.shownVersion;
            this.studio.redraw();
        };
        const pins = html(
            "div",
            { class: "actions" },
            button(
                "pin-setting",
                "Pin this setting",
                () => settings.change({ pin: pin ? undefined : spellPose(pose) }),
                pin !== undefined,
            ),
            button("pin-version", "Pin this version", pinVersion, this.pinnedVersion !== undefined),
        );
        const cards = [...sides.map((side) => this.drawSide(side, isPinned)), this.drawNumbers(settings, sides, now)];
        const results = html("div", { class: isPinned ? "results pinned" : "results" }, cards);

        return { pins, controls: element, parts, results };
    }

    private drawSide({ heading, pose, answer, odds }: Side, isPinned: boolean): HTMLElement {
        const isOld = heading === "Pinned" && this.pinnedVersion !== undefined;

        return html(
            "section",
            { class: "card", id: heading === "Pinned" ? "pinned" : "now" },
            isPinned && html("h2", { class: "heading" }, isOld ? "Pinned version" : heading),
            answer instanceof Error
                ? html("p", { class: "no-target" }, `Not possible: ${answer.message}`)
                : answer.notes.map((note) => html("p", { class: "note" }, `Note: ${note}.`)),
            odds && [drawFigure(odds), drawTotals(odds)],
            commandLine([this.studio.command("odds"), ...optionsOf(pose)]),
        );
    }

    private drawNumbers(settings: Settings, sides: Side[], now: Side): HTMLElement {
        const answer = now.answer instanceof Error ? undefined : now.answer;
        const parts = sides.flatMap((side) => side.odds?.body.parts ?? []);
        const columns = sides.length > 1 ? sides : [now, ...drawnColumn(now)];
        const region = {
            id: "chances",
            class: "scroller",
            tabindex: 0,
            role: "region",
            "aria-label": "The chance of each part",
        };
        const chances = html("div", region, drawChanceTable(parts, columns, sides.length > 1 ? "Change" : undefined));

        return html(
            "div",
            { class: "numbers" },
            answer && drawExplanation(this.studio, settings, answer, this.studio.address.get("part")),
            answer && drawExchange(answer),
            parts.length > 0 && html("section", { class: "card chances" }, chances, scaleLegend()),
            answer && wearsArmor(now.pose) && drawGaps(answer),
        );
    }
}
