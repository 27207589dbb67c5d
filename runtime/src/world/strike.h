/* An exchange between two units, with the arc and the angle that the grid gives. */
#ifndef RIC_WORLD_STRIKE_H
#define RIC_WORLD_STRIKE_H

#include "world/filter.h"

/* The blow of the view's technique, from its user or else its place, at its target. */
ric_error ric_plan_unit_blow(const ric_view *view, ric_blow *blow);

/* Deals that blow, and all that follows from it. */
void ric_strike_unit(ric_world *world, const ric_view *view);

#endif
