// The open project: its files, and their copy in the store. An example or a link is not stored until it is first
// changed, and then as a new project, so opening one can replace nothing.
import type { SourceFile, Version } from "../engine/call";
import { inOrder, inputOf } from "./names";
import * as store from "./store";

export interface Draft {
    readonly name: string;
    readonly files: readonly SourceFile[];

    /** The file to show first. */
    readonly start?: string;
}

export interface Example extends Draft {
    readonly id: string;
    readonly group: string;
}

export type Keeping = "untouched" | "kept" | "failed";

let versionsMade = 0;

export class Project {
    version: Version = { id: 0, files: [] };
    keeping: Keeping;

    /** Called when the files, the name or `keeping` may have changed. */
    onChange = (): void => {};

    /** Called when it has become a new project, so as not to overwrite what another tab did. */
    onFork = (): void => {};

    /** What the store held when this tab last read or wrote it. */
    private stored = new Map<string, string>();

    private constructor(
        public id: string | undefined,
        public name: string,
        public inputs: readonly string[],
        private texts: Map<string, string>,
    ) {
        this.keeping = id === undefined ? "untouched" : "kept";
        this.stored = new Map(texts);
        this.takeVersion();
    }

    static fromDraft({ name, files }: Draft): Project {
        return new Project(undefined, name, [], new Map(files.map((file) => [file.name, file.text])));
    }

    static fromStore(id: string): Project {
        const { name, inputs } = store.readHeading(id);

        return new Project(id, name, inputs, store.readFiles(id));
    }

    get names(): string[] {
        return this.version.files.map((file) => file.name);
    }

    textOf(name: string): string | undefined {
        return this.texts.get(name);
    }

    write(...files: SourceFile[]): void {
        files.forEach((file) => this.texts.set(file.name, file.text));
        this.commit();
    }

    remove(name: string): void {
        this.texts.delete(name);
        this.commit();
    }

    /** If that makes a new input, it comes just after the old one. */
    move(name: string, newName: string): void {
        if (!this.inputs.includes(inputOf(newName))) {
            this.inputs = this.inputs.toSpliced(this.inputs.indexOf(inputOf(name)) + 1, 0, inputOf(newName));
        }

        this.texts.set(newName, this.texts.get(name) ?? "");
        this.remove(name);
    }

    rename(name: string): void {
        this.name = name;
        this.commit();
    }

    /** Stores it as it is. */
    commit(): void {
        this.takeVersion();

        try {
            this.save();
            this.keeping = "kept";
        } catch {
            this.keeping = "failed";
        }

        this.onChange();
    }

    /** Takes in what other tabs have stored. Edits that could not be stored are not given up for that. */
    refresh(): void {
        if (this.id === undefined || this.keeping === "failed") {
            return;
        }

        if (store.keptIds().includes(this.id)) {
            ({ name: this.name, inputs: this.inputs } = store.readHeading(this.id));
            this.texts = store.readFiles(this.id);
            this.stored = new Map(this.texts);
            this.takeVersion();
        } else {
            this.id = undefined;
            this.keeping = "untouched";
        }

        this.onChange();
    }

    private takeVersion(): void {
        const present = new Set([...this.texts.keys()].map(inputOf));

        this.inputs = [...new Set([...this.inputs, ...present])].filter((input) => present.has(input));

        const files = inOrder(this.texts.keys(), this.inputs).map((name) => ({ name, text: this.textOf(name) ?? "" }));
        const old = this.version.files;
        const isSame = (file: SourceFile, index: number) =>
            file.name === old[index].name && file.text === old[index].text;

        if (files.length !== old.length || !files.every(isSame)) {
            this.version = { id: ++versionsMade, files };
        }
    }

    private save(): void {
        const { id } = this;

        // What is removed comes last, so that a rename that does not fit loses nothing.
        const names = new Set([...this.texts.keys(), ...this.stored.keys()]);
        const changed = [...names].filter((name) => this.texts.get(name) !== this.stored.get(name));

        if (id === undefined) {
            this.saveAsNew();
        } else if (changed.some((name) => store.readFile(id, name) !== this.stored.get(name))) {
            this.saveAsNew();
            this.onFork();
        } else {
            changed.forEach((name) => this.saveFile(id, name));
            store.writeHeading(id, { name: this.name, inputs: this.inputs });
        }
    }

    private saveFile(id: string, name: string): void {
        const text = this.texts.get(name);

        store.writeFile(id, name, text);

        if (text === undefined) {
            this.stored.delete(name);
        } else {
            this.stored.set(name, text);
        }
    }

    private saveAsNew(): void {
        const name = store.freeName(this.name);

        this.id = store.create({ name, inputs: this.inputs }, this.texts);
        this.name = name;
        this.stored = new Map(this.texts);
        store.noteLast(this.id);
    }
}
