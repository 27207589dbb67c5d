// What Play asks. In ../../module, replay.c, orders.c and layout.c answer, and player.h says how an order is spelled.
import type { Choice } from "drawing/dom.mjs";
import type { Glossary, Journey, Square } from "drawing/scene/tape.mjs";
import { type Place, jsonCall } from "../engine/call";
import type { Forecast } from "../forecast";
import type { Run } from "../view";

export interface Game extends Omit<Run, "beat"> {
    readonly player?: string;
    readonly orders?: readonly string[];
}

export interface Option extends Choice {
    readonly isAimed: boolean;
    readonly refusal: string | null;
    readonly beats: number;
    readonly fatigue: number;
}

export interface Actor extends Choice {
    readonly number: number;
    readonly options: readonly Option[];
}

export interface Recording extends Journey, Glossary {
    /** How many of the orders were given, and why the next was not. */
    readonly given: number;
    readonly refusal: string | null;

    /** Those who wait for an order. */
    readonly actors: readonly Actor[];
}

export interface Aims {
    readonly targets: readonly Square[];
    readonly destinations: readonly Square[];
}

export interface Prospect extends Forecast {
    readonly order: string;
    readonly route: readonly Square[];
}

export interface Brush extends Choice {
    readonly glyph: string;
    readonly solid: boolean;

    /** It is no different from open ground. */
    readonly isPlain: boolean;
}

export interface Layout {
    readonly at: Place;
    readonly rows: readonly string[];
    readonly hasSize: boolean;
    readonly brushes: readonly Brush[];
}

export const REPLAY = jsonCall<Game, Recording>("replay");
export const AIMS = jsonCall<Game & { order: string }, Aims>("aims");
export const FORECAST = jsonCall<Game & { order: string }, Prospect>("forecast");
export const LAYOUT = jsonCall<{ scene: string }, Layout>("layout");
