// The page's frame, and the choice of which project is open in it.
import { html } from "drawing/dom.mjs";
import { whileBusy } from "../engine/busy";
import { offerDownloads } from "../keep/download";
import { type Opener, offerProjects } from "../keep/library";
import { unpackLink } from "../keep/link";
import { type Example, type Keeping, Project } from "../keep/project";
import { offerLink } from "../keep/share";
import * as store from "../keep/store";
import { Address, type Source } from "./address";
import { Notices } from "./notices";
import { Workspace } from "./workspace";

const KEEPING_WORDS: Record<Keeping, string> = {
    untouched: "Edit to keep a copy",
    kept: "Kept in this browser",
    failed: "Not kept",
};

const NOT_KEPT = "Your edits are not being kept: this browser's storage is full or forbidden. Download the project.";

export class Shell implements Opener {
    readonly element: HTMLElement;
    private readonly title = html("span");
    private readonly keeping = html("span", { class: "keeping", role: "status" });
    private readonly notices = new Notices();
    private workspace!: Workspace;

    constructor(
        private readonly module: WebAssembly.Module,
        readonly examples: readonly Example[],
    ) {
        this.element = html("div", { class: "studio" }, this.makeBar(), this.notices.element);

        // A tab that was asleep may have missed the news.
        for (const event of ["storage", "focus", "pageshow"]) {
            addEventListener(event, () => this.workspace?.project.refresh());
        }

        addEventListener("hashchange", () => void whileBusy(this.followAddress()));
        addEventListener("beforeunload", (event) => {
            if (this.workspace?.project.keeping === "failed") {
                event.preventDefault();
            }
        });
    }

    get current(): Project {
        return this.workspace.project;
    }

    /** Opens what the address names. If that cannot be, it says why, and opens the user's last project. */
    async followAddress(): Promise<void> {
        const address = new Address(location.hash);
        const source = {
            project: address.get("project"),
            example: address.get("example"),
            share: address.get("share"),
        };

        try {
            await this.openSource(source, address);
        } catch (error) {
            await this.openSource({}, new Address());
            this.notices.add(`The link could not be opened: ${(error as Error).message}.`);
        }
    }

    open(project: Project, example?: Example): void {
        const view = this.workspace.address.get("view");
        const address = new Address(view === undefined ? "" : `view=${view}`);

        if (project !== this.current) {
            this.enter(project, address, { example: example?.id }, example?.start);
        }
    }

    private async openSource({ project, example, share }: Source, address: Address): Promise<void> {
        const id = project ?? (example === undefined ? store.lastId() : undefined);
        const draft = this.examples.find((one) => one.id === (example ?? this.examples[0].id));

        if (share !== undefined) {
            this.enter(Project.fromDraft(await unpackLink(share)), address, { share });
        } else if (id !== undefined && store.keptIds().includes(id)) {
            this.enter(Project.fromStore(id), address, {});
        } else if (id !== undefined) {
            throw new Error(
                "its project was deleted, or is kept in another browser. Share makes a link that holds one",
            );
        } else if (draft !== undefined) {
            this.enter(Project.fromDraft(draft), address, { example: draft.id }, draft.start);
        } else {
            throw new Error(`there is no example '${example}'`);
        }
    }

    private enter(project: Project, address: Address, source: Source, start?: string): void {
        const old = this.workspace as Workspace | undefined;

        if (
            old?.project.keeping === "failed" &&
            !confirm("This project's edits have not been kept. Leave it anyway?")
        ) {
            old.address.setSource({ project: old.project.id });
            return;
        }

        old?.close();
        this.notices.clear();
        address.setSource(project.id === undefined ? source : { project: project.id });

        this.workspace = new Workspace(this.module, project, address, (message) => this.notices.add(message), start);
        this.element.append(this.workspace.element);
        project.onFork = () => this.notices.add(`Another tab changed the same file, so this is now '${project.name}'.`);
        project.onChange = () => {
            this.workspace.update();
            this.describe();
        };

        if (project.id !== undefined) {
            store.noteLast(project.id);
        }

        this.describe();
    }

    private describe(): void {
        const { project, address } = this.workspace;

        if (project.id !== address.get("project")) {
            address.setSource({ project: project.id });
        }

        if (project.keeping === "failed" && this.keeping.dataset.keeping !== "failed") {
            this.notices.add(NOT_KEPT);
        }

        if (this.keeping.dataset.keeping !== project.keeping) {
            this.keeping.dataset.keeping = project.keeping;
            this.keeping.textContent = KEEPING_WORDS[project.keeping];
        }

        this.title.textContent = project.name;
        document.title = `${project.name} · Ricasso studio`;
    }

    private makeBar(): HTMLElement {
        const download = () => offerDownloads(this.current, this.workspace.engine);
        const share = () => offerLink(this.current, this.workspace.address);

        return html(
            "header",
            { class: "banner top-bar" },
            html("h1", {}, "Ricasso ", html("span", {}, "studio")),
            html(
                "button",
                { id: "projects", title: "Open another project", click: () => offerProjects(this) },
                this.title,
            ),
            this.keeping,
            html("button", { id: "download", click: download }, "Download"),
            html("button", { id: "share", click: share }, "Share"),
        );
    }
}
