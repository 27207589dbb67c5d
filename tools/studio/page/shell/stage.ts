// The tabs, and the view that they choose. It always shows the last version that had no errors, and says when that is
// no longer the text. On a narrow screen the editor is one of the tabs.
import { html } from "drawing/dom.mjs";
import { whileBusy } from "../engine/busy";
import type { Place, Version } from "../engine/call";
import { Abandoned } from "../engine/engine";
import type { Run, Studio, View } from "../view";
import { VIEWS } from "../views";
import { sentenceOf } from "../words";

/** shell.css has the same width. */
const NARROW = matchMedia("(width < 1000px)");
const EDIT = { id: "edit", name: "Edit" };

/** Why the picture is not of the text. */
interface Hindrance {
    readonly text: string;
    readonly at?: Place | null;
}

export class Stage {
    readonly tabs: HTMLElement;
    readonly element: HTMLElement = html("section", { class: "stage", "aria-label": "View" });
    private readonly warning = html("p", { class: "old-warning", role: "status" });
    private readonly views = new Map<string, View>();
    private readonly pictured = new Set<View>();
    private readonly listening = new AbortController();
    private drawing = new AbortController();

    private chosen: string;
    private isEditing: boolean;
    private onScreen?: View;
    private good?: Version;
    private contentFault?: Hindrance;
    private viewFault?: Hindrance;

    constructor(
        private readonly studio: Studio,
        private readonly editor: HTMLElement,
    ) {
        const wanted = studio.address.get("view");
        const tab = ({ id, name }: typeof EDIT) =>
            html("button", { id: `tab-${id}`, click: () => this.choose(id) }, name);

        this.chosen = (VIEWS.find((kind) => kind.id === wanted) ?? VIEWS[0]).id;
        this.isEditing = wanted === EDIT.id;
        this.tabs = html(
            "div",
            { class: "tab-bar" },
            html("nav", { "aria-label": "Views" }, [EDIT, ...VIEWS].map(tab)),
        );
        this.tabs.append(this.warning);

        if (wanted !== undefined && wanted !== this.chosen && !this.isEditing) {
            studio.notify(`The link asks for a view '${wanted}', and there is none.`);
        }

        NARROW.addEventListener("change", () => this.arrange(), { signal: this.listening.signal });
        this.arrange();
    }

    present(version: Version): void {
        this.good = version;
        this.contentFault = undefined;
        this.draw();
    }

    hold(fault: Hindrance): void {
        this.contentFault = fault;
        this.mark();
    }

    revealEditor(): void {
        if (NARROW.matches) {
            this.choose(EDIT.id);
        }
    }

    showRun(run: Run): void {
        this.viewOf("play")?.open?.(run);
        this.choose("play");
        this.tabs.querySelector<HTMLElement>("#tab-play")?.focus();
    }

    close(): void {
        this.listening.abort();
        this.drawing.abort();
        this.onScreen?.hide?.();
    }

    private choose(id: string): void {
        this.isEditing = id === EDIT.id;
        this.chosen = this.isEditing ? this.chosen : id;
        this.studio.address.set({ view: id });
        this.arrange();
    }

    private viewOf(id: string): View | undefined {
        const view = this.views.get(id) ?? VIEWS.find((kind) => kind.id === id)?.make(this.studio);

        if (view !== undefined) {
            this.views.set(id, view);
        }

        return view;
    }

    private arrange(): void {
        const current = NARROW.matches && this.isEditing ? EDIT.id : this.chosen;
        const view = this.viewOf(current);

        for (const tab of this.tabs.querySelectorAll("nav button")) {
            tab.setAttribute("aria-pressed", String(tab.id === `tab-${current}`));
        }

        this.editor.hidden = NARROW.matches && current !== EDIT.id;
        this.element.hidden = view === undefined;

        if (view !== this.onScreen) {
            this.onScreen?.hide?.();
            this.onScreen = view;
            this.viewFault = undefined;
            this.element.replaceChildren(view?.element ?? "");
        }

        this.draw();
    }

    draw(): void {
        this.drawing.abort();
        this.drawing = new AbortController();
        this.mark();

        if (this.onScreen !== undefined && this.good !== undefined) {
            void whileBusy(this.show(this.onScreen, this.good, this.drawing.signal));
        }
    }

    private async show(view: View, version: Version, signal: AbortSignal): Promise<void> {
        let fault: Hindrance | undefined;

        try {
            await view.show(version, signal);
            this.pictured.add(view);
        } catch (error) {
            fault = error instanceof Abandoned ? undefined : { text: sentenceOf(error) };
        }

        if (!signal.aborted) {
            this.viewFault = fault;
            this.element.dataset.version = String(version.id);
            this.mark();
        }
    }

    private mark(): void {
        const fault = this.onScreen && (this.contentFault ?? this.viewFault);
        const hasPicture = this.onScreen !== undefined && this.pictured.has(this.onScreen);
        const at = fault?.at;

        this.element.toggleAttribute("data-old", fault !== undefined);
        this.warning.replaceChildren();

        if (fault !== undefined) {
            this.warning.append(html("strong", {}, hasPicture ? "Old picture." : "No picture yet."), ` ${fault.text} `);
        }

        if (at) {
            this.warning.append(html("button", { class: "link", click: () => this.studio.goTo(at) }, "Show"));
        }
    }
}
