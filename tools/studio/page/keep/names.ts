// What a project's files may be called, and the order in which the compiler gets them.

const MOST_CHARACTERS = 200;

/** A top-level file or folder is one input, as it would be for the command. */
export function inputOf(name: string): string {
    return name.split("/")[0];
}

/** Whether the command would read this file, if it were given the folder. */
export function isContent(name: string): boolean {
    return /\.ya?ml$/i.test(name) && !name.split("/").some((step) => step.startsWith("."));
}

/** Why a file cannot have this name beside the others. A name ends up in a zip, so it must not lead out of one. */
export function nameFault(name: string, others: readonly string[]): string | undefined {
    const folded = `${name.toLowerCase()}/`;
    const clash = others.find((other) => {
        return folded.startsWith(`${other.toLowerCase()}/`) || other.toLowerCase().startsWith(folded);
    });

    if (name.length > MOST_CHARACTERS) {
        return `a file's name may have at most ${MOST_CHARACTERS} characters`;
    }

    if (!isContent(name) || name.split("/").includes("") || /[\\:\p{Cc}]/u.test(name)) {
        return `'${name}' is not a name such as units.yaml or content/units.yaml`;
    }

    return clash === undefined ? undefined : `'${name}' clashes with '${clash}'`;
}

/** By input, and then as a walk of the folder would find them. */
export function inOrder(names: Iterable<string>, inputs: readonly string[]): string[] {
    const rank = (name: string) => inputs.indexOf(inputOf(name));
    const path = (name: string) => name.replaceAll("/", "\0");

    return [...names].sort((one, other) => rank(one) - rank(other) || (path(one) < path(other) ? -1 : 1));
}
