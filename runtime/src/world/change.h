/* Checking what the game passes in. */
#ifndef RIC_WORLD_CHANGE_H
#define RIC_WORLD_CHANGE_H

#include "world/state.h"

bool ric_unit_exists(const ric_world *world, ric_unit unit);

/* Whether an id is one of the kind's, and not 0. */
bool ric_id_exists(const ric_world *world, ric_kind kind, ric_id id);

static inline bool ric_is_over(const ric_world *world)
{
    return world->ended || world->error != RIC_OK;
}

/* Why the world cannot be played on with now, or RIC_OK. */
ric_error ric_check_at_rest(const ric_world *world);

/* Why no unit can be made from the description, its square aside, or RIC_OK. */
ric_error ric_check_new_unit(const ric_world *world, const ric_unit_desc *desc);

#endif
