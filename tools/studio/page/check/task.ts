// One long piece of work, with its progress and a way to stop it. Each has a worker, so several can run at once.
import { type Child, html, refill } from "drawing/dom.mjs";
import type { Settings } from "drawing/settings.mjs";
import type { Catalog } from "../catalog";
import { whileBusy } from "../engine/busy";
import { type Call, type Version, readJson } from "../engine/call";
import { Abandoned, type Engine } from "../engine/engine";
import type { Studio } from "../view";
import { sentenceOf } from "../words";

interface Progress<Partial> {
    readonly done: number;
    readonly of: number;
    readonly partial?: Partial;
}

/** Asks the module, and hands over what it has found so far. */
export type Asker = <Request, Answer, Partial = never>(
    call: Call<Request, Answer>,
    request: Request,
    onPartial?: (partial: Partial) => void,
) => Promise<Answer>;

export interface Check {
    readonly id: string;
    readonly name: string;

    /** What its progress counts. */
    readonly counts: string;

    /** Why the content has nothing for it, if it has not. */
    lack(catalog: Catalog): string | undefined;

    controls(settings: Settings, catalog: Catalog): HTMLElement[];
    run(
        studio: Studio,
        settings: Settings,
        catalog: Catalog,
        ask: Asker,
        show: (...result: Child[]) => void,
    ): Promise<void>;
}

export class Task {
    readonly element: HTMLElement;
    private readonly engine: Engine;
    private readonly controls = html("div", { class: "check-settings" });
    private readonly button = html("button", { id: "run", class: "button primary" }, "Run");
    private readonly meter = html("progress", { hidden: true, "aria-label": "Progress" });
    private readonly status = html("span", { id: "status" });
    private readonly staleness = html(
        "p",
        { class: "note", hidden: true },
        "The content has changed since this was run.",
    );
    private readonly result = html("div", { class: "findings" });
    private asked?: { readonly settings: Settings; readonly catalog: Catalog; readonly version: Version };
    private ran?: Version;
    private isRunning = false;

    constructor(
        private readonly studio: Studio,
        private readonly check: Check,
    ) {
        const submit = (event: Event): void => {
            event.preventDefault();

            if (this.isRunning) {
                this.engine.stop();
            } else {
                void whileBusy(this.run());
            }
        };

        this.engine = studio.newEngine({ isPatient: true });
        this.element = html(
            "div",
            {},
            html(
                "form",
                { class: "card", submit },
                this.controls,
                html("div", { class: "running" }, this.button, this.meter, this.status),
            ),
            this.staleness,
            this.result,
        );
    }

    show(settings: Settings, catalog: Catalog, version: Version): void {
        const lack = this.check.lack(catalog);

        this.asked = { settings, catalog, version };
        this.button.disabled = lack !== undefined && !this.isRunning;
        this.staleness.hidden = this.ran === undefined || this.ran === version;
        refill(this.controls, lack ?? this.check.controls(settings, catalog));
    }

    private setRunning(isRunning: boolean, status: string): void {
        this.isRunning = isRunning;
        this.button.textContent = isRunning ? "Stop" : "Run";
        this.meter.hidden = !isRunning;
        this.meter.removeAttribute("value");
        this.status.textContent = status;
    }

    private askerFor(version: Version): Asker {
        return (call, request, onPartial) =>
            this.engine.ask(call, version, request, undefined, (bytes) => {
                const { done, of, partial } = readJson<Progress<never>>(bytes);

                this.meter.value = done / of;
                this.status.textContent = `${done.toLocaleString("en")} of ${of.toLocaleString("en")} ${this.check.counts}`;

                if (partial !== undefined) {
                    onPartial?.(partial);
                }
            });
    }

    private async run(): Promise<void> {
        if (this.asked === undefined) {
            return;
        }

        const { settings, catalog, version } = this.asked;
        const started = performance.now();

        this.ran = version;
        this.staleness.hidden = true;
        this.result.replaceChildren();
        this.setRunning(true, "");

        try {
            await this.check.run(this.studio, settings, catalog, this.askerFor(version), (...result) =>
                refill(this.result, ...result),
            );
            this.setRunning(false, `Done in ${((performance.now() - started) / 1000).toFixed(1)} s`);
        } catch (error) {
            const reached = this.status.textContent;

            this.setRunning(false, error instanceof Abandoned ? `Stopped${reached ? ` at ${reached}` : ""}` : "");

            if (!(error instanceof Abandoned)) {
                this.result.prepend(html("p", { class: "note bad", role: "alert" }, sentenceOf(error)));
            }
        }
    }
}
