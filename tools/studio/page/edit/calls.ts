// What the editor asks the compiler. ../../module/edit.c answers.
import { type NoRequest, type Place, jsonCall } from "../engine/call";

export interface Diagnostic {
    readonly severity: "error" | "warning";
    readonly code: string;
    readonly message: string;
    readonly at: Place | null;
    readonly hint: string | null;
    readonly note: string | null;
    readonly noteAt: Place | null;
}

/** The counts are whole, though the list may be cut short. */
export interface Findings {
    readonly errors: number;
    readonly warnings: number;
    readonly diagnostics: readonly Diagnostic[];
}

export const DIAGNOSE = jsonCall<NoRequest, Findings>("diagnose");

/** A word that could stand at a place. `what` is "key", "word", "part", or a kind of definition. */
export interface Offer {
    readonly word: string;
    readonly what: string;
    readonly help: string | null;
    readonly takes?: string;
    readonly fallback?: string | null;
    readonly at: Place | null;
}

/** It asks about one `word`, or else for all that have `start` in them. */
export interface Inquiry {
    readonly file: string;
    readonly before: string;
    readonly word?: string;
    readonly start?: string;
}

export const ADVISE = jsonCall<Inquiry, Offer[]>("advise");
