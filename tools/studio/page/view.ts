// What a view is, and what the shell gives it. views.ts lists the views.
import type { Place, Version } from "./engine/call";
import type { Engine } from "./engine/engine";

/** A run for Play to show. */
export interface Replay {
    readonly scene: string;
    readonly seed: string;
    readonly beats?: number;

    /** A test's id, to play with its orders. */
    readonly test?: string;

    /** As `run --witness` takes it. */
    readonly witness?: string;

    /** What `--set` takes, for a run of a sweep. */
    readonly set?: readonly string[];

    /** Where to open it. */
    readonly beat?: number;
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

    /** What follows `ricasso odds` in a command that reads this project. */
    inputs(): string[];

    /** Whether the text is still this version's. If not, places that were found in it may have moved. */
    isCurrent(version: Version): boolean;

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
    showReplay(replay: Replay): void;

    /** Tells the user something, until it is dismissed. */
    notify(message: string): void;

    /** Settings that a reload and a link keep. The shell's own are project, example, share, view and file. */
    readonly address: {
        get(name: string): string | undefined;
        set(values: Record<string, string | undefined>): void;
    };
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
    replay?(replay: Replay): void;

    /** It has left the screen. */
    hide?(): void;

    /** Its project has been closed. The shell stops its engines. */
    close?(): void;
}

export interface ViewKind {
    /** What the address calls it. Replays go to "play". */
    readonly id: string;
    readonly name: string;
    readonly make: (studio: Studio) => View;
}
