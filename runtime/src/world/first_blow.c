/* The first blow that an order would deal at a target. If the technique does anything before it strikes, such as moving
   or turning, or if a status runs out first, that is rehearsed, and the likeliest blow stands for the rest. */
#include "world/blow.h"
#include "world/change.h"
#include "world/rehearsal.h"
#include "world/strike.h"
#include "world/technique.h"

#define MOST_RUNS 64

typedef struct blow_finder {
    ric_onlooker onlooker;
    ric_rehearsal *trial;
    ric_blow *blow;
    int64_t weight; /* of the run that dealt it */
} blow_finder;

static void keep_likeliest_blow(ric_onlooker *onlooker, const ric_view *view, const ric_blow *blow)
{
    blow_finder *finder = (blow_finder *)onlooker;
    ric_rehearsal *trial = finder->trial;
    if (view->roles[RIC_ROLE_USER] != trial->unit || view->roles[RIC_ROLE_TARGET] != trial->order.target) {
        return;
    }

    trial->cut_short = true;
    if (trial->weight > finder->weight) {
        finder->weight = trial->weight;
        *finder->blow = *blow;
    }
}

static void rehearse_up_to_blow(ric_world *world, ric_unit unit, const ric_order *order, ric_blow *blow)
{
    blow_finder finder = {.onlooker = {.see_blow = keep_likeliest_blow}, .blow = blow};

    finder.trial = ric_open_rehearsal(world);
    finder.trial->onlooker = &finder.onlooker;
    ric_start_runs(finder.trial, unit, order, MOST_RUNS);

    while (ric_next_run(finder.trial)) {
    }

    ric_close_rehearsal(finder.trial);
}

static bool opens_with_strike(const ric_world *world, ric_id technique)
{
    ric_span effects = ric_use_of(world, technique)->effects;

    /* The blows at those who come before the target may change things. */
    if (ric_use_of(world, technique)->flags & RIC_USE_ALL) {
        return false;
    }

    return effects.count == 0 || RIC_ROWS(world->pack, effects)[effects.first].op == RIC_EFFECT_STRIKE;
}

static bool may_outlast_a_status(const ric_view *view)
{
    const ric_world *world = view->world;
    ric_factor carry;
    uint32_t due_beat = ric_beat_of_next_choice(world, view->roles[RIC_ROLE_USER]) + ric_beats_needed(view, &carry) - 1;

    for (ric_unit unit = 1; RIC_HAS(STATUSES) && unit <= world->last_unit; unit++) {
        if (ric_is_on_stage(world, unit) && world->units[unit].expiry < due_beat) {
            return true;
        }
    }

    return false;
}

ric_error ric_unit_plan_blow(const ric_world *world, ric_unit unit, ric_id technique, ric_unit target, ric_blow *blow)
{
    if (!ric_unit_exists(world, unit) || !ric_unit_exists(world, target)) {
        return RIC_ERROR_BAD_UNIT;
    }
    if (!ric_id_exists(world, RIC_KIND_TECHNIQUE, technique)) {
        return RIC_ERROR_BAD_ID;
    }
    if (!ric_is_on_stage(world, unit) || !ric_is_on_stage(world, target)) {
        return RIC_ERROR_OFFSTAGE;
    }

    ric_order order = {.technique = technique, .target = target};
    ric_view view = ric_view_of_order(world, unit, &order);
    ric_error error = ric_plan_unit_blow(&view, true, blow);
    bool may_change = !opens_with_strike(world, technique) || may_outlast_a_status(&view);

    /* The world is the game's writable memory, and is left as it was found. */
    if (error == RIC_OK && may_change && ric_check_at_rest(world) == RIC_OK) {
        rehearse_up_to_blow((ric_world *)world, unit, &order, blow);
    }

    return error;
}
