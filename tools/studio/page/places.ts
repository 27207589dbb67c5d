// The compiler counts lines as YAML does, and columns in characters. JavaScript counts UTF-16 units.
import type { Place } from "./engine/call";

const LINE_BREAK = /\r\n|[\n\r\u0085\u2028\u2029]/g;
const LAST_SINGLE_UNIT = 0xffff;

export class TextMap {
    private readonly starts: number[];
    private readonly ends: number[];

    constructor(private readonly text: string) {
        const breaks = [...text.matchAll(LINE_BREAK)];

        this.starts = [text.startsWith("\ufeff") ? 1 : 0, ...breaks.map((found) => found.index + found[0].length)];
        this.ends = [...breaks.map((found) => found.index), text.length];
    }

    /** Past the end of a line it gives that end, and past the last line the end of the text. */
    offsetOf(line: number, column: number): number {
        if (line > this.starts.length) {
            return this.text.length;
        }

        const index = Math.max(line - 1, 0);
        let offset = this.starts[index];

        for (let passed = 1; passed < column && offset < this.ends[index]; passed++) {
            offset += (this.text.codePointAt(offset) ?? 0) > LAST_SINGLE_UNIT ? 2 : 1;
        }

        return offset;
    }

    rangeOf({ line, column, width = 0 }: Place): { from: number; to: number } {
        return { from: this.offsetOf(line, column), to: this.offsetOf(line, column + width) };
    }
}
