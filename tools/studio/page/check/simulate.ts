// Many runs of one scene. The charts fill in as they are played.
import { type Child, commandLine, html, spaced } from "drawing/dom.mjs";
import { fixed } from "drawing/numbers.mjs";
import { optionsOf, table } from "../controls";
import { jsonCall } from "../engine/call";
import type { Studio } from "../view";
import { counted } from "../words";
import { barChart, histogram, titled } from "./charts";
import {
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

const SIMULATE = jsonCall<Runs, Tally>("simulate");
const PARTS_CHARTED = 10;

function drawEndings(studio: Studio, asked: Runs, tally: Tally): HTMLElement {
    const bars = endingsOf(tally).map(({ seed, ...ending }) => ({
        ...ending,
        share: ending.rate,
        figure: percent(ending.rate),
        action:
            seed !== undefined &&
            html("button", { class: "link", click: () => studio.showRun(runOf(asked, seed)) }, `seed ${seed}`),
    }));

    return titled(`How ${counted(tally.counts.runs, "run")} ended, with 95% intervals`, barChart(bars));
}

function drawUnits({ counts }: Tally): HTMLElement {
    const rows = Object.entries(counts.units).map(([id, unit]) => [
        spaced(id),
        unit.appeared > 0 ? percent(unit.survived / unit.appeared) : "–",
        ...[unit.damage_dealt, unit.damage_taken].map((sum) => fixed(sum / counts.runs, 1)),
        fixed(unit.kills / counts.runs, 2),
    ]);

    return titled("In a run, on average", table(["Unit", "Survives", "Deals", "Takes", "Kills"], rows));
}

function drawTechniques({ counts }: Tally): HTMLElement {
    const commonestFirst = Object.entries(counts.techniques).sort(([, one], [, other]) => other.uses - one.uses);
    const rows = commonestFirst.map(([id, { uses, strikes, hits, damage, kills }]) => [
        spaced(id),
        fixed(uses / counts.runs, 1),
        strikes > 0 ? percent(hits / strikes) : "",
        strikes > 0 ? fixed(damage / counts.runs, 1) : "",
        strikes > 0 ? fixed(kills / counts.runs, 2) : "",
    ]);

    return titled("Techniques in a run", table(["Technique", "Uses", "Hits", "Damage", "Kills"], rows));
}

function drawParts({ counts }: Tally): Child {
    return Object.entries(counts.parts).map(([body, parts]) => {
        const struck = Object.entries(parts).sort(([, one], [, other]) => other.hits - one.hits);
        const hits = struck.reduce((sum, [, part]) => sum + part.hits, 0);
        const bars = struck.slice(0, PARTS_CHARTED).map(([id, part]) => ({
            id,
            name: spaced(id),
            share: part.hits / hits,
            figure: percent(part.hits / hits),
        }));

        return hits > 0 && titled(`Where most blows landed: ${spaced(body)}`, barChart(bars));
    });
}

export const SIMULATING: Check = {
    id: "simulate",
    name: "Simulate",
    counts: "runs",
    lack: lackOfScenes,
    controls: runControls,

    async run(studio, settings, catalog, ask, show) {
        const asked = readRuns(settings, catalog);
        const draw = (tally: Tally): void =>
            show(
                drawEndings(studio, asked, tally),
                titled(
                    `Length: ${fixed(meanLength(tally), 1)} beats on average`,
                    histogram(tally.counts.beats, "beats"),
                ),
                drawUnits(tally),
                drawTechniques(tally),
                drawParts(tally),
                commandLine([
                    studio.command("simulate"),
                    ...optionsOf({ scene: asked.scene, seeds: `1..${tally.counts.runs}`, beats: asked.beats }),
                ]),
            );

        draw(await ask(SIMULATE, asked, draw));
    },
};
