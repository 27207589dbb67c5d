/* What a unit brings from one scene to the next. */
#ifndef RIC_WORLD_JOURNEY_H
#define RIC_WORLD_JOURNEY_H

#include "world/state.h"

/* Whether a unit has left for good, rather than only left its scene. */
bool ric_was_lost(const ric_world *previous, ric_unit unit);

/* For a unit that has just been made. Both worlds have the same pack. */
void ric_take_over(ric_world *world, ric_unit unit, const ric_world *previous, ric_unit forerunner);

#endif
