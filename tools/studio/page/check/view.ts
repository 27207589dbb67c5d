// Tests, simulations, sweeps and solving. A result stays until its check is run again.
import { html, refill } from "drawing/dom.mjs";
import { Settings } from "drawing/settings.mjs";
import { CATALOG } from "../catalog";
import { button } from "../controls";
import type { Version } from "../engine/call";
import type { Studio, View } from "../view";
import "./check.css";
import { SIMULATING } from "./simulate";
import { SOLVING } from "./solve";
import { SWEEPING } from "./sweep";
import { type Check, Task } from "./task";
import { TESTING } from "./tests";

const CHECKS: readonly Check[] = [TESTING, SIMULATING, SWEEPING, SOLVING];

export class CheckView implements View {
    private readonly top = html("div");
    private readonly slot = html("div");
    readonly element: HTMLElement = html("div", { class: "checking" }, this.top, this.slot);
    private readonly tasks = new Map<Check, Task>();

    constructor(private readonly studio: Studio) {}

    async show(version: Version, signal: AbortSignal): Promise<void> {
        const settings = new Settings(this.studio.address, () => this.studio.redraw());
        const catalog = await this.studio.engine.ask(CATALOG, version, {}, signal);
        const check = settings.choice("check", CHECKS);
        const task = this.tasks.get(check) ?? new Task(this.studio, check);
        const tabs = CHECKS.map((one) =>
            button(`check-${one.id}`, one.name, () => settings.change({ check: one.id }), one === check),
        );

        this.tasks.set(check, task);
        task.show(settings, catalog, version);
        refill(this.top, html("div", { class: "toolbar" }, html("div", { class: "actions" }, tabs)), settings.notes());

        if (this.slot.firstChild !== task.element) {
            this.slot.replaceChildren(task.element);
        }
    }
}
