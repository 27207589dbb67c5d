/* What an idle unit does next. */
#ifndef RIC_WORLD_DECIDE_H
#define RIC_WORLD_DECIDE_H

#include "world/state.h"

static inline bool ric_is_ready(const ric_world *world, const ric_unit_state *state)
{
    return state->ready_beat <= world->beat && state->presence == RIC_ON_STAGE && state->can_act;
}

/* Drops the unit's order, with an event, if it no longer passes. Returns whether the unit has one, and if so
   gives it with its target filled in. */
bool ric_keep_order(ric_world *world, ric_unit unit, ric_order *aimed);

/* Begins the unit's order, and returns whether it had one that passed. */
bool ric_follow_order(ric_world *world, ric_unit unit);

/* Begins a ready unit's next technique. If there is none, it rests if it may. */
void ric_decide(ric_world *world, ric_unit unit, bool may_rest);

#endif
