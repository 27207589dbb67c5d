/* Packs stances as groups of parts, for each hand and each angle. */
#ifndef PACK_EXPOSURE_ROWS_H
#define PACK_EXPOSURE_ROWS_H

#include "expand/body.h"
#include "pack/table.h"

/* Remembers the rows of the access table, each of which is stored when a part first needs it. */
typedef struct exposure_packer {
    compiler *c;
    uint16_t access[FACING_COUNT][3]; /* by facing, and by side on a right-hander */
} exposure_packer;

ric_stance_row ric_pack_fitting(exposure_packer *packer, const fitting *fitted);

#endif
