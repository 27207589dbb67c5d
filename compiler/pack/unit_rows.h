/* The rows of creatures and their variants, and of a scene's units. */
#ifndef PACK_UNIT_ROWS_H
#define PACK_UNIT_ROWS_H

#include "resolve/definition.h"

/* Adds a row for each variant, after those of the creatures. */
void ric_pack_variants(compiler *c);

#endif
