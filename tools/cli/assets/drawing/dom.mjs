// Builds elements. Text only ever goes in as text nodes or attribute values, so content's names cannot become markup.

/**
 * @typedef {Record<string, string | number | boolean | undefined | ((event: any) => unknown)>} Attributes
 * @typedef {Node | string | number | false | undefined} Leaf
 * @typedef {Leaf | readonly (Leaf | readonly Leaf[])[]} Child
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
