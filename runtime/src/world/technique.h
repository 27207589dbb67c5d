/* Whether a technique can be used, on whom, and how long it takes. */
#ifndef RIC_WORLD_TECHNIQUE_H
#define RIC_WORLD_TECHNIQUE_H

#include "world/move.h"

static inline const ric_use_row *ric_use_of(const ric_world *world, uint32_t technique)
{
    return &RIC_ROWS(world->pack, uses)[technique];
}

/* Whether a technique needs a unit to be used on, and so picks one if it is given none. */
static inline bool ric_picks_target(const ric_use_row *use)
{
    return (use->flags & (RIC_USE_TARGETS | RIC_USE_SQUARE)) == RIC_USE_TARGETS;
}

/* The view of a unit that is carrying out an order. */
ric_view ric_view_of_order(const ric_world *world, ric_unit user, const ric_order *order);

/* What stops the view's user from using the view's technique, whatever its body, fatigue and learning allow. */
ric_error ric_check_user(const ric_view *view);

/* The search for the targets of the view's technique. */
void ric_search_for_targets(const ric_view *view, ric_search *search);

/* Gives the view and the order the nearest target that fits both a step and its technique, or checks its other aim. */
bool ric_aim_step(ric_view *view, const ric_behavior_step_row *step, ric_order *order);

/* Checks an order's aim, or if it has none and needs a target, gives it and the view the nearest that fits. */
ric_error ric_check_aim(ric_view *view, ric_order *order);

/* The technique's first move of its user, as that order would make it. */
ric_deed ric_first_move(const ric_view *view, const ric_order *order);

/* Whether a technique that begins by moving its user can. */
bool ric_can_set_out(const ric_view *view, const ric_order *order);

/* All the checks of ric_unit_check, on ids that are known to be good. It may give the order a target. */
ric_error ric_check_order(const ric_world *world, ric_unit unit, ric_order *order);

/* How many beats the view's technique takes. `carry` gets the fraction that is left over. */
uint32_t ric_beats_needed(const ric_view *view, ric_factor *carry);

/* Starts an order that has passed its checks, unless the fighter refuses it. */
ric_error ric_begin_order(ric_world *world, const ric_view *view, const ric_order *order);

#endif
