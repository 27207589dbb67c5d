/* The resolve stage: from documents to definitions whose values are checked, inherited and complete. */
#ifndef RESOLVE_RESOLVE_H
#define RESOLVE_RESOLVE_H

#include "resolve/definition.h"

void ric_resolve(compiler *c);

/* Its steps, in order. */

/* Finds every definition and patch, so that references can be followed in any order. */
void ric_collect_definitions(compiler *c);

/* Gives each definition of a kind its value, from its base, its own text and its patches. */
void ric_inherit_definitions(compiler *c, kind_definitions *of);

/* A definition's value, less what is not inherited. */
const value *ric_heritage_of(compiler *c, const definition *base);

/* A creature's value, as one of a scene's units has changed it. */
const value *ric_lay_overrides(compiler *c, const definition *creature, const value *unit);

/* Lays on their creatures the keys that a scene's units override. Creatures are complete by then. */
void ric_vary_creatures(compiler *c, definition *scene);

/* Checks what can only be known after inheritance: required keys, uses of abstract definitions, and each record's
   own `check`. */
void ric_complete_definition(compiler *c, definition *one);

/* Makes a definition of each entry of a map that `owns`. */
void ric_add_owned(compiler *c, const definition *owner, const value *map);

/* Completes the definitions and names of a kind and gives them their ids, once all of them are known. */
void ric_finish_kind(compiler *c, kind_definitions *of);

#endif
