// Squares that a tool marks on the map.
import { svg } from "drawing/dom.mjs";
import type { Square } from "drawing/scene/tape.mjs";

export function markSquares(kind: string, squares: readonly Square[], size = 1): SVGElement {
    const side = size - 0.1;
    const d = squares.map(({ x, y }) => `M${x + 0.05} ${y + 0.05}h${side}v${side}h${-side}z`).join("");

    return svg("path", { class: kind, d });
}

export function markRoute(squares: readonly Square[]): SVGElement {
    return svg("polyline", { class: "route", points: squares.map(({ x, y }) => `${x + 0.5},${y + 0.5}`).join(" ") });
}
