// Between C's values and JavaScript's, by the shapes in the declarations. What goes in is checked, so that nothing is
// wrapped around or ignored. What comes out is a copy, which points into nothing.

import { RicassoError, textAt } from "./errors.js";
import { scratch, scratchCopy, view } from "./memory.js";
import { layouts, RIC_CERTAIN, RIC_MAX_PARTS, runtime, words } from "./raw.js";
import type { Field, Shape } from "./shapes.js";

export type Scalar = number | bigint;
export type Fields = Record<string, unknown>;

interface Storage {
    size: number;
    least: number;
    most: number;
    get(address: number): Scalar;
    set(address: number, value: Scalar): void;
}

function narrow(name: "Uint8" | "Int16" | "Uint16" | "Int32" | "Uint32", size: number): Storage {
    const least = name.startsWith("Int") ? -(2 ** (8 * size - 1)) : 0;
    const [getter, setter] = [DataView.prototype[`get${name}`], DataView.prototype[`set${name}`]];

    return {
        size,
        least,
        most: least + 2 ** (8 * size) - 1,
        get: (address) => getter.call(view(), address, true),
        set: (address, value) => setter.call(view(), address, Number(value), true),
    };
}

function wide(name: "BigInt64" | "BigUint64"): Storage {
    return {
        size: 8,
        least: name === "BigInt64" ? Number.MIN_SAFE_INTEGER : 0,
        most: Number.MAX_SAFE_INTEGER,
        get: (address) => view()[`get${name}`](address, true),
        set: (address, value) => view()[`set${name}`](address, BigInt(value), true),
    };
}

const STORAGE: Record<string, Storage> = {
    bool: narrow("Uint8", 1),
    uint8_t: narrow("Uint8", 1),
    int16_t: narrow("Int16", 2),
    uint16_t: narrow("Uint16", 2),
    int: narrow("Int32", 4),
    int32_t: narrow("Int32", 4),
    uint32_t: narrow("Uint32", 4),
    size_t: narrow("Uint32", 4),
    int64_t: wide("BigInt64"),
    uint64_t: wide("BigUint64"),
};

const PUBLIC_FIELDS = new Map(
    Object.entries(layouts).map(([name, layout]) => {
        const fields = layout.fields.filter((field) => !field.private && field.form !== "pointer");

        return [name, new Map(fields.map((field) => [field.name, field]))];
    }),
);

const encoder = new TextEncoder();

export function structShape(name: string, type: string): Shape {
    return { name, form: "struct", type };
}

export function sizeOf(shape: Shape): number {
    return (layouts[shape.type] ?? STORAGE[shape.type]).size;
}

export function offsetOf(struct: string, name: string): number {
    return layouts[struct].fields.find((field) => field.name === name)!.offset;
}

// ---- Out of C ----

/** WebAssembly returns every number as a signed one. */
export function fromScalar(scalar: Scalar, shape: Shape): unknown {
    switch (shape.form) {
        case "bool":
            return scalar !== 0;
        case "enum":
            return words[shape.enum!][Number(scalar)];
        case "text":
            return scalar === 0 ? null : textAt(Number(scalar));
        case "wide":
            return BigInt.asUintN(64, BigInt(scalar));
        case "chance":
            return (Number(scalar) >>> 0) / RIC_CERTAIN;
        default:
            return shape.type === "uint32_t" ? Number(scalar) >>> 0 : Number(scalar);
    }
}

export function readList<Item>(address: number, count: number, shape: Shape): Item[] {
    const size = sizeOf(shape);
    const items: Item[] = [];

    for (let index = 0; index < count; index++) {
        items.push(read<Item>(address + index * size, shape));
    }

    return items;
}

function readStruct(address: number, type: string): Fields {
    const fields = PUBLIC_FIELDS.get(type)!;
    const copy: Fields = {};

    for (const field of fields.values()) {
        if (field.length === undefined || field.form === "letters") {
            copy[field.name] = read(address + field.offset, field);
            continue;
        }

        const counter = fields.get(field.count ?? "");
        const count = counter ? read<number>(address + counter.offset, counter) : field.length;

        copy[field.name] = readList(address + field.offset, count, field);
    }

    return copy;
}

export function read<Value>(address: number, shape: Shape): Value {
    if (shape.form === "struct") {
        return readStruct(address, shape.type) as Value;
    }

    if (shape.form === "letters") {
        return textAt(address) as Value;
    }

    return fromScalar(STORAGE[shape.form === "text" ? "size_t" : shape.type].get(address), shape) as Value;
}

/** The chances of a body's parts, by their numbers, from a call that is given room for them. */
export function readParts(partCount: number, fill: (address: number, room: number) => void): number[] {
    const address = scratch(4 * (RIC_MAX_PARTS + 1));

    fill(address, RIC_MAX_PARTS + 1);
    return readList(address, partCount + 1, { name: "parts", form: "chance", type: "uint32_t" });
}

// ---- Into C. `pack` is the address of the one in which ids that are given as text are found. ----

function refuse(given: unknown, shape: Shape, wanted: string): never {
    throw new RicassoError("bad_argument", `'${shape.name}' takes ${wanted}, not ${String(given)}`);
}

export function findId(pack: number, kind: unknown, text: unknown): number {
    const kindNumber = toScalar(kind, { name: "kind", form: "enum", type: "int", enum: "ric_kind" }, pack);
    const address = toScalar(text, { name: "id", form: "text", type: "char" }, pack);
    const id = runtime.ric_find(pack, Number(kindNumber), Number(address));

    if (id === 0) {
        throw new RicassoError("bad_id", `the pack has no ${kind} '${text}'`);
    }

    return id;
}

function toInteger(given: unknown, shape: Shape): Scalar {
    const { size, least, most } = STORAGE[shape.type];

    if (shape.form === "wide" && typeof given === "bigint" && BigInt.asUintN(64, given) === given) {
        return given;
    }

    if (typeof given !== "number" || !Number.isInteger(given) || given < least || given > most) {
        refuse(given, shape, `a whole number from ${least} to ${most}`);
    }

    return size === 8 ? BigInt(given) : given;
}

/** A text or a struct gives its address in scratch. */
export function toScalar(given: unknown, shape: Shape, pack: number): Scalar {
    switch (shape.form) {
        case "bool":
            return typeof given === "boolean" ? Number(given) : refuse(given, shape, "true or false");
        case "text":
            return typeof given === "string" ? scratchCopy(encoder.encode(given), 1) : refuse(given, shape, "a string");
        case "enum": {
            const index = words[shape.enum!].indexOf(given as string);

            return index >= 0 ? index : refuse(given, shape, `a word of ${shape.enum}`);
        }
        case "struct": {
            const address = scratch(sizeOf(shape));

            write(address, given, shape, pack);
            return address;
        }
        case "unit":
            return toInteger(given instanceof Object && "number" in given ? given.number : given, shape);
        default:
            return shape.kind && typeof given === "string" ? findId(pack, shape.kind, given) : toInteger(given, shape);
    }
}

export function writeList(address: number, given: unknown, room: number, shape: Shape, pack: number): void {
    if (!Array.isArray(given) || given.length > room) {
        refuse(given, shape, `a list of up to ${room}`);
    }

    given.forEach((item, index) => write(address + index * sizeOf(shape), item, shape, pack));
}

function writeField(address: number, given: unknown, field: Field, pack: number): void {
    if (field.length === undefined) {
        write(address + field.offset, given, field, pack);
    } else {
        writeList(address + field.offset, given, field.length, field, pack);
    }
}

function writeStruct(address: number, given: Fields, shape: Shape, pack: number): void {
    const implied = shape.type === "ric_order" ? { atSquare: given.square !== undefined } : {};

    for (const [name, value] of Object.entries({ ...implied, ...given })) {
        const field = PUBLIC_FIELDS.get(shape.type)!.get(name);

        if (field === undefined) {
            throw new RicassoError("bad_argument", `'${shape.name}' has no field '${name}'`);
        }

        if (value !== undefined) {
            writeField(address, value, field, pack);
        }
    }
}

export function write(address: number, given: unknown, shape: Shape, pack: number): void {
    if (shape.form !== "struct") {
        STORAGE[shape.type].set(address, toScalar(given, shape, pack));
    } else if (typeof given === "object" && given !== null) {
        writeStruct(address, given as Fields, shape, pack);
    } else {
        refuse(given, shape, "an object");
    }
}

export function writePointer(address: number, struct: string, name: string, target: number): void {
    view().setUint32(address + offsetOf(struct, name), target, true);
}
