// The runtime as C has it: every function, taking addresses in `runtime.memory`.

import { type Functions, RIC_VERSION } from "./declarations.js";
import { wasm } from "./wasm.js";

export * from "./declarations.js";

export interface Runtime extends Functions {
    memory: WebAssembly.Memory;
    calloc(count: number, size: number): number;
    free(address: number): void;
}

function spellVersion(version: number): string {
    return `${Math.floor(version / 10000)}.${Math.floor(version / 100) % 100}.${version % 100}`;
}

const { instance } = await WebAssembly.instantiate(Uint8Array.from(atob(wasm), (letter) => letter.charCodeAt(0)));

export const runtime = instance.exports as unknown as Runtime;

if (runtime.ric_version() !== RIC_VERSION) {
    const found = spellVersion(runtime.ric_version());

    throw new Error(`the module is version ${found} of Ricasso, and this binding is for ${spellVersion(RIC_VERSION)}`);
}
