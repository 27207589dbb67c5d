// The dialog that saves the project, its C or its pack file.
import { strToU8, zipSync } from "fflate";
import { html } from "drawing/dom.mjs";
import { type Bytes, type SourceFile, bytesCall, jsonCall } from "../engine/call";
import type { Engine } from "../engine/engine";
import { Dialog } from "../shell/dialog";
import type { Project } from "./project";

const GENERATE_C = jsonCall<{ name: string }, SourceFile[]>("generate_c");
const GENERATE_BINARY = bytesCall<{ name: string }>("generate_binary");
const LINK_LIFE_MILLISECONDS = 60_000;

function save(name: string, bytes: Bytes): void {
    const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));

    html("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), LINK_LIFE_MILLISECONDS);
}

function zipped(files: readonly SourceFile[]): Bytes {
    return zipSync(Object.fromEntries(files.map((file) => [file.name, strToU8(file.text)]))) as Bytes;
}

export function offerDownloads(project: Project, engine: Engine): void {
    const dialog = new Dialog("Download");
    const field = html("input", { id: "pack-name", value: "content", spellcheck: "false" });

    const saveProject = () => save(`${project.name}.zip`, zipped(project.version.files));
    const saveC = async (name: string) => {
        save(`${name}_c.zip`, zipped(await engine.ask(GENERATE_C, project.version, { name })));
    };
    const savePack = async (name: string) => {
        save(`${name}.ric`, await engine.ask(GENERATE_BINARY, project.version, { name }));
    };
    const choice = (label: string, about: string, action: (name: string) => unknown) => {
        return html(
            "li",
            {},
            dialog.button(label, () => action(field.value.trim())),
            html("span", {}, about),
        );
    };

    dialog.show(
        html(
            "ul",
            { class: "downloads" },
            choice("Project", "Its YAML files, in a zip that the studio can open again", saveProject),
            choice("C", "The header, tables and features that ricasso build writes", saveC),
            choice("Pack file", "The .ric that a game loads as it runs", savePack),
        ),
        html("label", { class: "menu" }, html("span", {}, "Name of the pack"), field),
    );
}
