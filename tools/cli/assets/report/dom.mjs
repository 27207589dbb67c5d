// Builds elements. Text only ever goes in as text nodes or attribute values, so content's names cannot become markup.

function fill(element, attributes, children) {
    for (const [name, value] of Object.entries(attributes)) {
        if (typeof value === "function") {
            element.addEventListener(name, value);
        } else if (value !== undefined && value !== false) {
            element.setAttribute(name, value === true ? "" : value);
        }
    }

    for (const child of children.flat(2)) {
        if (child !== undefined && child !== false) {
            element.append(child);
        }
    }

    return element;
}

/** An attribute whose value is a function listens for the event of that name. */
export function html(tag, attributes = {}, ...children) {
    return fill(document.createElement(tag), attributes, children);
}

export function svg(tag, attributes = {}, ...children) {
    return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** A labeled menu of {id, name, group}. */
export function menu(id, label, choices, chosen, onChoose) {
    const select = html("select", { id, change: () => onChoose(select.value) });
    const groups = new Map([[undefined, select]]);

    for (const choice of choices) {
        if (!groups.has(choice.group)) {
            groups.set(choice.group, select.appendChild(html("optgroup", { label: choice.group })));
        }

        groups.get(choice.group).append(html("option", { value: choice.id }, choice.name));
    }

    select.value = chosen;
    return html("label", { class: "menu" }, html("span", {}, label), select);
}

/** A command that gives the same answer in a terminal. Lines break only between its phrases. */
export function commandLine(phrases) {
    const spans = phrases.map((phrase, index) => [index > 0 && " ", html("span", {}, phrase)]);

    return html("code", { class: "command" }, spans);
}

export function spaced(id) {
    return id.replaceAll("_", " ");
}

/** The address holds the state of the controls, so that a link shows what its sender saw. */
export const address = new URLSearchParams(location.hash.slice(1));

export function remember(values) {
    for (const [name, value] of Object.entries(values)) {
        address.set(name, value);
    }

    history.replaceState(null, "", `#${address}`);
}

/** The choice with this id, or else the first. */
export function chosenFrom(choices, id) {
    return choices.find((choice) => choice.id === id) ?? choices[0];
}
