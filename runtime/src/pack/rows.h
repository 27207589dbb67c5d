/* What the rows of every table share, and the catalog that gives ids their text, names and data.

   A table is a flat array of integers, read as rows. All members of a row have one width, so a row has no padding and
   means the same on every platform. Row 0 is "none": zeros, or in a table indexed by id, the defaults. */
#ifndef RIC_PACK_ROWS_H
#define RIC_PACK_ROWS_H

#include "ricasso/pack.h"

/* A run of rows in another table. */
typedef struct ric_span {
    uint32_t first;
    uint32_t count;
} ric_span;

/* Where a zero-terminated string starts in its layer's text table. 0 is "". */
typedef uint32_t ric_text;

typedef struct ric_split_u64 {
    uint32_t low;
    uint32_t high;
} ric_split_u64;

static inline uint64_t ric_join_u64(ric_split_u64 halves)
{
    return (uint64_t)halves.high << 32 | halves.low;
}

/* One for each id of the layer, kind after kind. */
typedef struct ric_entry_row {
    ric_split_u64 stable_id;
    ric_text id;
    uint32_t details;
} ric_entry_row;

typedef struct ric_details_row {
    ric_text name;
    ric_span data; /* sorted by key */
} ric_details_row;

typedef struct ric_datum_row {
    ric_text key;
    ric_text text;
    uint32_t is_number;
    ric_split_u64 number;
} ric_datum_row;

/* Sorted by stable id. Holds each id of the layer and each former one; of parts, only the former ones. Row 0 has the
   number of rows after it as its `id`. */
typedef struct ric_stable_row {
    ric_split_u64 stable_id;
    uint32_t kind; /* RIC_KIND_NONE for a part, whose `id` is then body << 16 | part */
    uint32_t id;
} ric_stable_row;

/* Each layer has a catalog of its own, so that a program that only picks hits links no world's names. Every list of
   tables has this form: X(name, type of a row, type of its integers). */
#define RIC_CATALOG_TABLES(X, layer)              \
    X(layer##_text, char, uint8_t)                \
    X(layer##_entries, ric_entry_row, uint32_t)   \
    X(layer##_details, ric_details_row, uint32_t) \
    X(layer##_data, ric_datum_row, uint32_t)      \
    X(layer##_stable, ric_stable_row, uint32_t)

#endif
