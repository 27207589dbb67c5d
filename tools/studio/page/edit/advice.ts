// Completion, help on hover, and going to a definition. The compiler says what may stand at each place.
import { type Completion, type CompletionContext, type CompletionResult } from "@codemirror/autocomplete";
import { autocompletion } from "@codemirror/autocomplete";
import type { EditorState, Extension } from "@codemirror/state";
import { EditorView, type Tooltip, activateHover, hoverTooltip, keymap } from "@codemirror/view";
import { html } from "drawing/dom.mjs";
import type { Version } from "../engine/call";
import type { Studio } from "../view";
import { ADVISE, type Inquiry, type Offer } from "./calls";

/** Help has `code` in backquotes. */
function prose(text: string): (HTMLElement | string)[] {
    return text.split("`").map((piece, index) => (index % 2 === 1 ? html("code", {}, piece) : piece));
}

export class Adviser {
    constructor(
        private readonly studio: Studio,
        private readonly file: string,
        private readonly versions: () => Version[],
    ) {}

    extensions(): Extension {
        const showHelp = (view: EditorView): boolean => {
            activateHover(view, view.state.selection.main.head, 1);
            return true;
        };
        const mousedown = (event: MouseEvent, view: EditorView): boolean => {
            const position = view.posAtCoords(event);

            return (event.ctrlKey || event.metaKey) && position !== null && this.follow(view.state, position);
        };

        return [
            autocompletion({ override: [(context) => this.complete(context)], icons: false }),
            hoverTooltip((view, position) => this.hover(view.state, position), { hideOnChange: true }),
            keymap.of([
                { key: "F12", run: ({ state }) => this.follow(state, state.selection.main.head) },
                { key: "F1", run: showHelp },
            ]),
            EditorView.domEventHandlers({ mousedown }),
        ];
    }

    /** If the worker fails, the list of problems says so, and there is just no advice. */
    private async ask(inquiry: Omit<Inquiry, "file">): Promise<Offer[]> {
        const asked = this.versions().map((version) =>
            this.studio.engine.ask(ADVISE, version, { ...inquiry, file: this.file }),
        );
        const offers = (await Promise.all(asked).catch(() => [])).flat();
        const latest = new Map(offers.toReversed().map((offer) => [`${offer.what} ${offer.word}`, offer]));

        return offers.filter((offer) => latest.get(`${offer.what} ${offer.word}`) === offer);
    }

    private async offersFor(state: EditorState, position: number): Promise<Offer[]> {
        const range = state.wordAt(position);

        if (range === null) {
            return [];
        }

        const offers = await this.ask({
            before: state.sliceDoc(0, range.from),
            word: state.sliceDoc(range.from, range.to),
        });
        const isKey = /^["']?\s*:/.test(state.sliceDoc(range.to, range.to + 3));

        return offers.toSorted(
            (one, other) => Number((other.what === "key") === isKey) - Number((one.what === "key") === isKey),
        );
    }

    private async complete(context: CompletionContext): Promise<CompletionResult | null> {
        const typed = context.matchBefore(/[a-z]\w*/);
        const from = typed?.from ?? context.pos;

        if (typed === null && !context.explicit) {
            return null;
        }

        const offers = await this.ask({ before: context.state.sliceDoc(0, from), start: typed?.text ?? "" });
        const hasColon = context.state.sliceDoc(context.pos, context.pos + 1) === ":";
        const options = offers.map((offer): Completion => ({
            label: offer.word,
            detail: offer.what === "key" || offer.what === "word" ? undefined : offer.what,
            apply: offer.what === "key" && !hasColon ? `${offer.word}: ` : offer.word,
            info: offer.what === "key" ? () => this.explain(offer) : undefined,
        }));

        // With nothing left to add, Enter should start a new line.
        return options.some((option) => option.apply === typed?.text) ? null : { from, options };
    }

    private explain({ word, what, help, takes, fallback, at }: Offer): HTMLElement {
        const link =
            at && html("button", { class: "link", click: () => this.studio.goTo(at) }, `${at.file}:${at.line}`);

        return html(
            "div",
            { class: "advice" },
            html("p", {}, html("b", {}, word), what !== "key" && ` ${what}`),
            help !== null && html("p", {}, prose(help)),
            takes !== undefined &&
                html("p", {}, html("small", {}, `Takes ${takes}.`, fallback ? ` By default, ${fallback}.` : "")),
            link !== null && html("p", {}, link, html("small", {}, " F12, or Ctrl and click")),
        );
    }

    private async hover(state: EditorState, position: number): Promise<Tooltip | null> {
        const offer = (await this.offersFor(state, position)).at(0);
        const range = state.wordAt(position);

        if (offer === undefined || offer.what === "word" || range === null) {
            return null;
        }

        return { pos: range.from, end: range.to, above: true, create: () => ({ dom: this.explain(offer) }) };
    }

    private follow(state: EditorState, position: number): boolean {
        void this.offersFor(state, position).then((offers) => {
            const place = offers.find((offer) => offer.at !== null)?.at;

            if (place) {
                this.studio.goTo(place);
            }
        });

        return true;
    }
}
