// The color of a chance. Each step is darker than the last, so the scale reads the same in any kind of color blindness
// and in gray. It is logarithmic, because a finger and a torso are a hundredfold apart, and it never changes, so that
// any two figures can be compared.
import { html } from "../dom.mjs";
import { clamp } from "../geometry.mjs";

const RAMP = [
    [253, 245, 214],
    [251, 218, 142],
    [247, 170, 96],
    [232, 114, 82],
    [193, 62, 97],
    [130, 42, 115],
    [74, 32, 118],
];
const LEAST_PERCENT = 0.1;
const MOST_PERCENT = 60;

/** @param {number} percent */
function positionOf(percent) {
    const held = clamp(percent, LEAST_PERCENT, MOST_PERCENT);

    return Math.log(held / LEAST_PERCENT) / Math.log(MOST_PERCENT / LEAST_PERCENT);
}

/** @param {number} chance */
export function colorOf(chance) {
    if (chance === 0) {
        return "var(--never)";
    }

    const position = positionOf(chance * 100) * (RAMP.length - 1);
    const step = Math.min(Math.floor(position), RAMP.length - 2);
    const mixed = RAMP[step].map((from, channel) => from + (RAMP[step + 1][channel] - from) * (position - step));

    return `rgb(${mixed.map(Math.round)})`;
}

/**
 * @param {number} chance
 * @param {readonly string[]} armor the pieces that are in the way
 */
export function chanceSwatch(chance, armor) {
    const label = `behind ${armor.join(", ")}`;
    const hatching = armor.length > 0 && { class: "swatch hatched", role: "img", title: label, "aria-label": label };

    return html("i", { class: "swatch", style: `background-color: ${colorOf(chance)}`, ...hatching });
}

export function scaleLegend() {
    const gradient = `linear-gradient(to right, ${RAMP.map((color) => `rgb(${color})`)})`;
    const ticks = [0.3, 1, 3, 10, 30].map((percent) =>
        html("span", { style: `left: ${positionOf(percent) * 100}%` }, `${percent}%`),
    );

    return html(
        "div",
        { class: "legend" },
        html("span", {}, "Of blows that land"),
        html("div", { class: "ramp", style: `background: ${gradient}` }, ticks),
        html("span", {}, html("i", { class: "swatch never" }), "never"),
        html("span", {}, html("i", { class: "swatch hatched" }), "behind armor"),
    );
}
