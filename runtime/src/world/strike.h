/* The effect `strike`. */
#ifndef RIC_WORLD_STRIKE_H
#define RIC_WORLD_STRIKE_H

#include "world/anchor.h"

/* Is shown each blow just before it is dealt. */
struct ric_onlooker {
    void (*see_blow)(ric_onlooker *onlooker, const ric_view *view, const ric_blow *blow);
};

/* Deals the user's blow at the deed's unit, and all that follows from it. */
void ric_strike_unit(ric_world *world, const ric_deed *deed);

#endif
