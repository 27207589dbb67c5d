import { type ErrorCode, runtime, words } from "./raw.js";

export class RicassoError extends Error {
    override readonly name = "RicassoError";
    readonly code: ErrorCode | "freed" | "stale";

    constructor(code: ErrorCode | "freed" | "stale", message: string) {
        super(message);
        this.code = code;
    }
}

const decoder = new TextDecoder();

/** @internal */
export function textAt(address: number): string {
    const rest = new Uint8Array(runtime.memory.buffer, address >>> 0);

    return decoder.decode(rest.subarray(0, rest.indexOf(0)));
}

/** @internal */
export function errorNumber(code: ErrorCode): number {
    return words.ric_error.indexOf(code);
}

/** @internal Throws a ric_error, unless it is RIC_OK. */
export function check(result: number, detail = ""): void {
    if (result !== 0) {
        const text = textAt(runtime.ric_error_text(result));

        throw new RicassoError(words.ric_error[result] as ErrorCode, detail === "" ? text : `${text}: ${detail}`);
    }
}
