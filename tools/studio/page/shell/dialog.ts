// Modal dialogs. What goes wrong in one is said in it, and it stays open.
import { type Attributes, html } from "drawing/dom.mjs";
import { whileBusy } from "../engine/busy";
import { sentenceOf } from "../words";

export class Dialog {
    private readonly element: HTMLDialogElement;
    private readonly fault = html("p", { class: "fault note bad", role: "alert" });

    constructor(title: string, { isWide = false } = {}) {
        const close = this.button("×", () => this.close(), { class: "dismiss", "aria-label": "Close" });

        this.element = html(
            "dialog",
            { class: isWide && "wide", "aria-label": title, close: () => this.element.remove() },
            html("div", { class: "dialog-title" }, html("h2", {}, title), close),
            this.fault,
        );
    }

    show(...content: HTMLElement[]): void {
        this.element.append(...content);
        document.body.append(this.element);
        this.element.showModal();
    }

    close(): void {
        this.element.close();
    }

    async attempt(action: () => unknown): Promise<void> {
        this.fault.textContent = "";

        try {
            await whileBusy(Promise.resolve(action()));
        } catch (error) {
            this.fault.textContent = sentenceOf(error);
        }
    }

    button(label: string, action: () => unknown, attributes: Attributes = {}): HTMLButtonElement {
        return html(
            "button",
            { type: "button", class: "button", click: () => this.attempt(action), ...attributes },
            label,
        );
    }
}

/** `take` may throw to refuse the name. */
export function askName(title: string, suggestion: string, take: (name: string) => void): void {
    const dialog = new Dialog(title);
    const field = html("input", {
        id: "name",
        value: suggestion,
        required: true,
        pattern: ".*\\S.*",
        spellcheck: "false",
    });
    const submit = (event: Event) => {
        event.preventDefault();
        void dialog.attempt(() => {
            take(field.value.trim());
            dialog.close();
        });
    };

    dialog.show(
        html(
            "form",
            { submit },
            html("label", { class: "menu" }, html("span", {}, "Name"), field),
            html("button", { class: "button primary" }, "OK"),
        ),
    );
    field.focus();
    field.setSelectionRange(suggestion.lastIndexOf("/") + 1, suggestion.replace(/\.ya?ml$/, "").length);
}

export function askToDelete(name: string, remove: () => void): void {
    const dialog = new Dialog("Delete");
    const confirm = () => {
        remove();
        dialog.close();
    };

    dialog.show(
        html("p", {}, `Delete ${name}? This cannot be undone.`),
        html(
            "div",
            { class: "actions" },
            dialog.button("Delete it", confirm),
            dialog.button("Keep it", () => dialog.close()),
        ),
    );
}
