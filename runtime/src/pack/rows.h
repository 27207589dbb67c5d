/* What the rows of every table share, and the catalog that gives ids their text, names and data.

   A table is a flat array of integers, read as rows. All members of a row have one width, so a row has no padding and
   means the same on every platform. Row 0 is "none": zeros, or in a table indexed by id, the defaults.

   Each kind of row is a list of its columns, X(type, name, meaning), from which RIC_ROW makes the struct. The meaning
   says which values are sound; of an array, it speaks of each item. Where it names a table of the catalog, that is the
   one of the row's own layer.

       NUMBER            any value
       AMOUNT            a ric_number: a constant, or the first of some rows of `formulas`
       FLAG              0 or 1
       BELOW(n)          0 to n - 1
       NESTED            a row within the row, with columns of its own
       ID(KIND)          an id of that kind, or 0
       PART              a part of the body whose row leads here, or 0
       TEXT              the start of a string in the layer's text
       ROW(table)        a row of that table
       ROWS(table)       a span of them
       START(table)      the first of some rows, whose number the comment gives
       OFFSET(table)     a row, or the end of some, counted from a START or a span of this row or of its owner
       IDS(KIND)         a span of ids: in `choices` for the hit layer, and in `lists` for the world
       LABELS            a span of labels, in `lists`
       VALUES(KIND)      a span of `values`, whose ids are of that kind
       TEST              RIC_HOLDS, RIC_FAILS or a row of `tests`; within that table, an earlier row
       WHO               a ric_role, or RIC_ROLE_FILTER plus a TEST
       ONE_OF(SET)       an entry of that list in vocabulary.h
       OPERAND(SET, by)  what the list gives as the operand of the entry in column `by`
       OPERANDS(SET, by) a span of such, in `lists` */
#ifndef RIC_PACK_ROWS_H
#define RIC_PACK_ROWS_H

#include "ricasso/pack.h"

#define RIC_MEMBER(type, name, meaning) type name;
#define RIC_ROW(row)              \
    typedef struct row {          \
        row##_columns(RIC_MEMBER) \
    } row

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
#define ric_entry_row_columns(X)        \
    X(ric_split_u64, stable_id, NUMBER) \
    X(ric_text, id, TEXT)               \
    X(uint32_t, details, ROW(details))
RIC_ROW(ric_entry_row);

#define ric_details_row_columns(X) \
    X(ric_text, name, TEXT)        \
    X(ric_span, data, ROWS(data)) /* sorted by key */
RIC_ROW(ric_details_row);

#define ric_datum_row_columns(X) \
    X(ric_text, key, TEXT)       \
    X(ric_text, text, TEXT)      \
    X(uint32_t, is_number, FLAG) \
    X(ric_split_u64, number, NUMBER)
RIC_ROW(ric_datum_row);

/* Sorted by stable id. Holds each id of the layer and each former one; of parts, only the former ones. Row 0 has the
   number of rows after it as its `id`. */
#define ric_stable_row_columns(X)                                         \
    X(ric_split_u64, stable_id, NUMBER)                                   \
                                                                          \
    /* RIC_KIND_NONE for a part, whose `id` is then body << 16 | part. */ \
    X(uint32_t, kind, BELOW(RIC_KIND_COUNT))                              \
    X(uint32_t, id, NUMBER)
RIC_ROW(ric_stable_row);

#endif
