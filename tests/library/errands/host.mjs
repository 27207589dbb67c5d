// Runs the errands' module and gives it nothing to import: node host.mjs MODULE.wasm starve|feed FILE... [then FILE...]
// Each `then` starts another round in the same instance.
import { readFileSync } from "node:fs";

// The native test fails every allocation. Here each failure is a slow exception, and all unwind in the same way.
const STRIDE = 23;

const [path, mode, ...words] = process.argv.slice(2);
const { instance } = await WebAssembly.instantiate(new Uint8Array(readFileSync(path)), {});
const exported = /** @type {any} */ (instance.exports);

exported._initialize();

for (const word of [...words, "then"]) {
    if (word === "then") {
        const start = exported.run_errands(mode === "starve" ? STRIDE : 0);
        const memory = new Uint8Array(exported.memory.buffer);

        process.stdout.write(memory.slice(start, memory.indexOf(0, start)));
    } else {
        const bytes = readFileSync(word);
        const start = exported.add_errand_source(bytes.length);

        new Uint8Array(exported.memory.buffer).set(bytes, start);
    }
}
