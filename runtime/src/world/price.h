/* What a technique costs besides fatigue: attributes to begin it, and a wait after it. */
#ifndef RIC_WORLD_PRICE_H
#define RIC_WORLD_PRICE_H

#include "world/filter.h"

/* The beats for which the unit still cannot begin the technique. */
uint32_t ric_beats_of_cooling(const ric_world *world, ric_unit unit, ric_id technique);

static inline bool ric_is_cooling(const ric_view *view)
{
    return RIC_HAS(COOLDOWNS) && ric_use_of(view->world, view->technique)->cooldown_slot != 0 &&
           ric_beats_of_cooling(view->world, view->roles[RIC_ROLE_USER], view->technique) > 0;
}

/* As the view's technique resolves. */
void ric_start_cooldown(ric_world *world, const ric_view *view);

/* One of the costs of the view's technique, by its place among them. */
ric_cost ric_cost_at(const ric_view *view, uint32_t index);

bool ric_can_pay(const ric_view *view);
void ric_pay(ric_world *world, const ric_view *view);

#endif
