#ifndef PACK_BODY_ROWS_H
#define PACK_BODY_ROWS_H

#include "compiler.h"

/* Packs bodies, their parts and their stances. */
void ric_pack_bodies(compiler *c);

#endif
