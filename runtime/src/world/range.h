/* How far a technique reaches. */
#ifndef RIC_WORLD_RANGE_H
#define RIC_WORLD_RANGE_H

#include "world/filter.h"

typedef struct ric_range {
    uint32_t gap;  /* as a squared distance */
    bool may_vary; /* a modifier could make it otherwise for another target */
} ric_range;

/* Of the view's technique, for its user and its target. */
ric_range ric_range_of(const ric_view *view);

#endif
