/* A technique is usable when its user can act and knows it, no status prevents it, its requirement holds, it has
   cooled down, the fighter has the parts and the fatigue, its costs can be paid, a target fits, and any move that it
   opens with can take a step.

   One that moves its user takes beats * (2 - speed / 100), then modifiers, and at least one beat. The fraction is
   carried to the next move: rounded, speeds of 80 and 120 would be the same. */
#include "world/technique.h"

#include "hit/factor.h"
#include "world/modifier.h"
#include "world/price.h"
#include "world/stage.h"

#define LONGEST_TIME ((ric_amount)UINT16_MAX * RIC_ONE)

static bool is_forbidden(const ric_world *world, ric_unit unit, ric_id technique)
{
    const ric_held_status *held = ric_statuses_of(world, unit);

    for (uint32_t i = 0; i < world->units[unit].status_count; i++) {
        ric_span labels = RIC_ROWS(world->pack, statuses)[held[i].status].prevents;
        for (uint32_t label = 0; label < labels.count; label++) {
            if (ric_has_label(world, technique, ric_list_of(world, labels)[label])) {
                return true;
            }
        }
    }

    return false;
}

ric_error ric_check_user(const ric_view *view)
{
    const ric_world *world = view->world;
    ric_unit unit = view->roles[RIC_ROLE_USER];
    const ric_unit_state *state = &world->units[unit];
    const ric_use_row *use = ric_use_of(world, view->technique);
    uint32_t requirement = use->flags & RIC_USE_ASKS_TARGET ? RIC_HOLDS : use->requirement;

    if (state->presence != RIC_ON_STAGE) {
        return RIC_ERROR_OFFSTAGE;
    }
    if (!state->can_act) {
        return RIC_ERROR_CANNOT_ACT;
    }
    if (RIC_HAS(STATUSES) && state->restricted && is_forbidden(world, unit, view->technique)) {
        return RIC_ERROR_PREVENTED;
    }

    return requirement == RIC_HOLDS || ric_holds(view, requirement) ? RIC_OK : RIC_ERROR_REQUIREMENT;
}

ric_deed ric_first_move(const ric_view *view, const ric_order *order)
{
    const ric_use_row *use = ric_use_of(view->world, order->technique);
    ric_deed deed = {*view, &RIC_ROWS(view->world->pack, effects)[use->effects.first + use->move], order,
                     view->roles[RIC_ROLE_USER], 0};

    return deed;
}

bool ric_can_set_out(const ric_view *view, const ric_order *order)
{
    if (!(ric_use_of(view->world, order->technique)->flags & RIC_USE_TRAVELS)) {
        return true;
    }

    ric_deed deed = ric_first_move(view, order);

    return ric_can_travel(&deed);
}

ric_error ric_check_unaimed(const ric_view *view)
{
    const ric_world *world = view->world;
    ric_unit unit = view->roles[RIC_ROLE_USER];
    if (!ric_knows(world, unit, view->technique)) {
        return RIC_ERROR_NOT_KNOWN;
    }

    ric_error error = ric_check_user(view);
    if (error == RIC_OK && ric_is_cooling(view)) {
        return RIC_ERROR_COOLING;
    }

    return error != RIC_OK ? error
                           : ric_check_technique(world->pack, ric_fighter_of(world, unit), view->technique, 0, NULL);
}

ric_error ric_check_order(const ric_world *world, ric_unit unit, ric_order *order)
{
    ric_view view = ric_view_of_order(world, unit, order);
    if (order->technique == 0) {
        return ric_is_on_stage(world, unit) ? RIC_OK : RIC_ERROR_OFFSTAGE;
    }

    ric_error error = ric_check_unaimed(&view);
    if (error == RIC_OK) {
        error = ric_check_aim(&view, order);
    }

    /* A cost may depend on the target, but having none is no reason to hide that it cannot be paid. */
    if ((error == RIC_OK || error == RIC_ERROR_NO_TARGET) && !ric_can_pay(&view)) {
        return RIC_ERROR_CANNOT_PAY;
    }

    return error == RIC_OK && !ric_can_set_out(&view, order) ? RIC_ERROR_CANNOT_MOVE : error;
}

uint32_t ric_beats_needed(const ric_view *view, ric_factor *carry)
{
    const ric_world *world = view->world;
    const ric_use_row *use = ric_use_of(world, view->technique);
    ric_unit unit = view->roles[RIC_ROLE_USER];
    *carry = world->units[unit].carry;

    if (!(use->flags & RIC_USE_MOVES)) {
        uint32_t beats = ric_modified_whole(view, RIC_STAT_BEATS, use->beats);
        return beats > 0 ? beats : 1;
    }

    /* No stat is below 0, and dividing without signs spares a small machine a routine. */
    uint64_t speed = (uint64_t)ric_modified(view, RIC_STAT_SPEED, (ric_amount)world->units[unit].speed * RIC_ONE) / 100;
    ric_factor pace =
        ric_scale_factor(speed < UINT32_MAX ? (ric_factor)speed : UINT32_MAX, ric_fighter_of(world, unit)->pace);
    ric_amount time = pace < 2 * RIC_ONE ? use->beats * (2 * RIC_ONE - pace) : 0;

    time = ric_modified(view, RIC_STAT_BEATS, ric_modified(view, RIC_STAT_MOVE_BEATS, time));
    time = time > RIC_ONE ? time : RIC_ONE;
    time = (time < LONGEST_TIME ? time : LONGEST_TIME) + *carry;
    *carry = (ric_factor)((uint64_t)time % RIC_ONE);

    return (uint32_t)((uint64_t)time / RIC_ONE);
}

ric_error ric_begin_order(ric_world *world, const ric_view *view, const ric_order *order)
{
    ric_unit unit = view->roles[RIC_ROLE_USER];
    ric_unit_state *state = &world->units[unit];
    ric_terms terms;
    if (!ric_can_pay(view)) {
        return RIC_ERROR_CANNOT_PAY;
    }

    ric_error error = ric_begin_technique(world->pack, ric_fighter_of(world, unit), order->technique, 0, &terms);
    if (error != RIC_OK) {
        return error;
    }

    uint32_t beats = ric_beats_needed(view, &state->carry);
    state->activity = *order;
    state->due_beat = world->beat + beats - 1;
    state->ready_beat = world->beat + beats + terms.recovery;

    ric_emit_order(world, RIC_EVENT_BEGIN, unit, order)->amount = (int32_t)beats;
    ric_pay(world, view);

    return RIC_OK;
}
