/* What a step of a behavior would have its unit do. */
#ifndef RIC_WORLD_MIND_H
#define RIC_WORLD_MIND_H

#include "world/filter.h"

/* For a step with one technique, or none. If it can be taken, this aims the view and the order. */
bool ric_aim_plain_step(ric_view *view, const ric_behavior_step_row *step, ric_order *order);

/* The same for a step with `best` or `guard`. It tries things on the world, and leaves it as it was. */
bool ric_choose_for_step(ric_world *world, ric_view *view, const ric_behavior_step_row *step, ric_order *order);

#endif
