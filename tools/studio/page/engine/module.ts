// One instance of the module, and the versions that it has compiled. ../../module/exchange.c is the other side.
import type { Bytes, Field, Version } from "./call";
import type { Question, Reply } from "./protocol";

/** The one being typed, the last good one, and a pinned one or two. */
const VERSIONS_KEPT = 4;
const SIZE_BYTES = 4;
const PROGRESS_MILLISECONDS = 120;

interface Exports {
    readonly memory: WebAssembly.Memory;
    readonly _initialize: () => void;
    readonly begin_request: (size: number) => number;
    readonly answer_bytes: () => number;
    readonly answer_size: () => number;
    readonly open_content: () => number;
    readonly close_content: (content: number) => void;
    readonly [call: `call_${string}`]: (content: number) => number;
}

export class ModuleInstance {
    private readonly exports: Exports;

    /** By the version's id, with the one that was used last at the end. */
    private readonly contents = new Map<number, number>();

    private toldAt = 0;

    constructor(module: WebAssembly.Module, tell: (progress: Reply) => void) {
        const page = {
            is_progress_due: (): boolean => performance.now() - this.toldAt > PROGRESS_MILLISECONDS,
            take_progress: (): void => {
                tell({ kind: "progress", bytes: this.answerBytes() });
                this.toldAt = performance.now();
            },
        };

        this.exports = new WebAssembly.Instance(module, { page }).exports as unknown as Exports;
        this.exports._initialize();
    }

    answer(question: Question): Reply {
        const content = this.contentOf(question.version);

        this.putRequest(question.fields);

        const isAnswered = this.exports[`call_${question.name}`](content);
        const bytes = this.answerBytes();

        return isAnswered ? { kind: "answer", bytes } : { kind: "refusal", reason: new TextDecoder().decode(bytes) };
    }

    private answerBytes(): Bytes {
        const { memory, answer_bytes, answer_size } = this.exports;

        return new Uint8Array(memory.buffer, answer_bytes(), answer_size()).slice();
    }

    private contentOf(version: Version): number {
        const content = this.contents.get(version.id) ?? this.compile(version);

        this.contents.delete(version.id);
        this.contents.set(version.id, content);
        return content;
    }

    private compile(version: Version): number {
        for (const [id, content] of [...this.contents].slice(0, 1 - VERSIONS_KEPT)) {
            this.exports.close_content(content);
            this.contents.delete(id);
        }

        this.putRequest(version.files.map((file) => [file.name, file.text]));
        return this.exports.open_content();
    }

    private putRequest(fields: readonly Field[]): void {
        const encoder = new TextEncoder();
        const encoded = fields.map(([name, text]) => [encoder.encode(name), encoder.encode(text)]);
        const size = encoded.reduce((sum, [name, text]) => sum + name.length + 1 + SIZE_BYTES + text.length + 1, 0);

        // The room is zeroed, which sees to the terminators.
        let next = this.exports.begin_request(size);
        const memory = new Uint8Array(this.exports.memory.buffer);
        const numbers = new DataView(memory.buffer);

        for (const [name, text] of encoded) {
            memory.set(name, next);
            next += name.length + 1;
            numbers.setUint32(next, text.length, true);
            memory.set(text, next + SIZE_BYTES);
            next += SIZE_BYTES + text.length + 1;
        }
    }
}
