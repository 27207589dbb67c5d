// The content's own tests, as `ricasso test` runs them.
import { commandLine, html } from "drawing/dom.mjs";
import { type NoRequest, type Place, jsonCall } from "../engine/call";
import type { Studio } from "../view";
import { counted } from "../words";
import type { Check } from "./task";

interface Failure extends Place {
    readonly message: string;
    readonly seed: number;
    readonly events: readonly { readonly beat: number; readonly text: string; readonly focus?: true }[];
}

interface Result {
    readonly test: string;
    readonly passed: boolean;
    readonly seeds: number;
    readonly failed_seeds: number;
    readonly failures: readonly Failure[];
}

interface Unreached extends Place {
    readonly id: string;
    readonly owner: string;
}

interface Suite {
    readonly passed: number;
    readonly failed: number;
    readonly tests: readonly Result[];
    readonly unreached: Readonly<Record<"triggers" | "outcomes", readonly Unreached[]>>;
}

const TEST = jsonCall<NoRequest, Suite>("test");

function drawFailure(studio: Studio, test: string, failure: Failure): HTMLElement {
    const { message, seed, events, file, line } = failure;
    const beat = (events.find((event) => event.focus) ?? events.at(-1))?.beat ?? 0;
    const watch = (): void => studio.showRun({ test, seed: String(seed), beat: String(beat) });

    return html(
        "div",
        { class: "failure" },
        html(
            "p",
            {},
            message,
            " ",
            html("button", { class: "link", click: () => studio.goTo(failure) }, `${file}:${line}`),
        ),
        html(
            "ol",
            {},
            events.map((event) => html("li", { value: event.beat, class: event.focus && "focus" }, event.text)),
        ),
        html("button", { class: "button", click: watch }, `Replay seed ${seed}`),
    );
}

function drawFailed(studio: Studio, { test, seeds, failed_seeds, failures }: Result): HTMLElement {
    const share = failed_seeds > 0 && html("small", {}, ` fails in ${failed_seeds} of ${counted(seeds, "seed")}`);

    return html(
        "section",
        { class: "card failed", "data-test": test },
        html("h3", {}, test, share),
        failures.map((failure) => drawFailure(studio, test, failure)),
    );
}

function drawPassed(studio: Studio, results: readonly Result[]): HTMLElement {
    const links = results.map(({ test }) => {
        const watch = (): void => studio.showRun({ test, seed: "1" });

        return html("li", { "data-test": test }, html("button", { class: "link", click: watch }, test));
    });

    return html(
        "section",
        { class: "card" },
        html("h3", { class: "heading" }, "Passed"),
        html("ul", { class: "names" }, links),
    );
}

function drawUnreached(studio: Studio, unreached: readonly Unreached[]): HTMLElement {
    const links = unreached.map((one) =>
        html("li", {}, html("button", { class: "link", click: () => studio.goTo(one) }, `${one.owner}/${one.id}`)),
    );

    return html(
        "section",
        { class: "card" },
        html("h3", { class: "heading" }, "Triggers and outcomes that no test reaches"),
        html("ul", { class: "names" }, links),
    );
}

export const TESTING: Check = {
    id: "tests",
    name: "Tests",
    counts: "tests",
    lack: ({ testCount }) => (testCount === 0 ? "There are no tests yet. Write some under 'tests:'." : undefined),
    controls: (_, { testCount }) => [html("span", {}, `The content has ${counted(testCount, "test")}.`)],

    async run(studio, _settings, _catalog, ask, show) {
        const { passed, failed, tests, unreached } = await ask(TEST, {});
        const missed = [...unreached.triggers, ...unreached.outcomes];

        show(
            html("h2", { id: "verdict", class: failed > 0 ? "bad" : "good" }, `${passed} passed, ${failed} failed`),
            tests.filter((result) => !result.passed).map((result) => drawFailed(studio, result)),
            missed.length > 0 && drawUnreached(studio, missed),
            passed > 0 &&
                drawPassed(
                    studio,
                    tests.filter((result) => result.passed),
                ),
            commandLine([studio.command("test")]),
        );
    },
};
