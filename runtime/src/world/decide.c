/* An order from the game comes first. Without one, an idle unit tries its behavior's steps until one works. A step
   aims at the nearest unit that fits both the step and its technique. A unit that begins nothing rests. */
#include "world/decide.h"

#include "world/grant.h"
#include "world/mind.h"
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
        ric_emit_order(world, RIC_EVENT_REFUSE, unit, &state->order)->reason = (uint8_t)error;
        state->has_order = false;
    }

    return state->has_order;
}

/* Returns whether the step was taken. */
static bool try_step(ric_world *world, ric_view *view, const ric_behavior_step_row *step)
{
    ric_order order;
    bool is_aimed = RIC_HAS(CHOICES) && step->form != RIC_STEP_FORM_PLAIN
                        ? ric_choose_for_step(world, view, step, &order)
                        : ric_aim_plain_step(view, step, &order);

    return is_aimed && (order.technique == 0 || ric_begin_order(world, view, &order) == RIC_OK);
}

static void follow_behavior(ric_world *world, ric_unit unit)
{
    ric_span span = RIC_ROWS(world->pack, behaviors)[world->units[unit].conduct].steps;
    const ric_behavior_step_row *step = &RIC_ROWS(world->pack, behavior_steps)[span.first];
    const ric_fighter *fighter = ric_fighter_of(world, unit);

    ric_survey survey = ric_survey_around(world, unit);
    ric_view view = ric_view_of(world, unit, 0, 0);
    view.survey = &survey;

    /* A step's plain needs take no account of modifiers. Pairings and guards only add to its cost. */
    uint32_t enemy_gap = ric_has_modifiers(world, unit, RIC_STAT_BIT(RANGE)) ? 0 : survey.enemy_gap;
    uint32_t in_reach = enemy_gap <= ric_gap_of_range(ric_reach(world->pack, fighter, 0));
    int32_t fatigue = fighter->max_fatigue > 0 ? fighter->fatigue : INT32_MAX;

    for (uint32_t i = 0; i < span.count; i++, step++) {
        if (enemy_gap <= step->enemy_gap && in_reach >= step->in_reach &&
            (fatigue >= step->fatigue || step->fatigue == 0) &&
            (step->technique == 0 || ric_knows(world, unit, step->technique)) && try_step(world, &view, step)) {
            world->units[unit].picked_by = (uint16_t)(RIC_PICKED_BY_STEP + i);
            return;
        }
    }
}

static void take_rest(ric_world *world, ric_unit unit)
{
    ric_fighter *fighter = ric_fighter_of(world, unit);
    ric_view view = ric_view_of(world, unit, 0, 0);
    uint32_t rest = ric_creature_row_of(world, unit)->rest;
    int64_t rested = (int64_t)fighter->fatigue + ric_modified_whole(&view, RIC_STAT_REST, rest);

    fighter->fatigue = rested < fighter->max_fatigue ? (int32_t)rested : fighter->max_fatigue;
}

bool ric_follow_order(ric_world *world, ric_unit unit)
{
    ric_unit_state *state = &world->units[unit];
    ric_order order;

    /* The game may have changed its equipment along with giving the order. */
    ric_notice_equipment(world, unit);
    if (!ric_keep_order(world, unit, &order)) {
        return false;
    }

    ric_view view = ric_view_of_order(world, unit, &order);
    bool names_target = state->order.target != 0 || (order.target != 0 && ric_names_place(&state->order));

    state->has_order = false;
    state->picked_by = names_target ? RIC_PICKED_BY_GAME : RIC_PICKED_BY_TECHNIQUE;
    if (order.technique != 0) {
        ric_begin_order(world, &view, &order);
    }

    return true;
}

void ric_decide(ric_world *world, ric_unit unit, bool may_rest)
{
    const ric_unit_state *state = &world->units[unit];

    if (!ric_follow_order(world, unit) && state->conduct != 0 && !state->controlled) {
        follow_behavior(world, unit);
    }

    if (state->activity.technique == 0 && may_rest) {
        take_rest(world, unit);
    }
}
