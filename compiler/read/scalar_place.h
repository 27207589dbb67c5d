/* Finds a part of a scalar's text in its file, where quotes, indents and folded lines come between. */
#ifndef READ_SCALAR_PLACE_H
#define READ_SCALAR_PLACE_H

#include "read/node.h"

/* The place of `length` bytes from `start`, the first of which is no space. Where that cannot be told, as for an alias,
   it is the place of the whole scalar. */
place ric_place_in_scalar(arena *memory, const node *scalar, size_t start, size_t length);

#endif
