// What a view is, and what the shell gives it. views.ts lists the views.
import type { Address } from "drawing/address.mjs";
import type { Place, Version } from "./engine/call";
import type { Engine } from "./engine/engine";

/** A run for Play to show, in the words of the options of `ricasso run`. */
export interface Run {
    readonly scene?: string;
    readonly test?: string;
    readonly seed?: string;
    readonly beats?: string;
    readonly set?: string;
    readonly "one-scene"?: string;

    /** Its text, not its file. */
    readonly witness?: string;

    /** Where to open it. */
    readonly beat?: string;
}

/** Offsets are those of a JavaScript string. */
export interface TextChange {
    readonly from: number;
    readonly to: number;
    readonly insert: string;
}

export interface Studio {
    /** The editor waits on this one too, so it is for quick questions. */
    readonly engine: Engine;

    /** Another worker, for what may run long. */
    newEngine(options?: { isPatient: boolean }): Engine;

    /** The start of a command that reads this project, such as "ricasso odds content". */
    command(name: string): string;

    /** Has the view's `show` called again, after a change to its settings. */
    redraw(): void;

    /**
     * Changes a file in one step that can be undone. The offsets are into the version's text, so nothing is done, and it
     * returns false, if the file has changed since.
     */
    edit(version: Version, file: string, changes: readonly TextChange[]): boolean;

    /** Undoes or redoes the last change to a file, as the editor's keys do. */
    undo(file: string): void;
    redo(file: string): void;

    /** Shows a place in the editor. */
    goTo(place: Place): void;

    /** Turns to Play, and has it show a run. */
    showRun(run: Run): void;

    /** Tells the user something, until it is dismissed. */
    notify(message: string): void;

    /** Settings that a reload and a link keep. The shell's own are project, example, share, view and file. */
    readonly address: Address;
}

/** A view is made when it is first seen, and again for each project that is opened. */
export interface View {
    readonly element: HTMLElement;

    /**
     * Draws a version that has no errors. It is called only while the view is on screen, and the signal aborts when
     * there is a newer one. If it fails, the shell says why and marks the picture as old.
     */
    show(version: Version, signal: AbortSignal): Promise<void>;

    /** Takes note of a run to open. A call of `show` follows. */
    open?(run: Run): void;

    /** It has left the screen. */
    hide?(): void;
}

export interface ViewKind {
    /** What the address calls it. Replays go to "play". */
    readonly id: string;
    readonly name: string;
    readonly make: (studio: Studio) => View;
}
