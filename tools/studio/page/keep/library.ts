// The dialog that lists the user's projects and the examples, and takes in their own files.
import { type Attributes, html } from "drawing/dom.mjs";
import { Dialog, askName, askToDelete } from "../shell/dialog";
import { inputOf } from "./names";
import { type Example, Project } from "./project";
import * as store from "./store";
import { admit, readChosen } from "./upload";

export interface Opener {
    readonly examples: readonly Example[];
    readonly current: Project;
    open(project: Project, example?: Example): void;
}

function chooser(dialog: Dialog, label: string, attributes: Attributes, take: (files: File[]) => Promise<void>) {
    const input = html("input", { type: "file", hidden: true, ...attributes });

    input.addEventListener("change", () => {
        const files = [...(input.files ?? [])];

        input.value = "";
        void dialog.attempt(() => take(files));
    });

    return [dialog.button(label, () => input.click()), input];
}

function ownFiles(dialog: Dialog, opener: Opener): HTMLElement {
    const start = async (chosen: File[]) => {
        const files = admit(await readChosen(chosen));
        const name = inputOf(chosen[0].webkitRelativePath) || chosen[0].name.replace(/\.\w+$/, "");
        const project = Project.fromDraft({ name, files });

        dialog.close();
        project.commit();
        opener.open(project);
    };
    const add = async (chosen: File[]) => {
        opener.current.write(...admit(await readChosen(chosen), opener.current.names));
        dialog.close();
    };

    return html(
        "div",
        { class: "actions" },
        chooser(dialog, "Open a folder", { id: "open-folder", webkitdirectory: true }, start),
        chooser(dialog, "Open files or a zip", { id: "open-files", multiple: true, accept: ".yaml,.yml,.zip" }, start),
        chooser(dialog, "Add a folder to this project", { id: "add-folder", webkitdirectory: true }, add),
    );
}

function keptProjects(dialog: Dialog, opener: Opener): HTMLElement {
    const list = html("ul", { class: "kept" });
    const projectOf = (id: string) => (id === opener.current.id ? opener.current : Project.fromStore(id));

    const row = ({ id, name }: { id: string; name: string }) => {
        const open = () => {
            dialog.close();
            opener.open(projectOf(id));
        };
        const rename = () => {
            askName("Rename the project", name, (newName) => {
                projectOf(id).rename(newName);
                fill();
            });
        };
        const discard = () => {
            askToDelete(name, () => {
                store.discard(id);
                opener.current.refresh();
                fill();
            });
        };

        return html(
            "li",
            {},
            dialog.button(name, open, { class: "choice", "aria-current": id === opener.current.id && "true" }),
            dialog.button("Rename", rename, { "aria-label": `Rename ${name}` }),
            dialog.button("Delete", discard, { "aria-label": `Delete ${name}` }),
        );
    };

    const fill = () => {
        const projects = store.keptIds().map((id) => ({ id, name: store.readHeading(id).name }));

        list.replaceChildren(...projects.sort((one, other) => one.name.localeCompare(other.name)).map(row));
    };

    fill();
    return list;
}

function examples(dialog: Dialog, opener: Opener, group: string): HTMLElement[] {
    const row = (example: Example) => {
        const open = () => {
            dialog.close();
            opener.open(Project.fromDraft(example), example);
        };

        return html("li", {}, dialog.button(example.name, open, { class: "choice" }));
    };
    const rows = opener.examples.filter((example) => example.group === group).map(row);

    return [html("h3", { class: "heading" }, group), html("ul", { class: "examples" }, rows)];
}

export function offerProjects(opener: Opener): void {
    const dialog = new Dialog("Projects", { isWide: true });
    const groups = new Set(opener.examples.map((example) => example.group));

    dialog.show(
        html("h3", { class: "heading" }, "Yours, kept in this browser"),
        keptProjects(dialog, opener),
        ownFiles(dialog, opener),
        ...[...groups].flatMap((group) => examples(dialog, opener, group)),
    );
}
