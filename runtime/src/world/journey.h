/* What a unit brings from one scene to the next. */
#ifndef RIC_WORLD_JOURNEY_H
#define RIC_WORLD_JOURNEY_H

#include "world/state.h"

/* Whether a unit has left for good, rather than only left its scene. */
bool ric_was_lost(const ric_world *previous, ric_unit unit);

/* Whether there is anything to take over: a unit that has never been on stage in any scene is still as it was made. */
bool ric_has_history(const ric_world *previous, ric_unit unit);

/* For a unit that has just been made. Both worlds have the same pack. One that `keeps_team` was given its own. */
void ric_take_over(ric_world *world, ric_unit unit, const ric_world *previous, ric_unit forerunner, bool keeps_team);

#endif
