/* A technique checks its user and its target again when it resolves, and fails if none fits. A target that the unit
   picked is picked again in the same way; one that the game named is never exchanged, since the player meant that one.
   With `all` it takes everyone who fits at that moment, and aimed at a place, whoever stands there then. */
#include "world/resolve.h"

#include "hit/fighter_state.h"
#include "world/price.h"
#include "world/stage.h"
#include "world/technique.h"
#include "world/trigger.h"

/* Fatigue was paid and pairings were judged at the beginning, but a hand may have been lost since. */
static ric_error check_user_again(const ric_view *view)
{
    ric_unit user = view->roles[RIC_ROLE_USER];
    if (user == 0) {
        return RIC_OK;
    }

    ric_error error = ric_check_user(view);
    if (error != RIC_OK) {
        return error;
    }

    const ric_action_row *action = &RIC_ROWS(view->world->pack, actions)[view->technique];

    return ric_check_able(view->world->pack, ric_fighter_of(view->world, user), action, action->attacks != 0);
}

/* The unit's behavior may have changed since it began, and then the step that picked is gone. */
static bool pick_again(ric_view *view, ric_order *order)
{
    const ric_world *world = view->world;
    const ric_unit_state *state = &world->units[view->roles[RIC_ROLE_USER]];
    ric_span steps = RIC_ROWS(world->pack, behaviors)[state->conduct].steps;
    uint32_t index = (uint32_t)state->picked_by - RIC_PICKED_BY_STEP;
    ric_behavior_step_row step = {.technique = order->technique};

    if (index < steps.count) {
        step = RIC_ROWS(world->pack, behavior_steps)[steps.first + index];
    } else if (state->picked_by != RIC_PICKED_BY_TECHNIQUE) {
        return false;
    }

    if (RIC_HAS(CHOICES) && ric_list_has(world, step.choices, order->technique)) {
        step.technique = order->technique;
    }

    view->roles[RIC_ROLE_TARGET] = 0;
    order->target = 0;

    return step.technique == order->technique && ric_aim_step(view, &step, order);
}

static ric_error take_one_target(ric_view *view, ric_job *job)
{
    const ric_use_row *use = ric_use_of(view->world, job->order.technique);
    ric_order other = job->order;
    bool was_wound_up = job->kind == RIC_JOB_RESOLVE;

    /* Such an order only has no target if the game has since removed that unit. */
    bool is_lost = was_wound_up && other.target == 0 && ric_picks_target(use);
    ric_error error = is_lost ? RIC_ERROR_NO_TARGET : ric_check_aim(view, &job->order);

    if (error != RIC_OK && was_wound_up && pick_again(view, &other)) {
        job->order = other;
        return RIC_OK;
    }

    if (error == RIC_OK && job->order.target == 0 && (use->flags & RIC_USE_SQUARE)) {
        ric_find_target_at_place(view, &job->order, &job->order.target);
    }

    bool may_be_stopped = RIC_HAS(INTERCEPTION) && (use->flags & RIC_USE_INTERCEPTS) && job->order.at_square;
    if (error == RIC_OK && job->order.target == 0 && may_be_stopped) {
        job->order.target = ric_first_in_the_way(view, ric_lone_square(job->order.square));
    }

    return error;
}

static ric_error take_all_targets(ric_view *view, ric_order *order, ric_unit *targets, uint32_t *count)
{
    ric_search search;
    ric_search_for_targets(view, &search);

    for (ric_unit unit = 0; (unit = ric_next_fitting(view, &search, unit)) != 0;) {
        if (ric_check_conditions(view, &search, unit) != RIC_OK) {
            continue;
        }

        if (targets != NULL) {
            targets[*count] = unit;
        }
        (*count)++;
    }

    if (*count == 0) {
        return RIC_ERROR_NO_TARGET;
    }
    if (ric_examine(view, &search, order->target) != RIC_OK) {
        order->target = ric_find_nearest(view, &search);
    }

    return RIC_OK;
}

ric_error ric_check_resolution(const ric_world *world, ric_job *job, ric_unit *targets, uint32_t *target_count)
{
    ric_view view = ric_view_of_job(world, job);
    ric_error error = check_user_again(&view);

    *target_count = 0;
    if (error != RIC_OK) {
        return error;
    }

    return ric_use_of(world, job->order.technique)->flags & RIC_USE_ALL
               ? take_all_targets(&view, &job->order, targets, target_count)
               : take_one_target(&view, job);
}

void ric_resolve_technique(ric_world *world)
{
    ric_progress *progress = &world->progress;
    ric_job *job = &progress->job;
    ric_error error =
        ric_check_resolution(world, job, ric_region_of(world, RIC_REGION_TARGETS), &progress->target_count);

    ric_emit_order(world, error == RIC_OK ? RIC_EVENT_TECHNIQUE : RIC_EVENT_FAIL, job->user, &job->order)->reason =
        (uint8_t)error;
    if (error != RIC_OK) {
        if (job->kind == RIC_JOB_RESOLVE) {
            ric_interrupt_technique(ric_fighter_of(world, job->user));
        }
        return;
    }

    progress->effects = ric_use_of(world, job->order.technique)->effects;
    if (RIC_USES(world, COOLDOWNS) && job->kind == RIC_JOB_RESOLVE) {
        ric_view view = ric_view_of_job(world, job);
        ric_start_cooldown(world, &view);
    }
    if (job->user != 0) {
        world->units[job->user].last_used = job->order.technique;
        ric_raise(world, RIC_CUE_TECHNIQUE, job->user, job->order.target, job->order.technique);
    }
}
