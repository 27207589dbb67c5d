/* The pack stage: from definitions to the tables that the runtime reads. */
#ifndef PACK_PACK_H
#define PACK_PACK_H

#include "pack/table.h"
#include "resolve/definition.h"

/* Fills c->builder and c->pack. */
void ric_pack_content(compiler *c);

/* Gives the generated header the sizes of a world, once the pack is complete. */
void ric_add_world_sizes(compiler *c);

#endif
