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
