import { check, errorNumber, RicassoError } from "./errors.js";
import { Block, bytes, scratch, scratchCopy, view, withScratch } from "./memory.js";
import { type Context, withMethods } from "./methods.js";
import { asBytes, type Pack } from "./pack.js";
import { layouts, type LoadReport, runtime, type UnitDescInput, type WorldDescInput, type WorldMethods } from "./raw.js";
import type { IdInput, Shape, UnitInput } from "./shapes.js";
import { Step } from "./step.js";
import { Unit } from "./unit.js";
import { read, sizeOf, structShape, toScalar, write, writeList, writePointer } from "./values.js";

export interface UnitOptions extends UnitDescInput {
    /** The world of its `forerunner`. In a roster, that is the new world's `previous` by default. */
    previous?: World;
}

export interface WorldOptions extends Omit<WorldDescInput, "rosterCount"> {
    /** `width` by `height` ids, row by row from the north. */
    terrain?: IdInput[];
    previous?: World;
    roster?: UnitOptions[];
}

/** Good only for this run of this program. The runtime trusts its bytes, so they are kept out of reach. */
export interface Snapshot {
    readonly size: number;
}

const UNIT_DESC = structShape("unit", "ric_unit_desc");
const REPORT = structShape("report", "ric_load_report");
const TERRAIN: Shape = { name: "terrain", form: "integer", type: "uint16_t", kind: "terrain" };
const NUMBER: Shape = { name: "unit", form: "unit", type: "uint16_t" };

const snapshots = new WeakMap<Snapshot, Uint8Array>();
const stepRoom = new Block(layouts.ric_step.size, "step");

function writeUnitDesc(address: number, { previous, ...fields }: UnitOptions, pack: number): void {
    write(address, fields, UNIT_DESC, pack);
    writePointer(address, "ric_unit_desc", "previous", previous && fields.forerunner ? previous.address : 0);
}

function writeTerrain(terrain: IdInput[], count: number, pack: number): number {
    if (terrain.length !== count) {
        throw new RicassoError("bad_argument", `'terrain' has ${terrain.length} squares, and the map ${count}`);
    }

    const address = scratch(count * sizeOf(TERRAIN));

    writeList(address, terrain, count, TERRAIN, pack);
    return address;
}

function writeDesc({ terrain, previous, roster = [], ...fields }: WorldOptions, pack: number): number {
    const desc = Number(toScalar({ ...fields, rosterCount: roster.length }, structShape("world", "ric_world_desc"), pack));
    const units = scratch(roster.length * sizeOf(UNIT_DESC));
    const squares = terrain ? writeTerrain(terrain, (fields.width ?? 0) * (fields.height ?? 0), pack) : 0;

    roster.forEach((unit, index) => writeUnitDesc(units + index * sizeOf(UNIT_DESC), { previous, ...unit }, pack));
    writePointer(desc, "ric_world_desc", "terrain", squares);
    writePointer(desc, "ric_world_desc", "previous", previous?.address ?? 0);
    writePointer(desc, "ric_world_desc", "roster", units);
    return desc;
}

function start(pack: Pack, options: WorldOptions): Block {
    const desc = writeDesc(options, pack.address);
    const size = runtime.ric_world_size(pack.address, desc) >>> 0;
    const block = new Block(size, "world");

    check(runtime.ric_world_init(pack.address, block.address, size, desc));
    return block;
}

function load(pack: Pack, saved: Uint8Array, lenient: boolean): Block {
    const save = Number(toScalar({ length: saved.length, lenient }, structShape("save", "ric_save"), 0));
    const report = scratch(sizeOf(REPORT));

    writePointer(save, "ric_save", "bytes", scratchCopy(saved));

    const result = runtime.ric_world_load(pack.address, 0, 0, save, report);
    const { size, id } = read<LoadReport>(report, REPORT);

    check(result === errorNumber("no_room") ? 0 : result, result === errorNumber("missing_id") ? id : "");

    const block = new Block(size, "world");

    check(runtime.ric_world_load(pack.address, block.address, size, save, report));
    return block;
}

/** A scene in play, which owns its memory. */
export class World extends withMethods<Omit<WorldMethods, "addUnit">>("world") {
    #pack: Pack;
    #block: Block;
    #era = 0;

    private constructor(pack: Pack, block: Block) {
        super();
        this.#pack = pack;
        this.#block = block;
    }

    static start(pack: Pack, options: WorldOptions): World {
        return withScratch(() => new World(pack, start(pack, options)));
    }

    /** If it is `lenient`, what the pack no longer has is dropped where it can be. */
    static load(pack: Pack, saved: Uint8Array | ArrayBuffer, { lenient = false } = {}): World {
        return withScratch(() => new World(pack, load(pack, asBytes(saved), lenient)));
    }

    get pack(): Pack {
        return this.#pack;
    }

    /** For the functions of "ricasso/raw". */
    get address(): number {
        // A world points into its pack, so that must not have been freed either.
        return this.#pack.address && this.#block.address;
    }

    /** @internal */
    get era(): number {
        return this.#era;
    }

    /** @internal */
    context(): Context {
        return { pack: this.#pack.address, world: this.address, unit: 0 };
    }

    /** The collector would do it too, in time. */
    free(): void {
        this.#block.free();
        this.#era++;
    }

    /** Plays on to the end of the beat, or until the game is needed. It throws if the content has run away. */
    step(): Step {
        runtime.ric_world_step(stepRoom.address, this.address);
        this.#era++;
        return new Step(this, stepRoom.address);
    }

    /** By its number or its name. */
    unit(which: UnitInput | string): Unit {
        const number = typeof which === "string" ? this.findUnit(which) : Number(toScalar(which, NUMBER, 0));

        check(number === 0 ? errorNumber("bad_unit") : 0, String(which));
        return new Unit(this, number);
    }

    /** Those on stage. */
    units(): Unit[] {
        const all = Array.from({ length: this.describe().lastUnit }, (_, index) => new Unit(this, index + 1));

        return all.filter((unit) => unit.describe().onStage);
    }

    addUnit(options: UnitOptions): Unit {
        return withScratch(() => {
            const desc = scratch(sizeOf(UNIT_DESC));
            const number = scratch(sizeOf(NUMBER));

            writeUnitDesc(desc, options, this.#pack.address);
            check(runtime.ric_world_add_unit(this.address, desc, number));
            return new Unit(this, read(number, NUMBER));
        });
    }

    #writeOut(writer: (world: number, bytes: number, capacity: number, length: number) => number): Uint8Array {
        return withScratch(() => {
            const length = scratch(4);
            const result = writer(this.address, 0, 0, length);

            check(result === errorNumber("no_room") ? 0 : result);

            const size = view().getUint32(length, true);
            const address = scratch(size);

            check(writer(this.address, address, size, length));
            return bytes().slice(address, address + size);
        });
    }

    save(): Uint8Array {
        return this.#writeOut(runtime.ric_world_save);
    }

    snapshot(): Snapshot {
        const taken = this.#writeOut(runtime.ric_world_snapshot);
        const snapshot = { size: taken.length };

        snapshots.set(snapshot, taken);
        return snapshot;
    }

    restore(snapshot: Snapshot): void {
        const taken = snapshots.get(snapshot) ?? new Uint8Array();

        withScratch(() => check(runtime.ric_world_restore(this.address, scratchCopy(taken), taken.length)));
        this.#era++;
    }

    /** Moves the world onto a new pack, or throws and leaves it as it was. Its units stay good. */
    reload(pack: Pack): void {
        const block = withScratch(() => load(pack, this.save(), false));

        this.free();
        this.#pack = pack;
        this.#block = block;
    }
}
