// What an order would do. ../module/forecast.c writes it.
import { html, spaced } from "drawing/dom.mjs";
import { fixed, spellChance, spellChange } from "drawing/numbers.mjs";
import type { Square } from "drawing/scene/tape.mjs";
import { totals } from "./controls";

const PARTS_SHOWN = 4;

/** How a blow ends, as `odds` gives it. */
export interface Preview {
    readonly missed: number;
    readonly blocked: number;
    readonly no_target: number;
    readonly hit: number;
    readonly wounds: number;
    readonly disables: number;
    readonly damage: number;
}

interface Blow {
    readonly attacker: string;
    readonly target: string;
    readonly arc: string;
    readonly cover: string;
    readonly parts: readonly { readonly name: string; readonly chance: number }[];
}

interface Fate {
    readonly felled: number;
    readonly health: number;
    readonly most_lost: number;
}

export interface Forecast {
    readonly odds: {
        readonly exact: boolean;
        readonly cut_short: boolean;
        readonly blows: readonly (Preview & { readonly dealt: number })[];
        readonly units: readonly Fate[];
    };
    readonly from: Square;
    readonly to: Square;
    readonly endsThere: number;

    /** These go with the lists of `odds`. */
    readonly blows: readonly Blow[];
    readonly names: readonly string[];
}

export function drawPreview(preview: Preview): HTMLElement {
    return totals({
        hit: spellChance(preview.hit),
        blocked: spellChance(preview.blocked),
        missed: spellChance(preview.missed),
        "no target": preview.no_target > 0 && spellChance(preview.no_target),
        wounds: spellChance(preview.wounds),
        disables: spellChance(preview.disables),
        "mean damage": fixed(preview.damage, 2),
    });
}

function drawBlow({ attacker, target, arc, cover, parts }: Blow, odds: Preview & { dealt: number }): HTMLElement {
    const likeliest = parts.filter((part) => part.chance > 0).sort((one, other) => other.chance - one.chance);
    const landings = likeliest.slice(0, PARTS_SHOWN).map(({ name, chance }) => `${name} ${spellChance(chance)}`);
    const how = [arc && `from the ${spaced(arc)}`, cover, odds.dealt < 1 && `${spellChance(odds.dealt)} of the time`];

    return html(
        "div",
        { class: "blow" },
        html("p", {}, html("b", {}, `${attacker} strikes at ${target} `), how.filter(Boolean).join(", ")),
        drawPreview(odds),
        landings.length > 0 && html("p", {}, html("small", {}, `Lands on: ${landings.join(", ")}`)),
    );
}

function drawFate(name: string, { felled, health, most_lost }: Fate): HTMLElement {
    const worst = most_lost > 0 && ` and −${most_lost} at worst`;

    return html(
        "p",
        { class: "fate" },
        html("b", {}, name),
        `: health ${spellChange(health) || "±0"} on average`,
        worst,
        felled > 0 && html("b", {}, `; falls ${spellChance(felled)}`),
    );
}

export function drawForecast({ odds, from, to, endsThere, blows, names }: Forecast): HTMLElement {
    const moves = from.x !== to.x || from.y !== to.y || endsThere < 1;
    const chance = endsThere < 1 ? `, ${spellChance(endsThere)} of the time` : "";

    return html(
        "div",
        { class: "forecast" },
        moves && html("p", {}, `Ends at [${to.x}, ${to.y}]${chance}.`),
        odds.units.map((fate, index) => drawFate(names[index], fate)),
        odds.units.length === 0 && html("p", {}, "No one's health changes."),
        blows.map((blow, index) => drawBlow(blow, odds.blows[index])),
        odds.cut_short && html("small", {}, "There is more than this. "),
        !odds.exact && html("small", {}, "These figures are from a sample."),
    );
}
