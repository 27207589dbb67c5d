/* What the hit layer's key tables share with the stages that read their values. */
#ifndef KEYS_HIT_KEYS_H
#define KEYS_HIT_KEYS_H

#include "keys/layers.h"

/* Each is in the order of its key's words. */
typedef enum facing {
    FACING_ANY,
    FACING_FRONT,
    FACING_BACK,
    FACING_OUTER,
    FACING_INNER,
    FACING_COUNT
} facing;
typedef enum lead {
    LEAD_MAIN_SIDE,
    LEAD_OFF_SIDE,
    LEAD_RIGHT,
    LEAD_LEFT
} lead;

extern const char *const ric_facing_words[];

/* By ric_side and by ric_limb; the first of each is "". */
extern const char *const ric_side_words[];
extern const char *const ric_limb_words[];

/* The range of aim, favor, grip and access. */
#define MULTIPLIER .flags = KEY_OR_ZERO, RANGE(0.01, 50)

#endif
