// What the odds ask. ../../module/odds.c answers.
import type { Body, Odds, Stance } from "drawing/body/odds.mjs";
import { type Place, jsonCall } from "../engine/call";
import type { Forecast, Preview } from "../forecast";

/** By the options of `ricasso odds`. */
export type Pose = Readonly<Record<string, string | readonly string[] | undefined>>;

export interface Factor {
    readonly name: string;
    readonly figure: number;
    readonly causes: readonly { readonly what: string; readonly value: string | null; readonly at: Place | null }[];
}

export interface Explanation {
    readonly at: Place;
    readonly band?: string;
    readonly factors: readonly Factor[];
}

export interface Answer {
    /** The command's own JSON. */
    readonly odds: {
        readonly blocked: number;
        readonly parts: Readonly<Record<string, number>>;
        readonly counts?: Readonly<Record<string, number>>;
        readonly gap?: number;
        readonly preview?: Preview;
        readonly angles?: Readonly<Record<string, { readonly gap: number; readonly open: readonly string[] }>>;
    };
    readonly hasTarget: boolean;
    readonly hasWeapon: boolean;
    readonly landed: number;
    readonly low: number;
    readonly mid: number;
    readonly high: number;
    readonly notes: readonly string[];
    readonly body: Body;
    readonly stance: Stance;
    readonly armor: string[][];
    readonly missing: boolean[];
    readonly explanation?: Explanation;
}

export const ODDS = jsonCall<Pose, Answer>("odds");
export const FORECAST_AT_START = jsonCall<Pose, Forecast>("forecast_at_start");

export function wearsArmor(pose: Pose): boolean {
    return (pose.armor?.length ?? 0) > 0;
}

export function oddsOf({ odds, body, stance, hasTarget, low, mid, high, armor, missing }: Answer, pose: Pose): Odds {
    return {
        body,
        stance,
        isFromBehind: pose.angle === "rear",
        hasTarget,
        totals: { low, mid, high, blocked: odds.blocked, gap: wearsArmor(pose) ? odds.gap : undefined },
        chances: body.parts.map((part) => odds.parts[part.id]),
        armor,
        missing,
    };
}
