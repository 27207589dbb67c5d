// What the content has, for menus. ../module/catalog.c answers.
import type { Part } from "drawing/body/odds.mjs";
import type { Choice } from "drawing/dom.mjs";
import { type NoRequest, jsonCall } from "./engine/call";

export interface BodyEntry extends Choice {
    readonly defaultStance: string | null;
    readonly stances: readonly string[];
}

export interface TechniqueEntry extends Choice {
    readonly attacks: boolean;
    readonly guards: boolean;
    readonly footwork: boolean;
}

export interface SceneEntry extends Choice {
    readonly units: readonly string[];
}

/** Each list is in the order of the pack's ids. */
export interface Catalog {
    readonly bodies: readonly BodyEntry[];
    readonly stances: readonly Choice[];
    readonly techniques: readonly TechniqueEntry[];
    readonly grips: readonly Choice[];
    readonly weapons: readonly Choice[];
    readonly armor: readonly Choice[];
    readonly teams: readonly Choice[];
    readonly scenes: readonly SceneEntry[];
    readonly angles: readonly string[];
    readonly compass: readonly string[];
    readonly testCount: number;
}

export const CATALOG = jsonCall<NoRequest, Catalog>("catalog");
export const PARTS = jsonCall<{ body: string }, { parts: Part[] }>("parts");

/** One with units is the best to open on. */
export function usualScene({ scenes }: Catalog): string | undefined {
    return scenes.find((scene) => scene.units.length > 1)?.id;
}
