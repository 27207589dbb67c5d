/* Makes a patch of each assignment, which comes after those of every file. */
#ifndef RESOLVE_ASSIGN_H
#define RESOLVE_ASSIGN_H

#include "read/assignment.h"
#include "resolve/definition.h"

/* The definition that the path starts with; or null, after an error. */
definition *ric_find_assigned(compiler *c, assignment *one);

/* Whether its patch can be written only once the definition has what it inherits. */
bool ric_needs_heritage(const assignment *one);

/* The patch, for a definition whose value so far is `settled`, which may be null. */
const value *ric_load_assignment(compiler *c, assignment *one, const key *whole, const value *settled);

/* What the assignment's path leads to in such a value, or null. */
const value *ric_assigned_value(compiler *c, const assignment *one, const key *whole, const value *settled);

#endif
