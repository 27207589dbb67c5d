import { check, errorNumber, RicassoError } from "./errors.js";
import { Block, bytes, scratch, withScratch } from "./memory.js";
import { type Context, withMethods } from "./methods.js";
import type { AttackInput, DefenderInput, Kind, Odds, PackFields, PackMethods } from "./raw.js";
import { layouts, runtime } from "./raw.js";
import { findId, read, readParts, sizeOf, structShape, toScalar } from "./values.js";

const ODDS = structShape("odds", "ric_odds");

/** @internal */
export function asBytes(given: Uint8Array | ArrayBuffer): Uint8Array {
    if (!(given instanceof Uint8Array || given instanceof ArrayBuffer)) {
        throw new RicassoError("bad_argument", "bytes are given as a Uint8Array or an ArrayBuffer");
    }

    return given instanceof Uint8Array ? given : new Uint8Array(given);
}

/** Compiled content, with its own copy of the bytes of a .ric file. Its worlds keep it alive. */
export class Pack extends withMethods<PackMethods>("pack") {
    /** It equals the `fingerprint` of the constants from the same build. */
    readonly fingerprint: bigint;
    readonly #block: Block;

    constructor(file: Uint8Array | ArrayBuffer) {
        super();

        const given = asBytes(file);

        this.#block = new Block(layouts.ric_pack.size + given.length, "pack");
        bytes().set(given, this.address + layouts.ric_pack.size);
        check(runtime.ric_pack_open(this.address, this.address + layouts.ric_pack.size, given.length));
        this.fingerprint = read<PackFields>(this.address, structShape("pack", "ric_pack")).fingerprint;
    }

    /** For the functions of "ricasso/raw". */
    get address(): number {
        return this.#block.address;
    }

    /** @internal */
    context(): Context {
        return { pack: this.address, world: 0, unit: 0 };
    }

    /** The collector would do it too, in time. Using the pack or one of its worlds afterwards is an error. */
    free(): void {
        this.#block.free();
    }

    /** As `find`, but an id that the pack lacks is an error. */
    id(kind: Kind, text: string): number {
        return withScratch(() => findId(this.address, kind, text));
    }

    /** `parts` has the chance of each part, by its number. */
    hitOdds(attack: AttackInput, defender: DefenderInput): Odds & { parts: number[] } {
        return withScratch(() => {
            const aimed = Number(toScalar(attack, structShape("attack", "ric_attack"), this.address));
            const posed = Number(toScalar(defender, structShape("defender", "ric_defender"), this.address));
            const address = scratch(sizeOf(ODDS));
            const parts = readParts(this.partCount(defender.body || this.stanceBody(defender.stance ?? 0)), (at, room) =>
                runtime.ric_hit_odds(address, this.address, aimed, posed, at, room),
            );
            const odds = read<Odds>(address, ODDS);

            check(errorNumber(odds.error));
            return { ...odds, parts };
        });
    }
}
