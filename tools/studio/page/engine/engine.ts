// Puts questions to a worker, one at a time. A worker that crashes or runs away is replaced, and nothing is lost with
// it: the next question compiles its version again.
import { whileBusy } from "./busy";
import type { Bytes, Call, Version } from "./call";
import type { Question, Reply } from "./protocol";
import { siteAddress } from "./site";

const PATIENCE_SECONDS = 20;

/** How long an answer that is no longer wanted may hold up the rest. Most come sooner than a new worker would. */
const GRACE_MILLISECONDS = 500;

/** There is no answer. The message is a sentence for the user, with no capital or full stop. */
export class Refusal extends Error {}

/** The asker gave up. */
export class Abandoned extends Error {}

/** For a question whose refusal is itself something to show. */
export function orRefusal<Answer>(asked: Promise<Answer>): Promise<Answer | Refusal> {
    return asked.catch((error: unknown) => (error instanceof Refusal ? error : Promise.reject(error)));
}

interface Errand {
    readonly question: Question;
    readonly resolve: (bytes: Bytes) => void;
    readonly reject: (error: Error) => void;
    readonly onProgress?: (bytes: Bytes) => void;
}

export class Engine {
    private worker?: Worker;
    private running?: Errand;
    private waiting: Errand[] = [];
    private deadline?: number;

    /** With `isPatient`, a question may take any time, so the user needs a way to stop it. */
    constructor(
        private readonly module: WebAssembly.Module,
        private readonly isPatient = false,
    ) {}

    /** Fails with a Refusal; or with Abandoned, as soon as the signal aborts. */
    async ask<Request, Answer>(
        call: Call<Request, Answer>,
        version: Version,
        request: Request,
        signal?: AbortSignal,
        onProgress?: (bytes: Bytes) => void,
    ): Promise<Answer> {
        if (signal?.aborted) {
            throw new Abandoned();
        }

        const question = { module: this.module, version, name: call.name, fields: call.fields(request) };
        const listening = new AbortController();
        const answer = new Promise<Bytes>((resolve, reject) => {
            const errand = { question, resolve, reject, onProgress };

            signal?.addEventListener("abort", () => this.abandon(errand), { signal: listening.signal });
            this.waiting.push(errand);
            this.startNext();
        });

        return call.read(await whileBusy(answer).finally(() => listening.abort()));
    }

    /** Abandons every question, and frees the worker. The next question starts another. */
    stop(): void {
        for (const errand of this.waiting.splice(0)) {
            errand.reject(new Abandoned());
        }

        this.replaceWorker(new Abandoned());
    }

    private abandon(errand: Errand): void {
        errand.reject(new Abandoned());
        this.waiting = this.waiting.filter((other) => other !== errand);

        if (errand === this.running) {
            this.giveUpAfter(GRACE_MILLISECONDS);
        }
    }

    private giveUpAfter(milliseconds: number): void {
        const reason = `it was still running after ${PATIENCE_SECONDS} seconds, and was stopped`;

        clearTimeout(this.deadline);
        this.deadline = setTimeout(() => this.replaceWorker(new Refusal(reason)), milliseconds);
    }

    private startNext(): void {
        if (this.running !== undefined || this.waiting.length === 0) {
            return;
        }

        [this.running, ...this.waiting] = this.waiting;
        this.worker ??= this.startWorker();
        this.worker.postMessage(this.running.question);

        if (!this.isPatient) {
            this.giveUpAfter(PATIENCE_SECONDS * 1000);
        }
    }

    private startWorker(): Worker {
        const worker = new Worker(siteAddress("worker.js"), { type: "module" });

        worker.onmessage = (event: MessageEvent<Reply>) => this.receive(event.data);
        worker.onerror = (event) => {
            event.preventDefault();
            this.receive({ kind: "crash", reason: event.message || "it could not be loaded" });
        };

        return worker;
    }

    private receive(reply: Reply): void {
        switch (reply.kind) {
            case "progress":
                this.running?.onProgress?.(reply.bytes);
                break;
            case "answer":
                this.running?.resolve(reply.bytes);
                this.finish();
                break;
            case "refusal":
                this.running?.reject(new Refusal(reply.reason));
                this.finish();
                break;
            case "crash":
                this.replaceWorker(new Refusal(`the worker crashed or ran out of memory (${reply.reason})`));
                break;
        }
    }

    private replaceWorker(error: Error): void {
        if (this.worker !== undefined) {
            this.worker.onmessage = null;
            this.worker.onerror = null;
            this.worker.terminate();
            this.worker = undefined;
        }

        this.running?.reject(error);
        this.finish();
    }

    private finish(): void {
        clearTimeout(this.deadline);
        this.running = undefined;
        this.startNext();
    }
}
