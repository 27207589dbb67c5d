// Messages that stay until they are dismissed.
import { html } from "drawing/dom.mjs";

export class Notices {
    readonly element: HTMLElement = html("div", { class: "notices", role: "alert" });

    add(message: string): void {
        const dismiss = html(
            "button",
            { class: "dismiss", "aria-label": "Dismiss", click: (): void => notice.remove() },
            "×",
        );
        const notice = html("div", { class: "notice" }, html("p", {}, message), dismiss);

        if (![...this.element.querySelectorAll("p")].some((shown) => shown.textContent === message)) {
            this.element.append(notice);
        }
    }

    clear(): void {
        this.element.replaceChildren();
    }
}
