/* What an order is worth to a unit that is choosing. Harm is mean damage, in millionths of a point. Each call takes an
   order that has passed its checks, with its view, and leaves the world as it was. */
#ifndef RIC_WORLD_WORTH_H
#define RIC_WORLD_WORTH_H

#include "hit/factor.h"
#include "world/filter.h"

/* To enemies, less that to anyone else, over the beats until the user is ready again. */
ric_amount ric_harm_for_each_beat(ric_world *world, const ric_view *view, const ric_order *order);

/* Whether a blow is being wound up at the unit. */
bool ric_is_threatened(const ric_world *world, ric_unit unit);

/* Of all those blows, if the user were to begin this order. */
ric_amount ric_harm_past_guard(ric_world *world, const ric_view *view, const ric_order *order);

#endif
