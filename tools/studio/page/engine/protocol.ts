// What passes between the page and a worker. A question carries all that it needs, so any worker can answer it.
import type { Bytes, Field, Version } from "./call";

export interface Question {
    readonly module: WebAssembly.Module;
    readonly version: Version;
    readonly name: string;
    readonly fields: readonly Field[];
}

export type Reply =
    | { readonly kind: "progress"; readonly bytes: Bytes }
    | { readonly kind: "answer"; readonly bytes: Bytes }
    | { readonly kind: "refusal"; readonly reason: string }
    | { readonly kind: "crash"; readonly reason: string };
