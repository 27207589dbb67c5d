// Ricasso from JavaScript: node fight.mjs game.wasm
// A browser differs only in how it gets the bytes, which is with fetch().
import { readFile } from "node:fs/promises";

const game = {
    onHit(beat, technique, part, damage) {
        console.log(`beat ${beat}: ${text(technique)} hits the ${text(part)} for ${damage}`);
    },
    onOutcome(outcome) {
        console.log(`outcome: ${text(outcome)}`);
    },
};

const { instance } = await WebAssembly.instantiate(await readFile(process.argv[2]), { game });

/** @type {any} */
const { memory, start, step } = instance.exports;

/** Reads the zero-terminated UTF-8 at an address in the module. */
function text(address) {
    const bytes = new Uint8Array(memory.buffer, address);

    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
}

// A 64-bit seed crosses as a BigInt.
const problem = start(7n);

if (problem !== 0) {
    throw new Error(text(problem));
}

while (step()) {
    // Each step tells of its events through `game`.
}
