// Wording that several parts share.

export function counted(count: number, noun: string): string {
    return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** Errors are worded as the compiler words them, with no capital or full stop. */
export function sentenceOf(error: unknown): string {
    const text = error instanceof Error ? error.message : String(error);

    return text.charAt(0).toUpperCase() + text.slice(1) + (/[.?]$/.test(text) ? "" : ".");
}
