/* The checks on a pack that came as bytes. Each of the three relies on those before it. */
#ifndef RIC_FILE_INSPECTION_H
#define RIC_FILE_INSPECTION_H

#include "pack/tables.h"

typedef struct ric_inspection {
    const ric_pack *pack;

    /* Rows can share what they point to, so a small file could ask for endless checking. This much is left. */
    uint64_t effort;
} ric_inspection;

/* Returns false once there is no effort left. */
static inline bool ric_spend_effort(ric_inspection *inspection, uint32_t rows)
{
    inspection->effort -= rows < inspection->effort ? rows : inspection->effort;

    return inspection->effort > 0;
}

/* Whether `count` rows from `first` are all within a table of this length. */
static inline bool ric_rows_fit(uint64_t first, uint64_t count, uint32_t length)
{
    return first + count <= length;
}

/* Whether a row of `formulas` comes right after the end of another formula, or after row 0, which reads as one. */
static inline bool ric_starts_formula(const ric_pack *pack, uint32_t row)
{
    return row > 0 && row < RIC_LENGTH(pack, formulas) && RIC_ROWS(pack, formulas)[row - 1].op == RIC_FORMULA_END;
}

/* Each table is as long as it must be, and each column holds what its description allows. */
bool ric_has_sound_columns(ric_inspection *inspection);

/* What the descriptions cannot say, since it spans columns or rows. */
bool ric_has_sound_hit_layer(ric_inspection *inspection);
bool ric_has_sound_world_layer(ric_inspection *inspection);

#endif
