/* Filters, which pick units, and conditions, which hold or not. Neither changes anything. */
#ifndef RIC_WORLD_FILTER_H
#define RIC_WORLD_FILTER_H

#include "world/view.h"

/* What a test measures of something that is not there. No bound lets it pass. */
#define RIC_NO_MEASURE INT32_MIN

/* A trap has no user, and is the enemy of all who are not neutral. */
static inline ric_relation ric_relation_to(const ric_world *world, ric_unit user, ric_unit unit)
{
    if (RIC_HAS(NEUTRALS) && unit != user && (world->units[user].neutral || world->units[unit].neutral)) {
        return RIC_RELATION_NEUTRAL;
    }
    if (world->units[user].side != world->units[unit].side || user == 0) {
        return RIC_RELATION_ENEMY;
    }

    return unit == user ? RIC_RELATION_SELF : RIC_RELATION_ALLY;
}

static inline uint32_t ric_test_after(const ric_test_row *test, int32_t measure)
{
    return measure >= test->low && measure <= test->high ? test->if_true : test->if_false;
}

static inline bool ric_is_end_of_chain(uint32_t test)
{
    return test == RIC_HOLDS || test == RIC_FAILS;
}

/* Lots that always come up the same for this view and salt, so that asking about them draws nothing. */
uint32_t ric_choose_for_view(const ric_view *view, uint32_t salt, ric_lots lots);

bool ric_has_label(const ric_world *world, uint32_t technique, uint32_t label);

/* A unit that is not on stage fits nothing. */
bool ric_fits(const ric_view *view, uint32_t filter, ric_unit unit);

bool ric_holds(const ric_view *view, uint32_t condition);

#endif
