#ifndef RESOLVE_MERGE_H
#define RESOLVE_MERGE_H

#include "resolve/definition.h"

/* `over` laid on `base`, which may be null. The result has no edits left in it, but for overrides. */
const value *ric_merge(compiler *c, const value *base, const value *over);

/* Whether a field of a scene's unit is to be laid on the unit's creature. */
bool ric_is_override(const value *record_value, const value *field);

/* A collection like `model`, with no items yet. */
value *ric_empty_like(compiler *c, const value *model, size_t room);

#endif
