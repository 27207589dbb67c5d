/* Whom or what a technique is aimed at. */
#ifndef RIC_WORLD_TARGET_H
#define RIC_WORLD_TARGET_H

#include "world/anchor.h"

/* Whether a technique needs a unit to be used on, and so picks one if it is given none. */
static inline bool ric_picks_target(const ric_use_row *use)
{
    return (use->flags & (RIC_USE_TARGETS | RIC_USE_SQUARE)) == RIC_USE_TARGETS;
}

static inline bool ric_names_place(const ric_order *order)
{
    return order->at_square || order->area != 0;
}

/* The search for the targets of the view's technique. */
void ric_search_for_targets(const ric_view *view, ric_search *search);

/* Checks an order's aim, or if it needs a target and has none, gives one to it and to the view. */
ric_error ric_check_aim(ric_view *view, ric_order *order);

/* The search for those who fit both a step and the view's technique. */
void ric_search_for_step(const ric_view *view, const ric_behavior_step_row *step, ric_search *search);

/* Gives the view and the order the preferred or else nearest target that fits both a step and its technique, or checks
 * its other aim. */
bool ric_aim_step(ric_view *view, const ric_behavior_step_row *step, ric_order *order);

/* The nearest unit that could be the target, of those who stand at the order's square or in its area. */
ric_error ric_find_target_at_place(const ric_view *view, const ric_order *order, ric_unit *found);

/* The first unit that is standing on the line from the view's user to some squares; or 0. */
ric_unit ric_first_in_the_way(const ric_view *view, ric_rect to);

/* Whether the view's target is within the range and the sight of its technique. */
ric_error ric_check_in_range(const ric_view *view);

#endif
