// The dialog that makes a link to the project.
import { html } from "drawing/dom.mjs";
import type { Address } from "../shell/address";
import { Dialog } from "../shell/dialog";
import { counted } from "../words";
import { packLink } from "./link";
import type { Project } from "./project";

export function offerLink(project: Project, address: Address): void {
    const dialog = new Dialog("Share");
    const place = html("div", { class: "share" });

    dialog.show(place);
    void dialog.attempt(async () => {
        const link = address.linkTo({ share: await packLink({ name: project.name, files: project.version.files }) });
        const field = html("input", { id: "link", value: link, readonly: true, focus: (): void => field.select() });
        const copy = dialog.button("Copy", async () => {
            await navigator.clipboard.writeText(link);
            copy.textContent = "Copied";
        });

        place.append(
            html("p", {}, "The link holds every file as it is now, and what you are looking at. Nothing is uploaded."),
            html("label", { class: "menu" }, html("span", {}, counted(link.length, "character")), field),
            copy,
        );
        field.focus();
    });
}
