// Projects in the browser's local storage. A write is done when it returns, so no edit waits in memory. Each file has
// a key of its own, so tabs that change different files cannot undo each other.

const PROJECT = "ricasso-studio/project/";
const FILE = "ricasso-studio/file/";
const LAST = "ricasso-studio/last";

export interface Heading {
    readonly name: string;

    /** Top-level files and folders, in the order in which they may patch each other. */
    readonly inputs: readonly string[];
}

/** A browser that forbids storage throws on any use of it. The first edit tells the user so. */
function keysUnder(prefix: string): string[] {
    try {
        return Object.keys(localStorage).flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : []));
    } catch {
        return [];
    }
}

export function keptIds(): string[] {
    return keysUnder(PROJECT);
}

export function readHeading(id: string): Heading {
    return JSON.parse(localStorage.getItem(PROJECT + id) ?? "") as Heading;
}

export function writeHeading(id: string, heading: Heading): void {
    localStorage.setItem(PROJECT + id, JSON.stringify(heading));
}

export function readFile(id: string, name: string): string | undefined {
    return localStorage.getItem(`${FILE}${id}/${name}`) ?? undefined;
}

export function readFiles(id: string): Map<string, string> {
    return new Map(keysUnder(`${FILE}${id}/`).map((name) => [name, readFile(id, name) ?? ""]));
}

/** With no text, it removes the file. */
export function writeFile(id: string, name: string, text: string | undefined): void {
    if (text === undefined) {
        localStorage.removeItem(`${FILE}${id}/${name}`);
    } else {
        localStorage.setItem(`${FILE}${id}/${name}`, text);
    }
}

export function discard(id: string): void {
    localStorage.removeItem(PROJECT + id);

    for (const name of keysUnder(`${FILE}${id}/`)) {
        writeFile(id, name, undefined);
    }
}

/** Stores all of a new project or none of it, and returns its id. */
export function create(heading: Heading, texts: ReadonlyMap<string, string>): string {
    const id = crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

    try {
        texts.forEach((text, name) => writeFile(id, name, text));
        writeHeading(id, heading);
    } catch (error) {
        discard(id);
        throw error;
    }

    return id;
}

/** The name, with a number after it if a project has it already. */
export function freeName(name: string): string {
    const taken = new Set(keptIds().map((id) => readHeading(id).name));
    let candidate = name;

    for (let number = 2; taken.has(candidate); number++) {
        candidate = `${name} ${number}`;
    }

    return candidate;
}

/** The project that was open last, if it is still there; or else any. */
export function lastId(): string | undefined {
    const ids = keptIds();

    return ids.find((id) => id === localStorage.getItem(LAST)) ?? ids[0];
}

export function noteLast(id: string): void {
    try {
        localStorage.setItem(LAST, id);
    } catch {
        // A full store must not stop a project from opening.
    }
}
