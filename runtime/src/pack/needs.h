/* Works out which features a pack needs: for the compiler to record, and for ric_pack_open to check. */
#ifndef RIC_PACK_NEEDS_H
#define RIC_PACK_NEEDS_H

#include "pack/features.h"

/* As they stand in the table `features`, after its row 0. */
typedef struct ric_feature_bits {
    uint8_t bytes[(RIC_FEATURE_TOTAL + 7) / 8];
} ric_feature_bits;

ric_feature_bits ric_find_needs(const ric_pack *pack);

#endif
