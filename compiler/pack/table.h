/* The tables of a pack while they are being filled. Each starts with its row 0. */
#ifndef PACK_TABLE_H
#define PACK_TABLE_H

#include "base/hash_map.h"
#include "context/compiler.h"
#include "keys/key.h"

typedef struct table_info {
    const char *name;
    size_t row_size;
    size_t integer_size;
} table_info;

extern const table_info ric_table_infos[RIC_TABLE_COUNT];

/* Names a row and those after it, in the generated file's comments. */
typedef struct row_label {
    uint32_t row;
    const char *text;
} row_label;

typedef struct table_rows {
    ARRAY(unsigned char) bytes;
    uint32_t count;
    ARRAY(row_label) labels;
} table_rows;

/* A #define of the generated header, without the pack's prefix. */
typedef struct constant {
    const char *name;
    uint32_t number;
    const char *heading; /* of the group that it is in */
    place at;
} constant;

typedef struct pack_builder {
    table_rows tables[RIC_TABLE_COUNT];
    hash_map stored; /* runs of rows, by their hash */
    ARRAY(constant) constants;
    hash_map constant_names;
    hash_map stable_ids;
    size_t former_ids;
    ARRAY(ric_stable_row) stable_rows[2]; /* the hit layer's, and the world's */

    /* What is being packed. Text goes to this layer, and rows take this definition's id as their label. */
    ric_layer layer;
    const struct definition *current;

    /* The last definition that had a chance in it, and how many came before that one there. */
    const struct definition *salted;
    uint32_t chance_count;
} pack_builder;

/* Adds rows, and returns the index of the first. */
uint32_t ric_table_append(compiler *c, ric_table to, const void *rows, size_t count);

/* The same, unless those very rows have been stored before. No rows give {0, 0}. */
ric_span ric_table_store(compiler *c, ric_table to, const void *rows, size_t count);

/* Good until the table next grows. */
void *ric_table_row(compiler *c, ric_table of, uint32_t row);

/* Copies some of a table's integers, counting across its rows, and widens them. */
void ric_copy_integers(const compiler *c, ric_table of, size_t first, size_t count, uint32_t *into);

/* Labels a new row, in place of the current definition's id. A row that was stored before keeps its label. */
void ric_table_label(compiler *c, ric_table of, uint32_t row, const char *text);

static inline ric_split_u64 ric_split_number(uint64_t number)
{
    return (ric_split_u64){(uint32_t)number, (uint32_t)(number >> 32)};
}

/* Stores text once in the current layer. */
ric_text ric_table_text(compiler *c, const char *text);

/* Lets the end of stored text serve for that text too, as "left_hand" does for "hand". */
void ric_table_share_text(compiler *c, ric_text suffix);

/* Adds a constant. The name may be in any letter case; if two come out the same, that is an error at `at`. */
void ric_add_constant(compiler *c, const char *heading, char *name, uint32_t number, place at);

/* Loops over the rows of a table that is not growing, but for row 0. */
#define FOR_EACH_ROW(row, c, table)                                                                      \
    for (const ric_row_of_##table *row##_0 = ric_table_row(c, RIC_TABLE_##table, 0), *row = row##_0 + 1; \
         row < row##_0 + (c)->builder->tables[RIC_TABLE_##table].count; row++)

#endif
