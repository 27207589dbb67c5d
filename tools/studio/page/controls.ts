// Controls and tables that several views have.
import { type Child, type Choice, html, shellWord, spaced } from "drawing/dom.mjs";
import type { Settings } from "drawing/settings.mjs";

export function choicesOf(ids: readonly string[]): Choice[] {
    return ids.map((id) => ({ id, name: spaced(id) }));
}

/** A setting that is typed. The module says what is wrong with it. */
export function field(settings: Settings, name: string, label: string, usual: string, hint = ""): HTMLElement {
    const input: HTMLInputElement = html("input", {
        id: name,
        value: settings.text(name, usual),
        placeholder: hint,
        spellcheck: "false",
        autocomplete: "off",
        input: () => settings.change({ [name]: input.value.trim() }),
    });

    return html("label", { class: "menu" }, html("span", {}, label), input);
}

export function button(id: string, label: Child, click: () => unknown, isPressed?: boolean): HTMLButtonElement {
    return html("button", { id, class: "button", click, "aria-pressed": isPressed?.toString() }, label);
}

/** A command's options. One with no value is left out, and one that is "true" is a flag. */
export function optionsOf(values: Readonly<Record<string, string | readonly string[] | undefined>>): string[] {
    return Object.entries(values).flatMap(([name, value]) => {
        const text = [value ?? []].flat().join(",");

        if (text === "") {
            return [];
        }

        return text === "true" ? `--${name}` : `--${name} ${shellWord(text)}`;
    });
}

/** The first cell of each row is its heading. */
export function table(headings: readonly string[], rows: readonly (readonly Child[])[]): HTMLElement {
    const drawRow = ([name, ...cells]: readonly Child[]): HTMLElement =>
        html(
            "tr",
            {},
            html("th", { scope: "row" }, name),
            cells.map((cell) => html("td", {}, cell)),
        );
    const head = html(
        "tr",
        {},
        headings.map((heading) => html("th", { scope: "col" }, heading)),
    );

    return html(
        "div",
        { class: "scroller", tabindex: 0 },
        html("table", { class: "figures" }, html("thead", {}, head), html("tbody", {}, rows.map(drawRow))),
    );
}

/** Labels above their figures, in a row. */
export function totals(figures: Readonly<Record<string, string | false>>): HTMLElement {
    const entries = Object.entries(figures).map(
        ([label, figure]) =>
            figure !== false && html("div", {}, html("dt", {}, label), html("dd", { "data-total": label }, figure)),
    );

    return html("dl", { class: "totals" }, entries);
}
