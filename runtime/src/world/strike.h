/* The effect `strike`. */
#ifndef RIC_WORLD_STRIKE_H
#define RIC_WORLD_STRIKE_H

#include "world/onlooker.h"

/* Deals the user's blow at the deed's unit, and all that follows from it. */
void ric_strike_unit(ric_world *world, const ric_deed *deed);

#endif
