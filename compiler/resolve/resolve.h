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

/* Checks what can only be known after inheritance: required keys, uses of abstract definitions, and each record's
   own `check`. */
void ric_complete_definition(compiler *c, definition *one);

/* Gives the names of a kind their ids, once all of them are known. */
void ric_number_names(compiler *c, kind_definitions *of);

#endif
