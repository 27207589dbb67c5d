/* The selectors that parts are named by. */
#ifndef PACK_POSE_ROWS_H
#define PACK_POSE_ROWS_H

#include "pack/table.h"
#include "resolve/definition.h"

/* A row of `selectors` for each thing that a KEY_PART means in some body. */
ric_span ric_selectors_of_part(compiler *c, const value *part);

#endif
