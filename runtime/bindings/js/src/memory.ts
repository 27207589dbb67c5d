// The module's memory: blocks that an object owns, and scratch that lasts for one call.

import { RicassoError } from "./errors.js";
import { runtime } from "./raw.js";

let cachedView = new DataView(runtime.memory.buffer);
let cachedBytes = new Uint8Array(runtime.memory.buffer);

/** Growing the memory empties every view of it, so keep neither of these past an allocation. */
export function view(): DataView {
    return cachedView;
}

export function bytes(): Uint8Array {
    return cachedBytes;
}

function allocate(size: number): number {
    const address = runtime.calloc(1, Math.max(size, 1)) >>> 0;

    if (address === 0) {
        throw new RicassoError("no_room", `there is no room for ${size} bytes`);
    }

    if (cachedBytes.length === 0) {
        cachedView = new DataView(runtime.memory.buffer);
        cachedBytes = new Uint8Array(runtime.memory.buffer);
    }

    return address;
}

const collector = new FinalizationRegistry<number>((address) => runtime.free(address));

/** Zeroed memory, which is freed when it is told to be or else when it is collected. */
export class Block {
    #address: number;
    readonly #holds: string;

    constructor(size: number, holds: string) {
        this.#address = allocate(size);
        this.#holds = holds;
        collector.register(this, this.#address, this);
    }

    get address(): number {
        if (this.#address === 0) {
            throw new RicassoError("freed", `the ${this.#holds} has been freed`);
        }

        return this.#address;
    }

    free(): void {
        collector.unregister(this);
        runtime.free(this.#address);
        this.#address = 0;
    }
}

const borrowed: number[] = [];

/** Zeroed memory that lasts until the innermost `withScratch` returns. */
export function scratch(size: number): number {
    const address = allocate(size);

    borrowed.push(address);
    return address;
}

export function scratchCopy(given: Uint8Array, spare = 0): number {
    const address = scratch(given.length + spare);

    bytes().set(given, address);
    return address;
}

export function withScratch<Result>(work: () => Result): Result {
    const before = borrowed.length;

    try {
        return work();
    } finally {
        borrowed.splice(before).forEach((address) => runtime.free(address));
    }
}
