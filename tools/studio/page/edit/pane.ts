// The editing side of the page: the choice of file, the editor and the list of problems.
import { html } from "drawing/dom.mjs";
import type { Place, Version } from "../engine/call";
import { nameFault } from "../keep/names";
import type { Project } from "../keep/project";
import { askName, askToDelete } from "../shell/dialog";
import type { Studio } from "../view";
import { Adviser } from "./advice";
import type { Findings } from "./calls";
import "./edit.css";
import { Editor } from "./editor";
import { Problems } from "./problems";

export class EditPane {
    readonly element: HTMLElement;
    readonly editor: Editor;
    private readonly problems = new Problems((place) => this.goTo(place));
    private readonly menu: HTMLSelectElement = html("select", {
        id: "file",
        "aria-label": "File",
        change: () => this.open(this.menu.value),
    });
    private found?: { readonly version: Version; readonly findings: Findings };
    private lastGood?: Version;

    constructor(
        private readonly studio: Studio,
        private readonly project: Project,
        start?: string,
    ) {
        const wanted = studio.address.get("file") ?? start;
        const button = (label: string, click: () => void) => {
            return html("button", { class: "button", "aria-label": `${label} file`, click }, label);
        };

        // A file with a mistake of syntax defines nothing, so the last good version is asked too.
        const versions = (): Version[] => [...new Set([project.version, this.lastGood ?? project.version])];

        this.editor = new Editor(project, (file) => new Adviser(studio, file, versions).extensions());
        this.element = html(
            "section",
            { class: "editing", "aria-label": "Editor" },
            html(
                "div",
                { class: "file-bar" },
                this.menu,
                button("New", () => this.askToAdd()),
                button("Rename", () => this.askToRename()),
                button("Delete", () => this.askToRemove()),
            ),
            this.editor.view.dom,
            this.problems.element,
        );

        if (wanted !== undefined && !project.names.includes(wanted)) {
            studio.notify(`The link asks for a file '${wanted}', and there is none.`);
        }

        this.open(project.names.find((name) => name === wanted) ?? project.names[0]);
    }

    /** Follows a change to the project. */
    update(): void {
        const { names } = this.project;

        this.editor.update();

        if (!names.includes(this.editor.file)) {
            this.open(names[0]);
        } else if (names.join("\n") !== [...this.menu.options].map((option) => option.value).join("\n")) {
            this.fillMenu();
        }
    }

    showFindings(version: Version, findings: Findings): void {
        this.found = { version, findings };
        this.lastGood = findings.errors === 0 ? version : this.lastGood;
        this.problems.show(findings);
        this.editor.underline(findings.diagnostics);
    }

    showFailure(message: string): void {
        this.found = undefined;
        this.problems.showFailure(message);
        this.editor.underline([]);
    }

    goTo(place: Place): void {
        if (this.project.names.includes(place.file)) {
            this.open(place.file);
            this.editor.select(place);
        }
    }

    close(): void {
        this.editor.view.destroy();
    }

    private open(file: string): void {
        this.editor.open(file);
        this.fillMenu();
        this.studio.address.set({ file });

        if (this.found?.version === this.project.version) {
            this.editor.underline(this.found.findings.diagnostics);
        }
    }

    private fillMenu(): void {
        this.menu.replaceChildren(...this.project.names.map((name) => html("option", { value: name }, name)));
        this.menu.value = this.editor.file;
    }

    private insistOnName(name: string, except?: string): void {
        const fault = nameFault(
            name,
            this.project.names.filter((other) => other !== except),
        );

        if (fault !== undefined) {
            throw new Error(fault);
        }
    }

    private askToAdd(): void {
        askName("New file", this.editor.file.replace(/[^/]*$/, "new.yaml"), (name) => {
            this.insistOnName(name);
            this.project.write({ name, text: "" });
            this.open(name);
            queueMicrotask(() => this.editor.view.focus());
        });
    }

    private askToRename(): void {
        const { file } = this.editor;

        askName("Rename the file", file, (name) => {
            this.insistOnName(name, file);

            if (name !== file) {
                this.project.move(file, name);
                this.open(name);
            }
        });
    }

    private askToRemove(): void {
        const { file } = this.editor;

        askToDelete(file, () => {
            if (this.project.names.length === 1) {
                throw new Error("a project needs at least one file");
            }

            this.project.remove(file);
        });
    }
}
