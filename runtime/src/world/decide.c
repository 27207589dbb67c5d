/* An idle unit takes the game's order if it has one, or else the first step of its behavior that is usable. A step
   aims at the nearest unit that fits both the step and its technique. A unit that begins nothing rests. */
#include "world/decide.h"

#include "world/modifier.h"
#include "world/stage.h"
#include "world/technique.h"

bool ric_keep_order(ric_world *world, ric_unit unit, ric_order *aimed)
{
    ric_unit_state *state = &world->units[unit];
    if (!state->has_order) {
        return false;
    }

    *aimed = state->order;
    ric_error error = ric_check_order(world, unit, aimed);
    if (error != RIC_OK) {
        ric_emit(world, RIC_EVENT_REFUSE, unit, state->order.technique)->reason = (uint8_t)error;
        state->has_order = false;
    }

    return state->has_order;
}

/* Pairings and guards only add to the cost, so this spares a tired unit the search for a target and a route. */
static bool is_plainly_too_tired(const ric_world *world, ric_unit unit, ric_id technique)
{
    const ric_action_row *action = &RIC_ROWS(world->pack, actions)[technique];
    const ric_fighter *fighter = ric_fighter_of(world, unit);

    return fighter->max_fatigue > 0 && (int64_t)action->fatigue > fighter->fatigue && !action->when_exhausted;
}

/* Returns whether the step was taken. The checks go from the cheapest to the dearest. */
static bool try_step(ric_world *world, ric_view *view, const ric_behavior_step_row *step)
{
    ric_unit unit = view->roles[RIC_ROLE_USER];
    ric_order order = {.technique = (ric_id)step->technique, .area = (ric_id)step->area};
    view->technique = order.technique;
    view->roles[RIC_ROLE_TARGET] = 0;

    if (order.technique == 0) {
        return ric_holds(view, step->condition) && ric_aim_step(view, step, &order);
    }

    return ric_knows(world, unit, order.technique) && !is_plainly_too_tired(world, unit, order.technique) &&
           (step->condition == RIC_HOLDS || ric_holds(view, step->condition)) && ric_aim_step(view, step, &order) &&
           ric_check_user(view) == RIC_OK && ric_can_set_out(view, &order) &&
           ric_begin_order(world, view, &order) == RIC_OK;
}

static void follow_behavior(ric_world *world, ric_unit unit)
{
    ric_span span = RIC_ROWS(world->pack, behaviors)[world->units[unit].conduct].steps;
    const ric_behavior_step_row *steps = &RIC_ROWS(world->pack, behavior_steps)[span.first];

    ric_survey survey;
    ric_survey_around(world, unit, &survey);
    ric_view view = ric_view_of(world, unit, 0, 0);
    view.survey = &survey;

    for (uint32_t i = 0; i < span.count; i++) {
        if (try_step(world, &view, &steps[i])) {
            world->units[unit].picked_by = (uint16_t)(RIC_PICKED_BY_STEP + i);
            return;
        }
    }
}

static void take_rest(ric_world *world, ric_unit unit)
{
    ric_fighter *fighter = ric_fighter_of(world, unit);
    ric_view view = ric_view_of(world, unit, 0, 0);
    uint32_t rest = RIC_ROWS(world->pack, creatures)[world->units[unit].creature].rest;
    int64_t rested = (int64_t)fighter->fatigue + ric_modified_whole(&view, RIC_STAT_REST, rest);

    fighter->fatigue = rested < fighter->max_fatigue ? (int32_t)rested : fighter->max_fatigue;
}

void ric_decide(ric_world *world, ric_unit unit)
{
    ric_unit_state *state = &world->units[unit];
    ric_order order;

    if (ric_keep_order(world, unit, &order)) {
        ric_view view = ric_view_of_order(world, unit, &order);
        state->has_order = false;
        state->picked_by = state->order.target != 0 ? RIC_PICKED_BY_GAME : RIC_PICKED_BY_TECHNIQUE;
        if (order.technique != 0) {
            ric_begin_order(world, &view, &order);
        }
    } else if (state->conduct != 0 && !state->controlled) {
        follow_behavior(world, unit);
    }

    if (state->activity.technique == 0) {
        take_rest(world, unit);
    }
}
