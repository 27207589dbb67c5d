/* The one list of a pack's tables, which the compiler writes and the runtime reads. Changing a table or a row means
   raising RIC_TABLE_FORMAT. */
#ifndef RIC_PACK_TABLES_H
#define RIC_PACK_TABLES_H

#include "hit/exchange_tables.h"
#include "hit/hit_tables.h"
#include "pack/rows.h"
#include "world/world_tables.h"

#define RIC_HIT_LAYER_TABLES(X) RIC_CATALOG_TABLES(X, hit) RIC_HIT_TABLES(X) RIC_EXCHANGE_TABLES(X)
#define RIC_WORLD_LAYER_TABLES(X) RIC_CATALOG_TABLES(X, world) RIC_WORLD_TABLES(X)
#define RIC_TABLES(X) RIC_HIT_LAYER_TABLES(X) RIC_WORLD_LAYER_TABLES(X)

#define RIC_TABLE_NAME(name, row, integer) RIC_TABLE_##name,
typedef enum ric_table {
    RIC_TABLES(RIC_TABLE_NAME) RIC_TABLE_COUNT
} ric_table;

#define RIC_TABLE_ROW_TYPE(name, row, integer) typedef row ric_row_of_##name;
RIC_TABLES(RIC_TABLE_ROW_TYPE)

/* A table's rows, with their type: RIC_ROWS(pack, stances)[stance].body */
#define RIC_ROWS(pack, name) ((const ric_row_of_##name *)(pack)->tables[RIC_TABLE_##name])

/* Whether a pack holds the world's tables, which NAME_hit_pack does not. */
#define RIC_HAS_WORLD(pack) ((pack)->tables[RIC_TABLE_world_text] != NULL)

/* A layer is known by the first table of its catalog. */
typedef enum ric_layer {
    RIC_LAYER_HIT = RIC_TABLE_hit_text,
    RIC_LAYER_WORLD = RIC_TABLE_world_text
} ric_layer;

/* Which of a layer's catalog tables matches one of the hit layer's: RIC_CATALOG_TABLE(layer, entries). */
#define RIC_CATALOG_TABLE(layer, name) ((ric_table)((int)(layer) + (int)RIC_TABLE_hit_##name))

#endif
