// A scene to watch, to play or to rearrange. It has a worker of its own, so that a long run never holds up the editor.
import { type Child, type Choice, commandLine, html, refill } from "drawing/dom.mjs";
import { POSITION_SETTINGS, Replay, drawResult } from "drawing/scene/replay.mjs";
import { teamsOf } from "drawing/scene/tape.mjs";
import { Settings } from "drawing/settings.mjs";
import { CATALOG, type Catalog, type SceneEntry, usualScene } from "../catalog";
import { button, field, optionsOf } from "../controls";
import type { Version } from "../engine/call";
import { type Engine, orRefusal } from "../engine/engine";
import type { Run, Studio, View } from "../view";
import { sentenceOf } from "../words";
import { Arranger } from "./arrange";
import { type Game, LAYOUT, REPLAY, type Recording } from "./calls";
import { Orders } from "./orders";
import "./play.css";

const WATCHING = { id: "", name: "Watch" };

/** What Check asks for beyond a scene and a seed. */
const BORROWED = ["test", "set", "one-scene", "witness"];

function cleared(names: readonly string[]): Record<string, undefined> {
    return Object.fromEntries(names.map((name) => [name, undefined]));
}

export class PlayView implements View {
    readonly element: HTMLElement;
    private readonly top = html("div");
    private readonly engine: Engine;
    private readonly replay: Replay;
    private readonly orders: Orders;
    private readonly arranger: Arranger;
    private teams: readonly Choice[] = [];

    constructor(private readonly studio: Studio) {
        this.engine = studio.newEngine();
        this.replay = new Replay(studio.address, () => this.orders.draw());
        this.arranger = new Arranger(studio, this.replay.map);
        this.orders = new Orders(this.engine, this.replay, (orders) => {
            studio.address.set({ orders: orders.join(" ") });
            studio.redraw();
        });
        this.element = html("div", { class: "playing" }, this.top, this.replay.element);
    }

    open(run: Run): void {
        this.studio.address.set({
            ...cleared([...BORROWED, ...POSITION_SETTINGS, "player", "orders", "arrange", "beats"]),
            ...run,
        });
    }

    hide(): void {
        this.replay.stop();
    }

    async show(version: Version, signal: AbortSignal): Promise<void> {
        const settings = new Settings(this.studio.address, () => this.studio.redraw());
        const catalog = await this.studio.engine.ask(CATALOG, version, {}, signal);

        if (catalog.scenes.length === 0) {
            this.replay.element.hidden = true;
            refill(
                this.top,
                html(
                    "p",
                    { class: "note" },
                    "There is no scene yet. Write one under ",
                    html("code", {}, "scenes:"),
                    ".",
                ),
            );
            return;
        }

        let scene = settings.choice("scene", catalog.scenes, usualScene(catalog));
        const player = settings.choice("player", [WATCHING, ...catalog.teams]);
        const game = this.readGame(settings, scene, player);
        const drawTop = (...status: Child[]): void =>
            refill(this.top, this.drawControls(settings, catalog, scene, player), settings.notes(), ...status);

        // The controls come first, so that there is a way out of a run that takes too long.
        drawTop(html("p", { class: "standing working" }, "Playing the scene…"));

        const recording = await orRefusal(this.engine.ask(REPLAY, version, game, signal));

        this.orders.close();
        this.replay.element.hidden = recording instanceof Error || !recording.legs.some((leg) => leg.frames.length > 0);

        if (recording instanceof Error) {
            drawTop(html("p", { class: "note bad", role: "alert" }, sentenceOf(recording)));
            return;
        }

        // A test has its own scene.
        scene = catalog.scenes.find((one) => game.test !== undefined && one.id === recording.legs.at(0)?.id) ?? scene;
        this.teams = recording.legs
            .flatMap((leg) => teamsOf(leg, recording))
            .map((unit) => catalog.teams[unit.teamNumber - 1]);
        drawTop(this.drawStanding(game, recording));

        if (!this.replay.element.hidden) {
            await this.drawRun(game, recording, { version, scene, catalog }, signal);
        }
    }

    private get isArranging(): boolean {
        return this.studio.address.get("arrange") !== undefined;
    }

    private readGame(settings: Settings, scene: SceneEntry, player: Choice): Game {
        const { address } = this.studio;
        const seed = settings.text("seed", "1");
        const borrowed = Object.fromEntries(BORROWED.map((name) => [name, address.get(name)]));

        if (this.isArranging) {
            return { scene: scene.id, seed, beats: "0", "one-scene": "true" };
        }

        const run = {
            scene: borrowed.test ? undefined : scene.id,
            seed,
            beats: address.get("beats") || undefined,
            ...borrowed,
        };

        return player.id === ""
            ? run
            : { ...run, player: player.id, orders: settings.text("orders", "").split(" ").filter(Boolean) };
    }

    private drawControls(settings: Settings, catalog: Catalog, scene: SceneEntry, player: Choice): HTMLElement {
        const fresh = [...BORROWED, ...POSITION_SETTINGS, "orders"];
        const sides = [
            WATCHING,
            ...catalog.teams.filter((team) => team === player || this.teams.some((one) => one?.id === team.id)),
        ];
        const arrange = (): void =>
            settings.change({
                ...cleared([...BORROWED, ...POSITION_SETTINGS]),
                arrange: this.isArranging ? undefined : "true",
            });

        return html(
            "div",
            { class: "toolbar run-settings" },
            settings.menu("scene", "Scene", catalog.scenes, scene, [...fresh, "player"]),
            settings.menu(
                "player",
                "Side",
                sides.map((side) => (side.id ? { ...side, group: "Take a side" } : side)),
                player,
                [...fresh, "arrange"],
            ),
            field(settings, "seed", "Seed", "1"),
            field(settings, "beats", "Beats", "", "usual"),
            button("arrange", "Edit the map", arrange, this.isArranging),
        );
    }

    private drawStanding(game: Game, recording: Recording): Child {
        const source = [game.test && `the test ${game.test}`, game.witness && "a witness of solve", game.set].filter(
            Boolean,
        );
        const refused = `Order ${recording.given + 1}, ${game.orders?.[recording.given]}, no longer fits: ${recording.refusal}.`;
        const untold = recording.ending.map((place) => recording.phrases[place]).join(" ");

        return [
            html(
                "div",
                { class: "standing" },
                !this.isArranging && drawResult(recording),
                source.length > 0 && `This is ${source.join(", ")}.`,
            ),
            recording.refusal !== null && html("p", { class: "note" }, refused),
            recording.result === "cut" &&
                html(
                    "p",
                    { class: "note" },
                    "The replay is too long to keep whole. The command under it plays all of it.",
                ),
            recording.result === "error" &&
                html(
                    "p",
                    { class: "note bad" },
                    untold || recording.phrases[recording.legs.at(-1)?.frames.at(-1)?.lines.at(-1) ?? 0],
                ),
        ];
    }

    private async drawRun(
        game: Game,
        recording: Recording,
        content: { version: Version; scene: SceneEntry; catalog: Catalog },
        signal: AbortSignal,
    ): Promise<void> {
        const { replay, orders, studio } = this;
        const { version, scene, catalog } = content;
        const { witness, player, orders: given, ...options } = game;

        replay.element.classList.toggle("arranging", this.isArranging);
        replay.element.classList.toggle("ordering", given !== undefined);
        replay.map.viewport.use({});
        replay.map.overlay.replaceChildren();
        replay.load(recording, recording, given && { beat: Infinity });

        if (this.isArranging) {
            this.arranger.open({
                version,
                scene,
                layout: await this.engine.ask(LAYOUT, version, { scene: scene.id }, signal),
            });
            this.furnish(this.arranger.panel);
        } else if (player !== undefined && given !== undefined) {
            orders.open({
                version,
                game: { ...game, orders: given.slice(0, recording.given) },
                recording,
                compass: catalog.compass,
            });
            this.furnish(undefined, orders.panel);
        } else {
            this.furnish(undefined, witness ? undefined : commandLine([studio.command("run"), ...optionsOf(options)]));
        }
    }

    /** A panel that is there already is left alone, so that it keeps the focus. */
    private furnish(above?: HTMLElement, below?: HTMLElement): void {
        for (const [slot, content] of [
            [this.replay.above, above],
            [this.replay.below, below],
        ] as const) {
            if (slot.firstChild !== content) {
                refill(slot, content);
            }
        }
    }
}
