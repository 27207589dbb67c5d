// One open project at work. Each change is compiled; the editor gets what is wrong, and the stage what is good.
import { html, shellWord } from "drawing/dom.mjs";
import { DIAGNOSE } from "../edit/calls";
import { EditPane } from "../edit/pane";
import { whileBusy } from "../engine/busy";
import type { Place, Version } from "../engine/call";
import { Abandoned, Engine } from "../engine/engine";
import type { Project } from "../keep/project";
import type { Run, Studio, TextChange } from "../view";
import { counted, sentenceOf } from "../words";
import type { Address } from "./address";
import { Stage } from "./stage";

export class Workspace implements Studio {
    readonly element: HTMLElement;
    readonly engine: Engine;
    private readonly engines: Engine[] = [];
    private readonly editing: EditPane;
    private readonly stage: Stage;
    private compiling = new AbortController();
    private compiled?: Version;

    constructor(
        private readonly module: WebAssembly.Module,
        readonly project: Project,
        readonly address: Address,
        readonly notify: (message: string) => void,
        start?: string,
    ) {
        this.engine = this.newEngine();
        this.editing = new EditPane(this, project, start);
        this.stage = new Stage(this, this.editing.element);
        this.element = html("main", { class: "workspace" }, this.stage.tabs, this.editing.element, this.stage.element);
        this.update();
    }

    /** Follows a change to the project. */
    update(): void {
        if (this.project.version !== this.compiled) {
            this.compiled = this.project.version;
            this.compiling.abort();
            this.compiling = new AbortController();
            void whileBusy(this.compile(this.compiled, this.compiling.signal));
            this.editing.update();
        }
    }

    close(): void {
        this.stage.close();
        this.editing.close();
        this.address.close();
        this.engines.forEach((engine) => engine.stop());
        this.element.remove();
    }

    newEngine(options?: { isPatient: boolean }): Engine {
        const engine = new Engine(this.module, options?.isPatient);

        this.engines.push(engine);
        return engine;
    }

    command(name: string): string {
        return ["ricasso", name, ...this.project.inputs.map(shellWord)].join(" ");
    }

    redraw(): void {
        this.stage.draw();
    }

    edit(version: Version, file: string, changes: readonly TextChange[]): boolean {
        const text = version.files.find((one) => one.name === file)?.text;

        if (text === undefined || text !== this.project.textOf(file)) {
            return false;
        }

        this.editing.editor.change(file, changes);
        return true;
    }

    undo(file: string): void {
        this.editing.editor.undo(file);
    }

    redo(file: string): void {
        this.editing.editor.redo(file);
    }

    goTo(place: Place): void {
        this.stage.revealEditor();
        this.editing.goTo(place);
    }

    showRun(run: Run): void {
        this.stage.showRun(run);
    }

    private async compile(version: Version, signal: AbortSignal): Promise<void> {
        try {
            const findings = await this.engine.ask(DIAGNOSE, version, {}, signal);
            const error = findings.diagnostics.find((one) => one.severity === "error");

            if (error === undefined) {
                this.stage.present(version);
            } else {
                this.stage.hold({ text: `The content has ${counted(findings.errors, "error")}.`, at: error.at });
            }

            this.editing.showFindings(version, findings);
        } catch (error) {
            if (!(error instanceof Abandoned)) {
                this.stage.hold({ text: sentenceOf(error) });
                this.editing.showFailure(sentenceOf(error));
            }
        }
    }
}
