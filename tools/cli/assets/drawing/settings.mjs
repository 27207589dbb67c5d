// The state of a view's controls. It lives in the address, touched or not, so that a link shows what its sender saw.
import { html, menu } from "./dom.mjs";

/**
 * @typedef {import("./dom.mjs").Choice} Choice
 * @typedef {import("./address.mjs").Address} Address
 */

export const NO_CHOICE = { id: "", name: "none" };

/** One reading of the settings. An id that the content lacks is reported, and stays until another is chosen. */
export class Settings {
    /**
     * @param {Address} address
     * @param {() => void} redraw
     */
    constructor(address, redraw) {
        this.address = address;
        this.redraw = redraw;

        /** @type {Set<string>} */
        this.complaints = new Set();
    }

    /**
     * @param {string} name
     * @param {string} usual
     */
    text(name, usual) {
        if (this.address.get(name) === undefined) {
            this.address.set({ [name]: usual });
        }

        return this.address.get(name) ?? usual;
    }

    /**
     * @template {Choice} One
     * @param {string} name
     * @param {readonly One[]} choices
     * @param {string | null} [usual] if it is not the first
     * @returns {One}
     */
    choice(name, choices, usual) {
        const standIn = choices.find((choice) => choice.id === usual) ?? choices[0];
        const id = this.text(name, standIn.id);
        const chosen = choices.find((choice) => choice.id === id);

        if (chosen === undefined) {
            this.complaints.add(`There is no '${id}' to choose for ${name}, so this shows '${standIn.name}'.`);
        }

        return chosen ?? standIn;
    }

    /**
     * @param {string} name
     * @param {readonly Choice[]} choices
     */
    several(name, choices) {
        const ids = this.text(name, "").split(",").filter(Boolean);
        const isKnown = (/** @type {string} */ id) => choices.some((choice) => choice.id === id);

        for (const id of ids.filter((one) => !isKnown(one))) {
            this.complaints.add(`There is no '${id}' to choose for ${name}, so it is left out.`);
        }

        return ids.filter(isKnown);
    }

    /** @param {Record<string, string | undefined>} values */
    change(values) {
        this.address.set(values);
        this.redraw();
    }

    /**
     * @param {string} name
     * @param {string} label
     * @param {readonly Choice[]} choices
     * @param {Choice} chosen
     * @param {readonly string[]} dependents settings that a new choice sends back to their usual values
     */
    menu(name, label, choices, chosen, dependents = []) {
        const forgotten = Object.fromEntries(dependents.map((dependent) => [dependent, undefined]));

        return menu(name, label, choices, chosen.id, (id) => this.change({ ...forgotten, [name]: id }));
    }

    notes() {
        return [...this.complaints].map((text) => html("p", { class: "note unknown", role: "status" }, text));
    }
}
