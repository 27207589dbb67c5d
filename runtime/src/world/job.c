/* A job's effects run in order, each on all its units before the next begins. Those units are chosen as the effect
   begins, and any who have left the stage by their turn are passed over.

   A technique checks its user and its target again when it resolves, and fails if none fits. A target that the
   unit picked is picked again in the same way; one that the game named is never exchanged, since the player meant that
   one. With `all` it takes everyone who fits at that moment.

   A job is done in small pieces, with its progress kept in the world, so that a step can stop between any two. */
#include "world/job.h"

#include "hit/fighter_state.h"
#include "pack/mem.h"
#include "world/effect.h"
#include "world/stage.h"
#include "world/technique.h"
#include "world/trigger.h"
#include "world/unit.h"

static ric_view view_of_job(const ric_world *world)
{
    const ric_job *job = &world->progress.job;
    ric_view view = ric_view_of_order(world, job->user, &job->order);
    view.roles[RIC_ROLE_SOURCE] = job->source;
    view.struck = world->progress.struck;

    return view;
}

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

    view->roles[RIC_ROLE_TARGET] = 0;

    return step.technique == order->technique && ric_aim_step(view, &step, order);
}

static ric_error take_one_target(ric_view *view, ric_job *job)
{
    ric_order other = job->order;
    bool was_wound_up = job->kind == RIC_JOB_RESOLVE;

    /* Such an order only has no target if the game has since removed that unit. */
    bool is_lost = was_wound_up && other.target == 0 && ric_picks_target(ric_use_of(view->world, other.technique));
    ric_error error = is_lost ? RIC_ERROR_NO_TARGET : ric_check_aim(view, &job->order);

    if (error != RIC_OK && was_wound_up && pick_again(view, &other)) {
        job->order = other;
        return RIC_OK;
    }

    return error;
}

static ric_error take_targets(ric_world *world, ric_view *view)
{
    ric_progress *progress = &world->progress;
    ric_order *order = &progress->job.order;
    if (!(ric_use_of(world, order->technique)->flags & RIC_USE_ALL)) {
        return take_one_target(view, &progress->job);
    }

    ric_search search;
    ric_search_for_targets(view, &search);
    progress->target_count = ric_find_all(view, &search, ric_region_of(world, RIC_REGION_TARGETS), UINT32_MAX);
    if (progress->target_count == 0) {
        return RIC_ERROR_NO_TARGET;
    }

    if (ric_examine(view, &search, order->target) != RIC_OK) {
        order->target = ric_find_nearest(view, &search);
    }

    return RIC_OK;
}

static void start_technique(ric_world *world, ric_job *job)
{
    ric_view view = view_of_job(world);
    ric_error error = check_user_again(&view);
    if (error == RIC_OK) {
        error = take_targets(world, &view);
    }

    ric_event *event =
        ric_emit(world, error == RIC_OK ? RIC_EVENT_TECHNIQUE : RIC_EVENT_FAIL, job->user, job->order.technique);
    event->other = job->order.target;
    event->reason = (uint8_t)error;
    if (error != RIC_OK) {
        if (job->kind == RIC_JOB_RESOLVE) {
            ric_interrupt_technique(ric_fighter_of(world, job->user));
        }
        return;
    }

    world->progress.effects = ric_use_of(world, job->order.technique)->effects;
    if (job->user != 0) {
        world->units[job->user].last_used = job->order.technique;
        ric_raise(world, RIC_CUE_TECHNIQUE, job->user, job->order.target, job->order.technique);
    }
}

static void start_trigger(ric_world *world, const ric_job *job)
{
    const ric_trigger_row *trigger = &RIC_ROWS(world->pack, triggers)[job->id];

    if (job->kind == RIC_JOB_TRIGGER) {
        ric_emit(world, RIC_EVENT_TRIGGER, job->order.target, job->id)->other = job->source;
    }

    if (RIC_HAS(DELAYS) && job->kind == RIC_JOB_TRIGGER && trigger->after > 0) {
        ric_start_timer(world, job, trigger->after);
    } else {
        world->progress.effects = trigger->effects;
    }
}

static void forget_in(ric_unit *reference, ric_unit unit)
{
    if (*reference == unit) {
        *reference = 0;
    }
}

static void forget_in_job(ric_job *job, ric_unit unit)
{
    /* A use with no user would be a trap's. */
    if (job->kind == RIC_JOB_USE && job->user == unit) {
        job->kind = RIC_JOB_NONE;
    }

    forget_in(&job->user, unit);
    forget_in(&job->source, unit);
    forget_in(&job->order.target, unit);
}

/* Frees a unit's number. Nothing may go on naming it, or it would name whoever gets the number next. */
static void forget_unit(ric_world *world, ric_unit unit)
{
    ric_job *timers = ric_region_of(world, RIC_REGION_TIMERS);
    memset(&world->units[unit], 0, sizeof world->units[unit]);

    for (uint32_t i = 0; i < world->timer_count; i++) {
        forget_in_job(&timers[i], unit);
    }
    for (uint32_t i = 0; i < world->queue_count; i++) {
        forget_in_job(ric_queued_job(world, i), unit);
    }

    for (ric_unit other = 1; other <= world->last_unit; other++) {
        world->units[other].has_order &= world->units[other].order.target != unit;
        forget_in(&world->units[other].activity.target, unit);
        for (uint32_t i = 0; i < world->units[other].status_count; i++) {
            forget_in(&ric_statuses_of(world, other)[i].source, unit);
        }
    }
}

static void grant_request(ric_world *world, const ric_job *job)
{
    ric_unit unit = job->user;
    bool on_stage = ric_is_on_stage(world, unit);
    if (unit == 0) {
        return;
    }

    if (job->kind == RIC_JOB_DEPART) {
        if (on_stage) {
            ric_leave_stage(world, unit);
        }
        forget_unit(world, unit);
    } else if (!on_stage) {
        if (job->kind == RIC_JOB_ARRIVE) {
            ric_enter_stage(world, unit);
        }
    } else if (job->kind == RIC_JOB_SET_STATE) {
        ric_enter_state(world, unit, job->id, 0);
    } else if (job->kind == RIC_JOB_ADD_STATUS) {
        ric_gain_status(world, unit, job->id, job->beats, 0);
    } else if (job->kind == RIC_JOB_REMOVE_STATUS) {
        ric_end_statuses(world, unit, job->id, 0);
    }
}

void ric_start_job(ric_world *world, const ric_job *job)
{
    ric_progress *progress = &world->progress;
    memset(progress, 0, sizeof *progress);
    progress->job = *job;

    if (job->kind == RIC_JOB_RESOLVE || job->kind == RIC_JOB_USE) {
        start_technique(world, &progress->job);
    } else if (job->kind == RIC_JOB_TERRAIN) {
        progress->effects = RIC_ROWS(world->pack, terrain)[job->id].effects;
    } else if (job->kind == RIC_JOB_TRIGGER || job->kind == RIC_JOB_DELAYED) {
        start_trigger(world, job);
    } else {
        grant_request(world, job);
    }

    ric_unit *targets = ric_region_of(world, RIC_REGION_TARGETS);
    if (progress->target_count == 0) {
        targets[progress->target_count++] = progress->job.order.target;
    }
    for (uint32_t i = 0; i < progress->target_count; i++) {
        ric_note_on(world, targets[i])->struck = RIC_END_NONE;
    }
}

/* Gives the deed the unit whose turn it is, and returns how many the effect has in all. */
static uint32_t choose_unit(ric_world *world, ric_deed *deed)
{
    ric_progress *progress = &world->progress;
    uint32_t who = deed->effect->who;

    /* Terrain has no user to move, so it moves the unit that is near it. */
    if (who == RIC_ROLE_USER && progress->job.kind == RIC_JOB_TERRAIN) {
        who = RIC_ROLE_TARGET;
    }

    if (who == RIC_ROLE_TARGET) {
        const ric_unit *targets = ric_region_of(world, RIC_REGION_TARGETS);
        deed->unit = targets[progress->done];
        deed->view.roles[RIC_ROLE_TARGET] = deed->unit;
        deed->view.struck = ric_note_on(world, deed->unit)->struck;
        return progress->target_count;
    }

    if (who < RIC_ROLE_FILTER) {
        deed->unit = deed->view.roles[who];
        return 1;
    }

    ric_unit *chosen = ric_region_of(world, RIC_REGION_CHOSEN);
    if (progress->done == 0 && progress->steps == 0) {
        ric_search search;
        ric_search_for(&deed->view, who - RIC_ROLE_FILTER, &search);
        chosen[0] = 0;
        progress->chosen_count = ric_find_all(&deed->view, &search, chosen, UINT32_MAX);
    }

    deed->unit = chosen[progress->done];

    return progress->chosen_count;
}

static void end_job(ric_world *world)
{
    ric_job *job = &world->progress.job;
    if (job->kind == RIC_JOB_RESOLVE) {
        ric_finish_technique(world->pack, ric_fighter_of(world, job->user));
    }

    memset(job, 0, sizeof *job);
    world->look = true;
}

static void act_on_scene(ric_world *world, ric_deed *deed)
{
    deed->witness = ric_unit_in_role(deed, deed->effect->who);
    if (deed->witness != 0 || deed->effect->who == RIC_ROLE_NONE || world->progress.steps > 0) {
        ric_affect_scene(world, deed);
    }
}

/* A piece is at most one effect on one unit. */
static void do_piece_of_job(ric_world *world)
{
    ric_progress *progress = &world->progress;
    const ric_effect_row *effect = &RIC_ROWS(world->pack, effects)[progress->effects.first];
    ric_deed deed = {view_of_job(world), effect, &progress->job.order, 0, 0};
    bool on_scene = ric_acts_on_scene(effect);
    uint32_t count = on_scene ? 1 : choose_unit(world, &deed);

    /* Each time that an effect runs, its chances and its random directions are new. */
    bool begun = progress->steps > 0;
    if (!begun) {
        progress->luck = ric_draw_luck(&world->rng);
    }
    deed.view.luck = progress->luck;

    bool applies = (on_scene || ric_is_on_stage(world, deed.unit)) &&
                   (begun || effect->condition == RIC_HOLDS || ric_holds(&deed.view, effect->condition));
    if (!applies) {
        progress->steps = 0;
    } else if (on_scene) {
        act_on_scene(world, &deed);
    } else {
        ric_affect_unit(world, &deed);
    }

    if (progress->steps > 0) {
        return;
    }

    if (++progress->done >= count) {
        progress->done = 0;
        progress->effects.first++;
        progress->effects.count--;
    }
}

void ric_continue_job(ric_world *world)
{
    while (world->progress.effects.count > 0) {
        do_piece_of_job(world);
        if (world->error != RIC_OK || ric_is_full(world)) {
            return;
        }
    }

    end_job(world);
}
