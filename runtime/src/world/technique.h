/* Whether a technique can be used, on whom, and how long it takes. */
#ifndef RIC_WORLD_TECHNIQUE_H
#define RIC_WORLD_TECHNIQUE_H

#include "world/move.h"
#include "world/target.h"

static inline ric_aim ric_aim_of(const ric_use_row *use)
{
    if (ric_picks_target(use)) {
        return use->flags & RIC_USE_ALL ? RIC_AIM_NOTHING : RIC_AIM_UNIT;
    }

    return use->flags & (RIC_USE_SQUARE | RIC_USE_AIMED) ? RIC_AIM_ANYWHERE : RIC_AIM_NOTHING;
}

/* What stops the view's user from using the view's technique, whatever its body, fatigue and learning allow. */
ric_error ric_check_user(const ric_view *view);

/* That, and its body, fatigue and learning too: all that does not depend on an aim. */
ric_error ric_check_unaimed(const ric_view *view);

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
