// What simulating and sweeping share: the runs that are asked for, and the tally that comes back.
import { spaced } from "drawing/dom.mjs";
import { fixed } from "drawing/numbers.mjs";
import type { Settings } from "drawing/settings.mjs";
import { type Catalog, type SceneEntry, usualScene } from "../catalog";
import { field } from "../controls";
import type { Run } from "../view";

export interface Estimate {
    readonly rate: number;
    readonly interval: readonly [number, number];
    readonly result?: string;

    /** The first that came to it. */
    readonly seed?: number;
}

type Counts = Readonly<Record<string, Readonly<Record<string, number>>>>;

/** As `ricasso simulate` gives it. */
export interface Tally {
    readonly outcomes: Readonly<Record<string, Estimate>>;
    readonly no_outcome: Readonly<Record<string, Estimate>>;
    readonly counts: {
        readonly runs: number;
        readonly beats: Readonly<Record<string, number>>;
        readonly units: Counts;
        readonly techniques: Counts;
        readonly parts: Readonly<Record<string, Counts>>;
    };
}

export interface Ending extends Estimate {
    readonly id: string;
    readonly name: string;
}

export interface Runs {
    readonly scene: string;
    readonly runs: string;
    readonly beats: string;
}

const USUAL = { runs: "1000", beats: "1000" };

export function lackOfScenes({ scenes }: Catalog): string | undefined {
    return scenes.length === 0 ? "There is no scene yet. Write one under 'scenes:'." : undefined;
}

export function chosenScene(settings: Settings, catalog: Catalog): SceneEntry {
    return settings.choice("scene", catalog.scenes, usualScene(catalog));
}

/** Play shows the same scene, so its orders go. */
export function sceneMenu(settings: Settings, catalog: Catalog): HTMLElement {
    return settings.menu("scene", "Scene", catalog.scenes, chosenScene(settings, catalog), [
        "player",
        "orders",
        "witness",
    ]);
}

export function runControls(settings: Settings, catalog: Catalog): HTMLElement[] {
    return [
        sceneMenu(settings, catalog),
        field(settings, "runs", "Runs", USUAL.runs),
        field(settings, "most-beats", "Most beats", USUAL.beats),
    ];
}

export function readRuns(settings: Settings, catalog: Catalog): Runs {
    return {
        scene: chosenScene(settings, catalog).id,
        runs: settings.text("runs", USUAL.runs),
        beats: settings.text("most-beats", USUAL.beats),
    };
}

/** One of them, as Play takes it. */
export function runOf({ scene, beats }: Runs, seed: number): Run {
    return { scene, beats, seed: String(seed), "one-scene": "true" };
}

/** Every outcome, and the other endings that came about. */
export function endingsOf({ outcomes, no_outcome }: Tally): Ending[] {
    const others = Object.entries(no_outcome).filter(([, estimate]) => estimate.rate > 0);

    return [...Object.entries(outcomes), ...others].map(([id, estimate]) => ({ ...estimate, id, name: spaced(id) }));
}

export function meanLength({ counts }: Tally): number {
    return Object.entries(counts.beats).reduce((sum, [beat, runs]) => sum + Number(beat) * runs, 0) / counts.runs;
}

export function percent(rate: number): string {
    return `${fixed(100 * rate, 1)}%`;
}
