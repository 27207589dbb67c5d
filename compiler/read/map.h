#ifndef READ_MAP_H
#define READ_MAP_H

#include "diagnostics/diagnostics.h"
#include "read/node.h"

/* Leaves a map with distinct scalar keys and its `<<` merged in, and reports what was wrong with it. */
void ric_tidy_map(compiler *c, node *map, bool is_flow);

#endif
