#ifndef PACK_BODY_ROWS_H
#define PACK_BODY_ROWS_H

#include "pack/table.h"
#include "resolve/definition.h"

/* Packs bodies, their parts and their stances. */
void ric_pack_bodies(compiler *c);

#endif
