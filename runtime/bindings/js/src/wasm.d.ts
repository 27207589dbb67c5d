/** The runtime as WebAssembly, in base 64, so that no bundler or server has to be told of it. Packaging writes it. */
export declare const wasm: string;
