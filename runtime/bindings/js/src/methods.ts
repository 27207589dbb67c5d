// Makes a method of each C function that the declarations describe as one.

import { check, errorNumber } from "./errors.js";
import { scratch, withScratch } from "./memory.js";
import { methods, runtime } from "./raw.js";
import type { Argument, Method } from "./shapes.js";
import { findId, fromScalar, read, readList, type Scalar, sizeOf, toScalar } from "./values.js";

/** What the object that is asked supplies: the addresses of its pack and its world, and its number. */
export interface Context {
    pack: number;
    world: number;
    unit: number;
}

const FIRST_ROOM = 64;

export function fighterOf({ world, unit }: Context): number {
    const address = runtime.ric_unit_fighter(world, unit) >>> 0;

    check(address === 0 ? errorNumber("bad_unit") : 0);
    return address;
}

function gather(method: Method, given: unknown[], context: Context): Scalar[] {
    let next = 0;

    return method.arguments.map((shape) => {
        switch (shape.role) {
            case "pack":
            case "world":
            case "unit":
                return context[shape.role];
            case "fighter":
                return fighterOf(context);
            case "out":
                return scratch(sizeOf(shape));
            case "list":
            case "capacity":
                return 0;
        }

        const value = given[next++];

        if (shape.name === "id" && typeof value === "string") {
            return findId(context.pack, given[0], value);
        }

        // A number that is left out is 0, which the runtime takes as its default.
        return toScalar(value === undefined && shape.form === "integer" ? 0 : value, shape, context.pack);
    });
}

function invoke(method: Method, scalars: Scalar[]): Scalar {
    return (runtime as unknown as Record<string, (...scalars: Scalar[]) => Scalar>)[method.call](...scalars);
}

function callForList(method: Method, scalars: Scalar[], list: Argument, room: number): unknown[] {
    const address = scratch(room * sizeOf(list));

    scalars.splice(method.arguments.indexOf(list), 2, address, room);

    const count = Number(invoke(method, scalars));

    return count > room ? callForList(method, scalars, list, count) : readList(address, count, list);
}

function call(method: Method, given: unknown[], context: Context): unknown {
    const scalars = gather(method, given, context);
    const written = method.arguments.find(({ role }) => role === "out" || role === "list");

    if (written?.role === "list") {
        return callForList(method, scalars, written, FIRST_ROOM);
    }

    if (method.result?.form === "struct") {
        const address = scratch(sizeOf(method.result));

        invoke(method, [address, ...scalars]);
        return read(address, method.result);
    }

    const result = invoke(method, scalars);

    if (method.throws) {
        check(Number(result));
    }

    if (written) {
        return method.throws || result !== 0 ? read(Number(scalars[method.arguments.indexOf(written)]), written) : null;
    }

    return method.result && !method.throws ? fromScalar(result, method.result) : undefined;
}

/** Gives a class to extend, which has the methods of one owner. */
export function withMethods<Methods>(owner: Method["owner"]): abstract new () => Methods {
    abstract class Owner {
        abstract context(): Context;
    }

    for (const method of methods.filter((each) => each.owner === owner)) {
        Object.defineProperty(Owner.prototype, method.name, {
            writable: true,
            configurable: true,
            value(this: Owner, ...given: unknown[]): unknown {
                return withScratch(() => call(method, given, this.context()));
            },
        });
    }

    return Owner as abstract new () => Methods;
}
