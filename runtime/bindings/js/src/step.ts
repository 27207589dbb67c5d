import { check, RicassoError } from "./errors.js";
import { scratch, view, withScratch } from "./memory.js";
import type { Pack } from "./pack.js";
import { type Event as EventFields, type Phrase, runtime, type StepStatus, type Verdict, words } from "./raw.js";
import { offsetOf, read, sizeOf, structShape } from "./values.js";

/** What is said has its `text`, and its `key` for translation. For other events both are "". */
export type Event = Omit<EventFields, "text"> & Phrase;

/** `era` counts the times that the events in a world have been replaced. */
interface Source {
    readonly pack: Pack;
    readonly era: number;
}

const EVENT = structShape("event", "ric_event");
const PHRASE = structShape("phrase", "ric_phrase");

// A step is read by hand, since a game takes one every frame.
const [STATUS, BEAT, EVENTS, EVENT_COUNT, UNIT, TEAM, OUTCOME, VERDICT, NEXT_SCENE, ERROR, TRIGGER, TECHNIQUE] =
    "status beat events eventCount unit team outcome verdict nextScene error trigger technique"
        .split(" ")
        .map((name) => offsetOf("ric_step", name));

function blame(pack: Pack, address: number): string {
    const trigger = view().getUint16(address + TRIGGER, true);
    const technique = view().getUint16(address + TECHNIQUE, true);

    if (trigger !== 0) {
        return `the trigger ${pack.idText("trigger", trigger)}`;
    }

    return technique !== 0 ? `the technique ${pack.idText("technique", technique)}` : "";
}

/** What a step returned. Its events lie in the world until they are asked for. */
export class Step {
    readonly status: Exclude<StepStatus, "failed">;
    readonly beat: number;
    readonly eventCount: number;
    /** With "order" and "turn". */
    readonly unit: number;
    readonly team: number;
    /** With "ended". */
    readonly outcome: number;
    readonly verdict: Verdict;
    readonly nextScene: number;

    readonly #source: Source;
    readonly #era: number;
    readonly #events: number;

    /** @internal */
    constructor(source: Source, address: number) {
        const memory = view();
        const status = words.ric_step_status[memory.getInt32(address + STATUS, true)] as StepStatus;

        if (status === "failed") {
            check(memory.getInt32(address + ERROR, true), blame(source.pack, address));
        }

        this.status = status as Step["status"];
        this.beat = memory.getUint32(address + BEAT, true);
        this.eventCount = memory.getUint32(address + EVENT_COUNT, true);
        this.unit = memory.getUint16(address + UNIT, true);
        this.team = memory.getUint16(address + TEAM, true);
        this.outcome = memory.getUint16(address + OUTCOME, true);
        this.verdict = words.ric_verdict[memory.getInt32(address + VERDICT, true)] as Verdict;
        this.nextScene = memory.getUint16(address + NEXT_SCENE, true);
        this.#source = source;
        this.#era = source.era;
        this.#events = memory.getUint32(address + EVENTS, true);
    }

    /** Copies, which are the caller's to keep. */
    events(): Event[] {
        if (this.#source.era !== this.#era) {
            throw new RicassoError("stale", "the world has moved on since this step, and its events are gone");
        }

        return withScratch(() => {
            const phrase = scratch(sizeOf(PHRASE));

            return Array.from({ length: this.eventCount }, (_, index) => {
                const address = this.#events + index * sizeOf(EVENT);

                runtime.ric_event_phrase(phrase, this.#source.pack.address, address);
                return Object.assign(read<Omit<EventFields, "text">>(address, EVENT), read<Phrase>(phrase, PHRASE));
            });
        });
    }
}
