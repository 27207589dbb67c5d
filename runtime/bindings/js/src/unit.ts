import { check } from "./errors.js";
import { withScratch } from "./memory.js";
import { type Context, fighterOf, withMethods } from "./methods.js";
import { type BlowInput, type Fighter, runtime, type UnitMethods } from "./raw.js";
import { read, readParts, structShape, toScalar } from "./values.js";

/** A unit of a world: only the world and a number, so ask the world for one freely. */
export class Unit extends withMethods<UnitMethods>("unit") {
    readonly number: number;
    readonly #world: { context(): Context };

    /** @internal */
    constructor(world: { context(): Context }, number: number) {
        super();
        this.#world = world;
        this.number = number;
    }

    /** @internal */
    context(): Context {
        return { ...this.#world.context(), unit: this.number };
    }

    /** Its health, fatigue and equipment. */
    fighter(): Fighter {
        return read(fighterOf(this.context()), structShape("fighter", "ric_fighter"));
    }

    /** Where a blow from `planBlow` or a forecast would land on this unit: the chance of each part, by its number. */
    previewParts(blow: BlowInput): number[] {
        return withScratch(() => {
            const context = this.context();
            const dealt = Number(toScalar(blow, structShape("blow", "ric_blow"), context.pack));

            return readParts(this.fighter().partCount, (address, room) =>
                check(runtime.ric_preview_parts(context.pack, dealt, fighterOf(context), address, room)),
            );
        });
    }
}
