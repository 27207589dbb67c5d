// Charts. They are made of ordinary elements, so their text keeps its size at any width.
import { type Child, html } from "drawing/dom.mjs";

const MOST_COLUMNS = 40;

export interface Bar {
    readonly id: string;
    readonly name: string;
    readonly share: number;
    readonly figure: string;
    readonly interval?: readonly [number, number];

    /** An outcome's result, which colors it. */
    readonly result?: string;
    readonly action?: Child;
}

function span(from: number, to: number): string {
    return `left: ${100 * from}%; width: ${100 * (to - from)}%`;
}

/** A bar for each share of a whole, with a line for its interval. */
export function barChart(bars: readonly Bar[]): HTMLElement {
    const rows = bars.map(({ id, name, share, figure, interval, result, action }) =>
        html(
            "li",
            { "data-bar": id },
            html("span", {}, name),
            html(
                "div",
                { class: "bar" },
                html("i", { "data-result": result ?? "", style: span(0, share) }),
                interval && html("u", { style: span(...interval) }),
            ),
            html("b", {}, figure),
            html("span", {}, action),
        ),
    );

    return html("ul", { class: "bars" }, rows);
}

/** `counts` is by whole number. Neighbors are put together if there are many. */
export function histogram(counts: Readonly<Record<string, number>>, unit: string): HTMLElement {
    const values = Object.keys(counts).map(Number);
    const [least, most] = [values[0], values[values.length - 1]];
    const step = Math.ceil((most - least + 1) / MOST_COLUMNS);
    const heights = Array.from({ length: Math.floor((most - least) / step) + 1 }, () => 0);

    values.forEach((value) => (heights[Math.floor((value - least) / step)] += counts[value]));

    const columns = heights.map((height, index) => {
        const from = least + index * step;
        const title = `${step > 1 ? `${from} to ${from + step - 1}` : from} ${unit}: ${height}`;

        return html("i", { title, style: `height: ${(100 * height) / Math.max(...heights)}%` });
    });

    return html(
        "div",
        { class: "histogram", role: "img", "aria-label": `From ${least} to ${most} ${unit}` },
        html("div", {}, columns),
        html("small", {}, html("span", {}, least), html("span", {}, `${most} ${unit}`)),
    );
}

export function titled(title: string, ...content: Child[]): HTMLElement {
    return html("section", { class: "card" }, html("h3", { class: "heading" }, title), ...content);
}
