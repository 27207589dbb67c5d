// The player's side of a run: choosing a technique and its aim, with a forecast before each order.
import { html, menu, refill } from "drawing/dom.mjs";
import type { Replay } from "drawing/scene/replay.mjs";
import type { Square, Unit } from "drawing/scene/tape.mjs";
import { button, choicesOf } from "../controls";
import { whileBusy } from "../engine/busy";
import type { Call, Version } from "../engine/call";
import { Abandoned, type Engine } from "../engine/engine";
import { drawForecast } from "../forecast";
import { counted, sentenceOf } from "../words";
import { AIMS, type Actor, type Aims, FORECAST, type Game, type Option, type Prospect, type Recording } from "./calls";
import { markRoute, markSquares } from "./overlay";

const NO_AIMS: Aims = { targets: [], destinations: [] };

export interface Situation {
    readonly version: Version;

    /** With only the orders that were given. */
    readonly game: Game & { readonly orders: readonly string[] };
    readonly recording: Recording;
    readonly compass: readonly string[];
}

function drawRefusals({ options }: Actor): HTMLElement | false {
    const refused = options.filter((option) => option.refusal !== null);
    const reasons = refused.map(({ name, refusal }) => html("li", {}, html("b", {}, name), `: ${refusal}`));
    const summary = html("summary", {}, `${counted(refused.length, "technique")} cannot be used now`);

    return refused.length > 0 && html("details", { class: "refused" }, summary, html("ul", {}, reasons));
}

export class Orders {
    private readonly choices = html("div");
    private readonly outlook = html("div", { class: "outlook", role: "status" });
    readonly panel: HTMLElement = html("div", { class: "orders" }, this.choices, this.outlook);

    private situation?: Situation;
    private actor?: Actor;
    private option?: Option;
    private aims = NO_AIMS;
    private aim?: Square;
    private facing = "";
    private prospect?: Prospect;
    private asking = new AbortController();

    constructor(
        private readonly engine: Engine,
        private readonly replay: Replay,
        private readonly setOrders: (orders: readonly string[]) => void,
    ) {}

    /** A player expects to go on with the same unit, if it may. */
    open(situation: Situation): void {
        const { actors } = situation.recording;

        this.situation = situation;
        this.chooseActor(actors.find((one) => one.id === this.actor?.id) ?? actors.at(0));
        this.replay.map.viewport.use({
            point: (square) => this.pointAt(square),
            release: (square) => this.releaseAt(square),
            cancel: () => this.chooseActor(this.actor),
        });
    }

    close(): void {
        this.asking.abort();
        this.situation = undefined;
    }

    /** Orders are for the present, so there are none while the replay shows the past. */
    draw(): void {
        if (this.situation === undefined) {
            return;
        }

        const { game, recording } = this.situation;
        const actor = this.replay.isAtEnd ? this.actor : undefined;
        const undo = button("undo-order", "Undo", () => this.setOrders(game.orders.slice(0, -1)));
        const restart = button("restart", "Start again", () => this.setOrders([]));
        const present =
            this.actor && !actor && button("present", "Back to the present", () => this.replay.stopAt(Infinity));
        const actors = recording.actors.map((one) =>
            button(`actor-${one.id}`, one.name, () => this.chooseActor(one), one === actor),
        );

        undo.disabled = restart.disabled = game.orders.length === 0;
        refill(
            this.choices,
            html("div", { class: "actions" }, undo, restart, present),
            actor && html("div", { class: "actions" }, html("b", {}, "Order for"), actors),
            actor && html("div", { class: "actions" }, this.drawOptions(actor)),
            actor && drawRefusals(actor),
        );
        this.outlook.hidden = actor === undefined || this.option === undefined;
        this.drawOverlay(actor);
    }

    private get unit(): Unit | undefined {
        return this.replay.map.shown?.stage.units.find((unit) => unit.number === this.actor?.number);
    }

    private drawOptions(actor: Actor): HTMLElement[] {
        const usable = actor.options.filter((option) => option.refusal === null);
        const options = usable.map((option) => {
            const choose = (): void => this.attempt(this.chooseOption(option));
            const made = button(`use-${option.id}`, option.name, choose, option === this.option);

            made.title = `${counted(option.beats, "beat")}, ${option.fatigue} fatigue`;
            return made;
        });

        return [
            button("wait", "Wait", () => this.give(actor.id)),
            button("auto", "As its behavior", () => this.give(`${actor.id}:*`)),
            ...options,
        ];
    }

    private drawOverlay(actor?: Actor): void {
        const { unit } = this;
        const route =
            this.prospect && this.prospect.route.length > 0 && markRoute([this.prospect.from, ...this.prospect.route]);

        refill(
            this.replay.map.overlay,
            actor &&
                unit && [
                    markSquares("destinations", this.aims.destinations),
                    markSquares("targets", this.aims.targets),
                    markSquares("actor", [unit], unit.size),
                    route,
                ],
        );
    }

    private chooseActor(actor?: Actor): void {
        this.asking.abort();
        this.actor = actor;
        this.option = this.prospect = this.aim = undefined;
        this.aims = NO_AIMS;
        this.facing = "";
        this.draw();
        this.replay.map.viewport.reveal(this.unit ? [this.unit] : []);
    }

    private async chooseOption(option: Option): Promise<void> {
        this.chooseActor(this.actor);
        this.option = option;
        this.outlook.replaceChildren();
        this.draw();

        if (option.isAimed) {
            this.aims = await this.ask(AIMS);
            this.aim = this.firstAim();
            this.replay.map.viewport.element.focus({ preventScroll: true });
        }

        if (this.aim !== undefined) {
            this.replay.map.viewport.cursor = this.aim;
            this.replay.map.viewport.showCursor();
        }

        await this.foresee();
    }

    /** The nearest of another team, or else the nearest. */
    private firstAim(): Square | undefined {
        const { unit } = this;
        const distance = ({ x, y }: Square): number => Math.hypot(x - (unit?.x ?? 0), y - (unit?.y ?? 0));
        const onStage = this.replay.map.shown?.stage.units.filter((one) => one.onStage) ?? [];
        const candidates: readonly Square[] = this.aims.targets.length > 0 ? this.aims.targets : onStage;
        const nearest = candidates.toSorted((one, other) => distance(one) - distance(other));

        return (
            nearest.find((square) => this.replay.map.unitAt(square)?.teamNumber !== unit?.teamNumber) ??
            nearest.at(0) ??
            unit
        );
    }

    private pointAt(square: Square): void {
        if (this.option?.isAimed && this.replay.isAtEnd) {
            this.aim = square;
            this.attempt(this.foresee());
        }
    }

    private releaseAt(square: Square): void {
        const number = this.replay.map.unitAt(square)?.number;
        const other = this.situation?.recording.actors.find((one) => one.number === number);

        if (this.option?.isAimed && this.replay.isAtEnd) {
            this.aim = square;
            this.attempt(this.foresee().then(() => this.prospect && this.give(this.prospect.order)));
        } else if (other !== undefined) {
            this.chooseActor(other);
        }
    }

    /** Asks about the order in hand, and gives up on any earlier question. */
    private ask<Answer>(call: Call<Game & { order: string }, Answer>): Promise<Answer> {
        const order = [this.actor?.id, this.option?.id, this.aim && `${this.aim.x},${this.aim.y}`, this.facing].join(
            ":",
        );

        this.asking.abort();
        this.asking = new AbortController();

        return this.situation
            ? this.engine.ask(call, this.situation.version, { ...this.situation.game, order }, this.asking.signal)
            : Promise.reject(new Abandoned());
    }

    private async foresee(): Promise<void> {
        const prospect = await this.ask(FORECAST);
        const facings = [{ id: "", name: "as it turns" }, ...choicesOf(this.situation?.compass ?? [])];
        const turn = (facing: string): void => {
            this.facing = facing;
            this.attempt(this.foresee());
        };
        const give = button("give", "Give the order", () => this.give(prospect.order));

        this.prospect = prospect;
        give.classList.add("primary");
        refill(
            this.outlook,
            html("div", { class: "actions" }, give, menu("facing", "Facing", facings, this.facing, turn)),
            drawForecast(prospect),
        );
        this.drawOverlay(this.actor);
    }

    private attempt(work: Promise<unknown>): void {
        void whileBusy(work).catch((error: Error) => {
            if (!(error instanceof Abandoned)) {
                this.prospect = undefined;
                refill(this.outlook, html("p", { class: "refusal" }, sentenceOf(error)));
                this.drawOverlay(this.actor);
            }
        });
    }

    /** A second click, before the run has caught up, gives nothing. */
    private give(order: string): void {
        const orders = this.situation?.game.orders;

        this.close();

        if (orders !== undefined) {
            this.setOrders([...orders, order]);
        }
    }
}
