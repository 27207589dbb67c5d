// The odds of an order as a scene starts, with its modifiers, arcs and cover: `ricasso odds --scene`.
import { type Choice, commandLine, html } from "drawing/dom.mjs";
import type { Settings } from "drawing/settings.mjs";
import { type Catalog, usualScene } from "../catalog";
import { choicesOf, optionsOf } from "../controls";
import type { Version } from "../engine/call";
import { orRefusal } from "../engine/engine";
import { drawForecast } from "../forecast";
import type { Studio } from "../view";
import { sentenceOf } from "../words";
import { FORECAST_AT_START } from "./calls";

const NEAREST = { id: "", name: "the nearest" };

export async function drawSceneOdds(
    studio: Studio,
    settings: Settings,
    catalog: Catalog,
    version: Version,
    signal: AbortSignal,
): Promise<HTMLElement> {
    const scenes = catalog.scenes.filter((one) => one.units.length > 0);

    if (scenes.length === 0 || catalog.techniques.length === 0) {
        return html("p", { class: "note" }, "Odds need a body with a stance, or a scene with units and a technique.");
    }

    const scene = settings.choice("odds-scene", scenes, usualScene(catalog));
    const units = choicesOf(scene.units);
    const menus = [settings.menu("odds-scene", "Scene", scenes, scene, ["unit", "target"])];
    const choose = (name: string, label: string, choices: readonly Choice[], usual?: string): string | undefined => {
        const chosen = settings.choice(name, choices, usual);

        menus.push(settings.menu(name, label, choices, chosen));
        return chosen.id || undefined;
    };
    const question = {
        scene: scene.id,
        unit: choose("unit", "Unit", units),
        attack: choose("use", "Uses", catalog.techniques, catalog.techniques.find((one) => one.attacks)?.id),
        target: choose("target", "On", [NEAREST, ...units]),
    };
    const forecast = await orRefusal(studio.engine.ask(FORECAST_AT_START, version, question, signal));

    return html(
        "section",
        { class: "card" },
        html("div", { class: "controls" }, menus),
        forecast instanceof Error ? html("p", { class: "no-target" }, sentenceOf(forecast)) : drawForecast(forecast),
        commandLine([studio.command("odds"), ...optionsOf(question)]),
    );
}
