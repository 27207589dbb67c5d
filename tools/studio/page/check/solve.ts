// Whether a scene can be won, or can lock up, as `ricasso solve` finds it.
import { commandLine, html, spaced } from "drawing/dom.mjs";
import { spellChance } from "drawing/numbers.mjs";
import { button, field, optionsOf } from "../controls";
import { jsonCall } from "../engine/call";
import { counted } from "../words";
import { barChart, titled } from "./charts";
import { chosenScene, lackOfScenes, sceneMenu } from "./runs";
import type { Check } from "./task";

interface Solution {
    readonly player: string | null;
    readonly complete: boolean;
    readonly states: number;
    readonly win: number;
    readonly win_at_most: number;
    readonly fewest_beats: number | null;
    readonly fewest_beats_proved: boolean;
    readonly stuck: boolean | null;
    readonly outcomes: Readonly<
        Record<string, { readonly result: string; readonly reachable: boolean | null; readonly chance: number }>
    >;
}

interface Answer {
    readonly solution: Solution;

    /** Witnesses. */
    readonly victory?: string;
    readonly lockUp?: string;
}

const SOLVE = jsonCall<{ scene: string; player?: string; beats: string; states: string }, Answer>("solve");
const SCRIPTED = { id: "", name: "no one" };
const USUAL = { beats: "100", states: "100000" };

/** 100% is not said of what is not certain. */
function spellOdds(chance: number): string {
    return chance > 0.99995 && chance < 1 - 1e-12 ? ">99.99%" : spellChance(chance);
}

function describeVictory({ player, complete, win, win_at_most }: Solution): string {
    const chance =
        complete || win === win_at_most ? spellOdds(win) : `between ${spellOdds(win)} and ${spellOdds(win_at_most)}`;

    return `${player === null ? "As scripted" : "With best play"}, the chance of a victory is ${chance}.`;
}

function describeSearch({ complete, states, fewest_beats, fewest_beats_proved, stuck }: Solution): string[] {
    const quickest = `The quickest${fewest_beats_proved ? "" : " that was found"} comes in beat ${fewest_beats}.`;
    const lockUp =
        stuck === null
            ? "No lock-up was found, but none was ruled out."
            : `The scene ${stuck ? "can" : "cannot"} lock up.`;
    const extent = `It looked at ${counted(states, "state")}, ${complete ? "which is all of them" : "and there are more"}.`;

    return [...(fewest_beats === null ? [] : [quickest]), lockUp, extent];
}

function drawOutcomes({ complete, outcomes }: Solution): HTMLElement {
    const bars = Object.entries(outcomes).map(([id, { result, reachable, chance }]) => {
        const standing = reachable === null ? "unknown" : `${reachable ? "" : "un"}reachable`;

        return {
            id,
            name: spaced(id),
            result,
            share: chance,
            figure: spellOdds(chance),
            action: html("small", {}, standing),
        };
    });

    return titled(
        complete ? "The chance of each outcome" : "The least that each outcome's chance can be",
        barChart(bars),
    );
}

export const SOLVING: Check = {
    id: "solve",
    name: "Solve",
    counts: "states",
    lack: lackOfScenes,

    controls(settings, catalog) {
        const sides = [SCRIPTED, ...catalog.teams];

        return [
            sceneMenu(settings, catalog),
            settings.menu("solver", "Player", sides, settings.choice("solver", sides)),
            field(settings, "within", "Within beats", USUAL.beats),
            field(settings, "states", "Most states", USUAL.states),
        ];
    },

    async run(studio, settings, catalog, ask, show) {
        const question = {
            scene: chosenScene(settings, catalog).id,
            player: settings.choice("solver", [SCRIPTED, ...catalog.teams]).id || undefined,
            beats: settings.text("within", USUAL.beats),
            states: settings.text("states", USUAL.states),
        };
        const { solution, victory, lockUp } = await ask(SOLVE, question);
        const watch = (id: string, label: string, witness?: string): HTMLElement | false =>
            witness !== undefined && button(id, label, () => studio.showRun({ scene: question.scene, witness }));

        show(
            html(
                "section",
                { class: "card" },
                html("h2", { id: "verdict" }, describeVictory(solution)),
                describeSearch(solution).map((sentence) => html("p", {}, sentence)),
                html(
                    "div",
                    { class: "actions" },
                    watch("watch-victory", "Watch that victory", victory),
                    watch("watch-lock-up", "Watch it lock up", lockUp),
                ),
            ),
            drawOutcomes(solution),
            commandLine([studio.command("solve"), ...optionsOf(question)]),
        );
    },
};
