// Builds elements. Text only ever goes in as text nodes or attribute values, so content's names cannot become markup.

/**
 * @typedef {Record<string, string | number | boolean | undefined | ((event: any) => unknown)>} Attributes
 * @typedef {Node | string | number | false | undefined} Leaf
 * @typedef {Leaf | readonly (Leaf | readonly Leaf[])[]} Child
 * @typedef {{id: string, name: string, group?: string}} Choice
 */

/**
 * @template {Element} Made
 * @param {Made} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function fill(element, attributes, children) {
    for (const [name, value] of Object.entries(attributes)) {
        if (typeof value === "function") {
            element.addEventListener(name, value);
        } else if (value !== undefined && value !== false) {
            element.setAttribute(name, value === true ? "" : String(value));
        }
    }

    for (const child of children.flat(2)) {
        if (child !== undefined && child !== false) {
            element.append(child instanceof Node ? child : String(child));
        }
    }

    return element;
}

/**
 * An attribute whose value is a function listens for the event of that name.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function html(tag, attributes = {}, ...children) {
    return fill(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
    return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * Replaces an element's children. The focus, and how far each was scrolled, pass to the new ones with the same ids.
 * @param {Element} element
 * @param {Child[]} children
 */
export function refill(element, ...children) {
    const focused = element.contains(document.activeElement) ? document.activeElement : null;
    const scrolls = [...element.querySelectorAll(".scroller[id]")].map(({ id, scrollTop }) => ({ id, scrollTop }));

    element.replaceChildren();
    fill(element, {}, children);

    for (const { id, scrollTop } of scrolls.filter((one) => one.scrollTop > 0)) {
        document.getElementById(id)?.scrollTo(0, scrollTop);
    }

    const heir = focused?.id ? document.getElementById(focused.id) : null;

    heir?.focus({ preventScroll: true });

    if (heir instanceof HTMLInputElement && focused instanceof HTMLInputElement && heir.type === "text") {
        heir.setSelectionRange(focused.selectionStart, focused.selectionEnd);
    }
}

/**
 * A labeled select.
 * @param {string} id
 * @param {string} label
 * @param {readonly Choice[]} choices
 * @param {string} chosen
 * @param {(id: string) => void} onChoose
 */
export function menu(id, label, choices, chosen, onChoose) {
    const select = html("select", { id });

    /** @type {Map<string | undefined, HTMLElement>} */
    const groups = new Map([[undefined, select]]);

    for (const choice of choices) {
        const group = groups.get(choice.group) ?? select.appendChild(html("optgroup", { label: choice.group }));

        groups.set(choice.group, group);
        group.append(html("option", { value: choice.id }, choice.name));
    }

    select.value = chosen;
    select.addEventListener("change", () => onChoose(select.value));
    return html("label", { class: "menu" }, html("span", {}, label), select);
}

/**
 * A button that shows a path of 16 by 16.
 * @param {string} id
 * @param {string} label
 * @param {string} path
 * @param {() => void} click
 */
export function pictureButton(id, label, path, click) {
    const picture = svg("svg", { viewBox: "0 0 16 16", "aria-hidden": "true" }, svg("path", { d: path }));

    return html("button", { id, class: "button pictured", title: label, "aria-label": label, click }, picture);
}

/**
 * As a POSIX shell needs it.
 * @param {string} word
 */
export function shellWord(word) {
    const operand = word.startsWith("-") ? `./${word}` : word;

    return /^[\w@%+=:,./-]+$/.test(operand) ? operand : `'${operand.replaceAll("'", "'\\''")}'`;
}

/**
 * A command that gives the same answer in a terminal. Lines break only between its phrases.
 * @param {readonly string[]} phrases
 */
export function commandLine(phrases) {
    const spans = phrases.map((phrase, index) => [index > 0 && " ", html("span", {}, phrase)]);

    return html("code", { class: "command" }, spans);
}

/** @param {string} id */
export function spaced(id) {
    return id.replaceAll("_", " ");
}
