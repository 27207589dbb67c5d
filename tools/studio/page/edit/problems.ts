// The list of errors and warnings, of every file.
import { html } from "drawing/dom.mjs";
import type { Place } from "../engine/call";
import { counted } from "../words";
import type { Diagnostic, Findings } from "./calls";

export class Problems {
    private readonly summary = html("p", { class: "problems-summary", role: "status" });
    private readonly list = html("ul");
    readonly element: HTMLElement = html("div", { class: "problems" }, this.summary, this.list);

    constructor(private readonly goTo: (place: Place) => void) {}

    show({ errors, warnings, diagnostics }: Findings): void {
        const counts = [errors > 0 && counted(errors, "error"), warnings > 0 && counted(warnings, "warning")];
        const cut = diagnostics.length < errors + warnings ? `; ${diagnostics.length} are listed` : "";
        const errorsFirst = diagnostics.toSorted((one, other) => one.severity.localeCompare(other.severity));

        this.say((counts.filter(Boolean).join(", ") || "No problems") + cut, errorsFirst.at(0)?.severity ?? "none");
        this.list.replaceChildren(...errorsFirst.map((one) => this.row(one)));
    }

    showFailure(message: string): void {
        this.say(`Not checked. ${message}`, "error");
        this.list.replaceChildren();
    }

    private say(text: string, severity: string): void {
        if (this.summary.textContent !== text) {
            this.summary.textContent = text;
            this.summary.dataset.severity = severity;
        }
    }

    private linkTo(place: Place | null): HTMLElement | undefined {
        if (place === null) {
            return undefined;
        }

        const label = place.line > 0 ? `${place.file}:${place.line}:${place.column}` : place.file;

        return html("button", { class: "link", click: () => this.goTo(place) }, label);
    }

    private row({ severity, code, message, hint, note, at, noteAt }: Diagnostic): HTMLElement {
        return html(
            "li",
            { "data-severity": severity, "data-code": code },
            html("p", {}, html("strong", {}, severity), " ", html("span", {}, message), hint !== null && ` (${hint})`),
            html("small", {}, this.linkTo(at), ` ${code}`),
            note !== null && html("small", {}, this.linkTo(noteAt), ` ${note}`),
        );
    }
}
