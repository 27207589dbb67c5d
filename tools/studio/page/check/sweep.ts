// The same runs at each value of one number. A row is drawn as soon as it is whole.
import { commandLine, html } from "drawing/dom.mjs";
import { fixed } from "drawing/numbers.mjs";
import { field, optionsOf, table } from "../controls";
import { jsonCall } from "../engine/call";
import type { Studio } from "../view";
import { titled } from "./charts";
import {
    type Ending,
    type Runs,
    type Tally,
    endingsOf,
    lackOfScenes,
    meanLength,
    percent,
    readRuns,
    runControls,
    runOf,
} from "./runs";
import type { Check } from "./task";

interface Row extends Tally {
    readonly path: string;
    readonly value: string;
}

const SWEEP = jsonCall<Runs & { sweep: string }, null>("sweep");
const EXAMPLE = "creatures.orc.health=20..40:5";

/** Outcomes with one result have one hue, so each after the first is paler. */
function shadeOf(ending: Ending, all: readonly Ending[]): Record<string, string> {
    const rank = all.filter((other) => other.result === ending.result).findIndex((other) => other.id === ending.id);

    return { "data-result": ending.result ?? "none", "data-shade": String(rank % 3) };
}

function drawStack(studio: Studio, asked: Runs, row: Row, all: readonly Ending[]): HTMLElement {
    const stretches = endingsOf(row).map((ending) => {
        const { seed } = ending;
        const label = `${ending.name} ${percent(ending.rate)}: watch seed ${seed}`;
        const click = (): void => studio.showRun({ ...runOf(asked, seed ?? 1), set: `${row.path}=${row.value}` });

        return (
            seed !== undefined &&
            html("button", {
                ...shadeOf(ending, all),
                style: `flex: ${ending.rate}`,
                title: label,
                "aria-label": label,
                click,
            })
        );
    });

    return html("li", {}, html("span", {}, row.value), html("div", { class: "stack" }, stretches));
}

function drawRows(studio: Studio, asked: Runs, rows: readonly Row[]): HTMLElement[] {
    const all = [...new Map(rows.flatMap(endingsOf).map((ending) => [ending.id, ending])).values()];
    const legend = all.map((ending) =>
        html("span", {}, html("i", { class: "swatch", ...shadeOf(ending, all) }), ending.name),
    );
    const figures = rows.map((row) => {
        const rates = new Map(endingsOf(row).map(({ id, rate }) => [id, rate]));

        return [row.value, ...all.map(({ id }) => percent(rates.get(id) ?? 0)), fixed(meanLength(row), 1)];
    });

    return [
        titled(
            "How the runs ended at each value",
            html(
                "ul",
                { class: "stacks" },
                rows.map((row) => drawStack(studio, asked, row, all)),
            ),
            html("div", { class: "legend" }, legend, "Click a stretch to watch one of its runs."),
        ),
        html(
            "section",
            { class: "card swept" },
            table(["Value", ...all.map((ending) => ending.name), "Beats"], figures),
        ),
    ];
}

export const SWEEPING: Check = {
    id: "sweep",
    name: "Sweep",
    counts: "runs",
    lack: lackOfScenes,

    controls(settings, catalog) {
        const knob = field(settings, "sweep", "A number, and its range", "", EXAMPLE);

        knob.classList.add("long");
        return [...runControls(settings, catalog), knob];
    },

    async run(studio, settings, catalog, ask, show) {
        const asked = readRuns(settings, catalog);
        const sweep = settings.text("sweep", "");
        const options = optionsOf({ scene: asked.scene, seeds: `1..${asked.runs}`, beats: asked.beats, sweep });
        const rows: Row[] = [];

        await ask(SWEEP, { ...asked, sweep }, (row: Row) => {
            rows.push(row);
            show(drawRows(studio, asked, rows), commandLine([studio.command("simulate"), ...options]));
        });
    },
};
