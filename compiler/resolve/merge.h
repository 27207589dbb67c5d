#ifndef RESOLVE_MERGE_H
#define RESOLVE_MERGE_H

#include "resolve/definition.h"

/* `over` laid on `base`, which may be null. The result has no edits left in it. */
const value *ric_merge(compiler *c, const value *base, const value *over);

#endif
