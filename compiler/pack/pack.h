/* The pack stage: from definitions to the tables that the runtime reads. */
#ifndef PACK_PACK_H
#define PACK_PACK_H

#include "compiler.h"

/* Fills c->builder and c->pack. */
void pack_content(compiler *c);

/* One of a table's integers, counting across its rows. */
uint32_t table_integer(const compiler *c, ric_table of, size_t index);

#endif
