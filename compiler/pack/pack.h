/* The pack stage: from definitions to the tables that the runtime reads. */
#ifndef PACK_PACK_H
#define PACK_PACK_H

#include "pack/table.h"
#include "resolve/definition.h"

/* Fills c->builder and c->pack. */
void ric_pack_content(compiler *c);

/* Gives the generated header the sizes of a world, once the pack is complete. */
void ric_add_world_sizes(compiler *c);

/* One of a table's integers, counting across its rows. */
static inline uint32_t table_integer(const compiler *c, ric_table of, size_t index)
{
    const void *integers = c->builder->tables[of].bytes.items;

    switch (ric_table_infos[of].integer_size) {
    case sizeof(uint8_t):
        return ((const uint8_t *)integers)[index];
    case sizeof(uint16_t):
        return ((const uint16_t *)integers)[index];
    default:
        return ((const uint32_t *)integers)[index];
    }
}

#endif
