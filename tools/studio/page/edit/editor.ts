// CodeMirror, over the project's files. Each file keeps its own cursor, scroll and history.
import * as commands from "@codemirror/commands";
import { setDiagnostics } from "@codemirror/lint";
import { Annotation, EditorState, type Extension, type StateCommand, type StateEffect } from "@codemirror/state";
import { Transaction, type TransactionSpec } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import type { Place } from "../engine/call";
import type { Project } from "../keep/project";
import { TextMap } from "../places";
import type { TextChange } from "../view";
import type { Diagnostic } from "./calls";
import { YAML_EDITING } from "./setup";

/** Marks a change that the project has already, since it came from another tab. */
const FROM_PROJECT = Annotation.define<boolean>();

/** The one change that turns a text into another, less what they share at both ends. */
function difference(old: string, text: string): TextChange {
    const most = Math.min(old.length, text.length);
    let head = 0;
    let tail = 0;

    while (head < most && old[head] === text[head]) {
        head++;
    }

    while (tail < most - head && old.at(-1 - tail) === text.at(-1 - tail)) {
        tail++;
    }

    return { from: head, to: old.length - tail, insert: text.slice(head, text.length - tail) };
}

export class Editor {
    readonly view = new EditorView({ dispatchTransactions: (all) => this.apply(this.file, all) });
    file = "";

    private readonly states = new Map<string, EditorState>();
    private readonly scrolls = new Map<string, StateEffect<unknown>>();

    constructor(
        private readonly project: Project,
        private readonly extensionsFor: (file: string) => Extension,
    ) {}

    open(file: string): void {
        if (file !== this.file) {
            this.scrolls.set(this.file, this.view.scrollSnapshot());
            this.file = file;
            this.view.setState(this.stateOf(file));
            this.view.dispatch({ effects: this.scrolls.get(file) ?? EditorView.scrollIntoView(0) });
        }
    }

    select(place: Place): void {
        const { from, to } = new TextMap(this.view.state.doc.toString()).rangeOf(place);

        this.view.dispatch({
            selection: { anchor: to, head: from },
            effects: EditorView.scrollIntoView(from, { y: "center" }),
        });
        this.view.focus();
    }

    change(file: string, changes: readonly TextChange[]): void {
        this.dispatch(file, { changes, annotations: commands.isolateHistory.of("full") });
    }

    undo(file: string): void {
        this.run(file, commands.undo);
    }

    redo(file: string): void {
        this.run(file, commands.redo);
    }

    /** Takes in changes that were not made here. */
    update(): void {
        for (const [file, state] of this.states) {
            const text = this.project.textOf(file);
            const old = state.doc.toString();

            if (text === undefined) {
                this.states.delete(file);
                this.scrolls.delete(file);
            } else if (text !== old) {
                const annotations = [FROM_PROJECT.of(true), Transaction.addToHistory.of(false)];

                this.dispatch(file, { changes: difference(old, text), annotations });
            }
        }
    }

    /** Underlines those that are in the open file. They must be of its present text. */
    underline(diagnostics: readonly Diagnostic[]): void {
        const map = new TextMap(this.view.state.doc.toString());
        const marks = diagnostics.flatMap(({ severity, code, message, hint, note, at }) => {
            const text = [message, hint, note].filter(Boolean).join("\n");

            return at?.file === this.file ? { ...map.rangeOf(at), severity, source: code, message: text } : [];
        });

        this.view.dispatch(setDiagnostics(this.view.state, marks));
    }

    private stateOf(file: string): EditorState {
        const extensions = [
            YAML_EDITING,
            this.extensionsFor(file),
            EditorView.contentAttributes.of({ "aria-label": file }),
        ];
        const state = this.states.get(file) ?? EditorState.create({ doc: this.project.textOf(file), extensions });

        this.states.set(file, state);
        return state;
    }

    private run(file: string, command: StateCommand): void {
        if (this.project.textOf(file) !== undefined) {
            command({ state: this.stateOf(file), dispatch: (transaction) => this.apply(file, [transaction]) });
        }
    }

    private dispatch(file: string, spec: TransactionSpec): void {
        this.apply(file, [this.stateOf(file).update(spec)]);
    }

    private apply(file: string, transactions: readonly Transaction[]): void {
        const state = transactions[transactions.length - 1].state;

        this.states.set(file, state);

        if (file === this.file) {
            this.view.update(transactions);
        }

        if (transactions.some((one) => one.docChanged && !one.annotation(FROM_PROJECT))) {
            this.project.write({ name: file, text: state.doc.toString() });
        }
    }
}
