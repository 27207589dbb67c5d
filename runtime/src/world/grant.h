/* The statuses that weapons and armor give to their bearers. */
#ifndef RIC_WORLD_GRANT_H
#define RIC_WORLD_GRANT_H

#include "world/state.h"

/* Gives what the unit's equipment now grants, and takes what it no longer does. Those that it gains have no events
   unless it `announces` them. */
void ric_match_grants(ric_world *world, ric_unit unit, bool announces);

static inline void ric_notice_equipment(ric_world *world, ric_unit unit)
{
    if (RIC_USES(world, GRANTS)) {
        ric_match_grants(world, unit, true);
    }
}

#endif
