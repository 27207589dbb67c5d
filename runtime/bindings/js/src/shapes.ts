// How the declarations describe what crosses between C and JavaScript.

/** An id's number, or its text. */
export type IdInput = number | string;

/** A unit, or its number. */
export type UnitInput = number | { readonly number: number };

export type WideInput = number | bigint;

export interface Shape {
    name: string;
    form: "integer" | "wide" | "unit" | "chance" | "bool" | "enum" | "text" | "letters" | "struct" | "pointer";
    /** The struct, or the scalar that it is stored as. */
    type: string;
    enum?: string;
    /** Of an id that can be given as text. */
    kind?: string;
}

export interface Field extends Shape {
    offset: number;
    length?: number;
    /** The field that says how much of the array is written. */
    count?: string;
    private?: boolean;
}

export interface Layout {
    size: number;
    fields: Field[];
}

export interface Argument extends Shape {
    role: "pack" | "world" | "unit" | "fighter" | "value" | "in" | "out" | "list" | "capacity";
}

export interface Method {
    owner: "library" | "pack" | "world" | "unit";
    name: string;
    call: string;
    throws?: boolean;
    result?: Shape;
    arguments: Argument[];
}
