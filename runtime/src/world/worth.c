/* Most attacks are one blow, whose preview is all there is to know. Any other is rehearsed: each blow that it deals
   counts by its preview, and harm that comes by no blow counts by what it takes from health. */
#include "world/worth.h"

#include "world/blow.h"
#include "world/rehearsal.h"
#include "world/strike.h"
#include "world/technique.h"

#define MOST_RUNS 128U

static ric_amount harm_of_blow(const ric_view *view, bool is_ahead)
{
    ric_blow blow;
    ric_preview odds;
    bool is_dealt = ric_plan_unit_blow(view, is_ahead, &blow) == RIC_OK &&
                    ric_preview_unit_blow(view, is_ahead, true, &blow, &odds) == RIC_OK;

    return is_dealt ? (ric_amount)odds.damage : 0;
}

static ric_amount as_gain(const ric_world *world, ric_unit user, ric_unit victim, ric_amount harm)
{
    return ric_relation_to(world, user, victim) == RIC_RELATION_ENEMY ? harm : -harm;
}

static bool may_harm(const ric_effect_row *effect)
{
    return effect->op == RIC_EFFECT_STRIKE || effect->op == RIC_EFFECT_ADD_HEALTH || effect->op == RIC_EFFECT_WOUND ||
           effect->op == RIC_EFFECT_USE || effect->op == RIC_EFFECT_ONE_OF;
}

/* The effect by which alone a technique does harm, if that is a strike at one unit; or null. */
static const ric_effect_row *find_only_strike(const ric_world *world, const ric_use_row *use)
{
    const ric_effect_row *effects = &RIC_ROWS(world->pack, effects)[use->effects.first];
    const ric_effect_row *found = NULL;
    uint32_t count = 0;

    for (uint32_t i = 0; i < use->effects.count; i++) {
        if (may_harm(&effects[i])) {
            found = &effects[i];
            count++;
        }
    }

    bool is_lone_strike = count == 1 && found->op == RIC_EFFECT_STRIKE && found->who == RIC_ROLE_TARGET;

    return is_lone_strike && !(use->flags & RIC_USE_ALL) ? found : NULL;
}

typedef struct appraiser {
    ric_onlooker onlooker;
    ric_rehearsal *trial;
    bool has_one_blow;
    bool has_struck; /* in this run */
    bool was_sampling;
    ric_amount harm;
} appraiser;

static void add_harm(appraiser *judge, ric_unit victim, ric_amount harm)
{
    const ric_rehearsal *trial = judge->trial;
    if (trial->sampling != judge->was_sampling) {
        judge->was_sampling = true;
        judge->harm = 0;
    }

    harm = ric_multiply_divide(harm, trial->weight, RIC_WHOLE_WEIGHT);
    judge->harm = ric_add_amounts(judge->harm, as_gain(trial->world, trial->unit, victim, harm));
}

static void appraise_blow(ric_onlooker *onlooker, const ric_view *view, const ric_blow *blow)
{
    appraiser *judge = (appraiser *)onlooker;
    ric_rehearsal *trial = judge->trial;
    ric_preview odds;

    judge->has_struck = true;
    trial->cut_short = judge->has_one_blow && view->roles[RIC_ROLE_USER] == trial->unit;
    if (ric_is_untrodden(trial) && ric_preview_in_rehearsal(trial, view, blow, &odds) == RIC_OK) {
        add_harm(judge, view->roles[RIC_ROLE_TARGET], (ric_amount)odds.damage);
    }
}

static void appraise_losses(appraiser *judge)
{
    const ric_rehearsal *trial = judge->trial;

    for (ric_unit unit = 1; unit <= trial->world->last_unit; unit++) {
        int64_t lost = (int64_t)ric_fighter_before(trial, unit)->health - ric_fighter_of(trial->world, unit)->health;

        if (lost > 0 && ric_unit_before(trial, unit)->presence == RIC_ON_STAGE) {
            add_harm(judge, unit, lost * RIC_ONE);
        }
    }
}

static ric_amount rehearse_harm(ric_world *world, ric_unit user, const ric_order *order, bool has_one_blow)
{
    appraiser judge = {.onlooker = {.see_blow = appraise_blow}, .has_one_blow = has_one_blow};

    judge.trial = ric_open_rehearsal(world);
    judge.trial->onlooker = &judge.onlooker;

    for (ric_start_runs(judge.trial, user, order, MOST_RUNS); ric_next_run(judge.trial);) {
        if (!judge.has_struck) {
            appraise_losses(&judge);
        }
        judge.has_struck = false;
    }

    ric_close_rehearsal(judge.trial);

    return judge.harm;
}

ric_amount ric_harm_for_each_beat(ric_world *world, const ric_view *view, const ric_order *order)
{
    const ric_use_row *use = ric_use_of(world, order->technique);
    const ric_effect_row *strike = find_only_strike(world, use);
    ric_unit user = view->roles[RIC_ROLE_USER];
    bool is_plain = strike == &RIC_ROWS(world->pack, effects)[use->effects.first] && strike->condition == RIC_HOLDS &&
                    order->target != 0 && !(use->flags & RIC_USE_INTERCEPTS);

    ric_amount harm = is_plain ? as_gain(world, user, order->target, harm_of_blow(view, true))
                               : rehearse_harm(world, user, order, strike != NULL);

    ric_factor carry;
    ric_terms terms;

    ric_check_technique(world->pack, ric_fighter_of(world, user), order->technique, 0, &terms);

    return harm / (ric_beats_needed(view, &carry) + terms.recovery);
}

/* Gives the view of the next unit after `after` that is winding up a blow at this one. Returns that unit, or 0. */
static ric_unit next_threat(const ric_world *world, ric_unit unit, ric_unit after, ric_view *view)
{
    for (ric_unit other = (ric_unit)(after + 1); other <= world->last_unit; other++) {
        ric_order order = world->units[other].activity;
        uint32_t flags = ric_use_of(world, order.technique)->flags;
        if (order.technique == 0 || !(flags & RIC_USE_STRIKES) || other == unit) {
            continue;
        }

        bool is_at_square =
            order.at_square && ric_overlap(ric_footprint_of(&world->units[unit]), ric_lone_square(order.square));
        bool is_aimed_here = order.target == unit || is_at_square;

        order.target = unit;
        *view = ric_view_of_order(world, other, &order);
        if (flags & RIC_USE_ALL ? ric_check_aim(view, &order) == RIC_OK : is_aimed_here) {
            return other;
        }
    }

    return 0;
}

bool ric_is_threatened(const ric_world *world, ric_unit unit)
{
    ric_view view;

    return next_threat(world, unit, 0, &view) != 0;
}

/* Beginning a technique changes only the head of a fighter. */
ric_amount ric_harm_past_guard(ric_world *world, const ric_view *view, const ric_order *order)
{
    ric_unit unit = view->roles[RIC_ROLE_USER];
    ric_fighter *fighter = ric_fighter_of(world, unit);
    ric_fighter fighter_before = *fighter;
    ric_order activity_before = world->units[unit].activity;
    ric_amount harm = 0;
    ric_view threat;

    ric_begin_technique(world->pack, fighter, order->technique, 0, NULL);
    world->units[unit].activity = *order;

    for (ric_unit other = 0; (other = next_threat(world, unit, other, &threat)) != 0;) {
        harm = ric_add_amounts(harm, harm_of_blow(&threat, false));
    }

    *fighter = fighter_before;
    world->units[unit].activity = activity_before;

    return harm;
}
