// Ricasso for Node and browsers. docs/bindings.md is its manual.

import { type Context, withMethods } from "./methods.js";
import type { LibraryMethods } from "./raw.js";

export type * from "./declarations.js";
export { RIC_ONE, RIC_VERSION } from "./declarations.js";
export { RicassoError } from "./errors.js";
export { Pack } from "./pack.js";
export type { IdInput, UnitInput } from "./shapes.js";
export type { Event, Step } from "./step.js";
export type { Unit } from "./unit.js";
export { type Snapshot, type UnitOptions, World, type WorldOptions } from "./world.js";

class Library extends withMethods<LibraryMethods>("library") {
    context(): Context {
        return { pack: 0, world: 0, unit: 0 };
    }
}

/** What needs no pack, such as `library.distance(a, b)`. */
export const library: LibraryMethods = new Library();
