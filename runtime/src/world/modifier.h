/* What statuses do to a unit's numbers. */
#ifndef RIC_WORLD_MODIFIER_H
#define RIC_WORLD_MODIFIER_H

#include "world/filter.h"

/* The sum of some modifiers, in millionths. */
typedef struct ric_adjustment {
    int32_t set; /* or RIC_NOT_SET */
    ric_factor times;
    int64_t add;
} ric_adjustment;

#define RIC_NO_ADJUSTMENT ((ric_adjustment){RIC_NOT_SET, RIC_ONE, 0})

/* Whether a modifier of any of these stats, given as bits, could be at work on a unit. */
static inline bool ric_may_be_modified(const ric_world *world, ric_unit unit, uint32_t stats)
{
    return ((world->units[unit].stats | world->auras) & stats & RIC_KEPT_STATS) != 0;
}

/* The stats of a blow are gathered together, each into the sum that RIC_STATS gives it. */
enum {
    RIC_SUM_ALONE = 0,
    RIC_SUM_DAMAGE = 0,
    RIC_SUM_ACCURACY,
    RIC_SUM_ARC_DAMAGE,
    RIC_SUM_ARC_ACCURACY,
    RIC_SUM_PROTECTION,
    RIC_BLOW_SUMS
};

/* Adds in the modifiers of these stats of the view's user, which are given as bits. */
void ric_gather_modifiers(const ric_view *view, uint32_t stats, ric_adjustment *sums);

/* Sets, adds and multiplies a number of millionths. The result is held to what a ric_factor can hold. */
ric_factor ric_adjust(const ric_adjustment *adjustment, ric_factor value);

/* Both of those, for a stat in millionths that is not of a blow. */
ric_factor ric_modified(const ric_view *view, ric_stat stat, ric_factor value);

/* And for a whole number of up to 4,000, which is rounded to nearest. */
uint32_t ric_modified_whole(const ric_view *view, ric_stat stat, uint32_t value);

#endif
