/* A step with choices weighs every order that it could give, by the odds that play itself would use, and takes the one
   that is worth most. Of equals it takes the technique that is listed first, and the nearer target. */
#include "world/mind.h"

#include "hit/fighter_state.h"
#include "world/price.h"
#include "world/technique.h"
#include "world/worth.h"

/* The checks go from the cheapest to the dearest. */
static bool may_take_step(ric_view *view, const ric_behavior_step_row *step)
{
    const ric_world *world = view->world;

    view->technique = (ric_id)step->technique;
    view->roles[RIC_ROLE_TARGET] = 0;
    if (ric_is_cooling(view) || (step->condition != RIC_HOLDS && !ric_holds(view, step->condition))) {
        return false;
    }

    /* Beginning would refuse it too, but only after the search for a target. */
    const ric_fighter *fighter = ric_fighter_of(world, view->roles[RIC_ROLE_USER]);
    const ric_action_row *action = &RIC_ROWS(world->pack, actions)[step->technique];

    return fighter->lost_holds == 0 || ric_check_able(world->pack, fighter, action, action->attacks != 0) == RIC_OK;
}

bool ric_aim_plain_step(ric_view *view, const ric_behavior_step_row *step, ric_order *order)
{
    *order = (ric_order){.technique = (ric_id)step->technique, .area = (ric_id)step->area};

    return may_take_step(view, step) && ric_aim_step(view, step, order) &&
           (order->technique == 0 || (ric_check_user(view) == RIC_OK && ric_can_set_out(view, order)));
}

typedef struct chooser {
    ric_world *world;
    ric_behavior_step_row step; /* with the technique that is being weighed */
    ric_order best;             /* its technique is 0 until there is one */
    ric_amount worth;
    uint32_t gap;
} chooser;

static void weigh_order(chooser *choice, const ric_view *view, const ric_order *order)
{
    if (!ric_can_pay(view)) {
        return;
    }

    const ric_unit_state *units = choice->world->units;
    bool is_guard = choice->step.form == RIC_STEP_FORM_GUARD;
    ric_amount worth = is_guard ? -ric_harm_past_guard(choice->world, view, order)
                                : ric_harm_for_each_beat(choice->world, view, order);
    uint32_t gap = ric_gap_of_units(&units[view->roles[RIC_ROLE_USER]], &units[order->target]);
    bool is_nearer = worth == choice->worth && order->technique == choice->best.technique && gap < choice->gap;

    /* An attack that would cost its own side more than the enemy is no choice at all. */
    if ((is_guard || worth >= 0) && (choice->best.technique == 0 || worth > choice->worth || is_nearer)) {
        choice->best = *order;
        choice->worth = worth;
        choice->gap = gap;
    }
}

static void weigh_other_targets(chooser *choice, ric_view *view, ric_order *order)
{
    ric_unit first = order->target;
    ric_search search;

    view->roles[RIC_ROLE_TARGET] = 0;
    ric_search_for_step(view, &choice->step, &search);
    search.spared |= RIC_RELATION_ENEMY;

    for (ric_unit unit = 0; (unit = ric_next_fitting(view, &search, unit)) != 0;) {
        ric_view aimed = *view;

        aimed.roles[RIC_ROLE_TARGET] = unit;
        order->target = unit;
        if (unit != first && ric_check_conditions(view, &search, unit) == RIC_OK && ric_can_set_out(&aimed, order)) {
            weigh_order(choice, &aimed, order);
        }
    }
}

static void weigh_technique(chooser *choice, ric_view *view)
{
    const ric_behavior_step_row *step = &choice->step;
    ric_order order;

    view->technique = (ric_id)step->technique;
    view->roles[RIC_ROLE_TARGET] = 0;
    if (ric_check_unaimed(view) != RIC_OK || !ric_aim_plain_step(view, step, &order)) {
        return;
    }

    weigh_order(choice, view, &order);

    /* With `prefer`, the target has been settled. */
    bool takes_all = (ric_use_of(view->world, step->technique)->flags & RIC_USE_ALL) != 0;
    if (step->form == RIC_STEP_FORM_BEST && order.target != 0 && !takes_all && !ric_is_formula(step->prefer)) {
        weigh_other_targets(choice, view, &order);
    }
}

bool ric_choose_for_step(ric_world *world, ric_view *view, const ric_behavior_step_row *step, ric_order *order)
{
    chooser choice = {.world = world, .step = *step};
    if (step->form == RIC_STEP_FORM_GUARD && !ric_is_threatened(world, view->roles[RIC_ROLE_USER])) {
        return false;
    }

    for (uint32_t i = 0; i < step->choices.count; i++) {
        choice.step.technique = ric_list_of(world, step->choices)[i];
        weigh_technique(&choice, view);
    }

    *order = choice.best;
    view->technique = order->technique;
    view->roles[RIC_ROLE_TARGET] = order->target;

    return order->technique != 0;
}
