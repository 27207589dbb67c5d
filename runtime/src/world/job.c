/* A job's effects run in order, each on all its units before the next begins. Those units are chosen as the effect
   begins, and any who have left the stage by their turn are passed over. They go in the order of their numbers, except
   in a move, where whoever is in front goes first and so makes room for the rest, and in a strike among auras.

   A job is done in small pieces, with its progress kept in the world, so that a step can stop between any two. */
#include "world/job.h"

#include "pack/mem.h"
#include "world/effect.h"
#include "world/ranking.h"
#include "world/request.h"
#include "world/resolve.h"
#include "world/shelf.h"
#include "world/stage.h"
#include "world/technique.h"
#include "world/trigger.h"
#include "world/watch.h"

/* A chain may be this much longer than twice what the queue holds, which lets a trigger count to a thousand. */
#define CHAIN_ALLOWANCE 2048U

static void start_trigger(ric_world *world, const ric_job *job)
{
    const ric_trigger_row *trigger = &RIC_ROWS(world->pack, triggers)[job->id];

    if (job->kind == RIC_JOB_TRIGGER) {
        ric_emit(world, RIC_EVENT_TRIGGER, job->order.target, job->id)->other = job->source;
    }

    if (RIC_HAS(DELAYS) && job->kind == RIC_JOB_TRIGGER && trigger->after > 0) {
        ric_start_timer(world, job, world->progress.has_blow ? &world->last_blow : NULL, world->beat + trigger->after);
    } else {
        world->progress.effects = trigger->effects;
    }
}

static void start_job_with(ric_world *world, const ric_job *entry, const ric_blow_facts *blow)
{
    ric_progress *progress = &world->progress;
    memset(progress, 0, sizeof *progress);
    progress->job = *entry;
    progress->number = ++world->job_count;
    progress->has_blow = blow != NULL;
    if (blow != NULL) {
        world->last_blow = *blow;
    }

    const ric_job *job = &progress->job;

    /* Here for the looks that come while the job waits for reactions, and again as it ends. */
    ric_notice_unit(world, job->user);

    if (job->kind == RIC_JOB_RESOLVE || job->kind == RIC_JOB_USE) {
        ric_resolve_technique(world);
    } else if (job->kind == RIC_JOB_TERRAIN) {
        progress->effects = RIC_ROWS(world->pack, terrain)[job->id].effects;
    } else if (job->kind == RIC_JOB_TRIGGER || job->kind == RIC_JOB_DELAYED) {
        start_trigger(world, job);
    } else {
        ric_grant_request(world, job);
    }

    ric_unit *targets = ric_region_of(world, RIC_REGION_TARGETS);
    if (progress->target_count == 0) {
        targets[progress->target_count++] = progress->job.order.target;
    }
}

void ric_start_job(ric_world *world, const ric_job *job)
{
    start_job_with(world, job, NULL);
}

void ric_start_resolving(ric_world *world, ric_unit unit)
{
    ric_job job = {.kind = RIC_JOB_RESOLVE, .user = unit, .order = world->units[unit].activity};

    world->units[unit].activity.technique = 0;
    ric_start_job(world, &job);
}

/* Terrain has no user to move, so it moves the unit that is near it. */
static uint32_t who_of(const ric_world *world, const ric_effect_row *effect)
{
    return effect->who == RIC_ROLE_USER && world->progress.job.kind == RIC_JOB_TERRAIN ? RIC_ROLE_TARGET : effect->who;
}

/* A target knows of the blows at itself, and anyone else of the last of all, unless it has been struck too. */
static void give_deed_to(const ric_world *world, ric_deed *deed, ric_unit unit)
{
    const ric_unit_note *note = ric_fresh_note_on(world, unit);
    bool was_struck = note != NULL && note->struck != RIC_END_NONE;
    uint32_t who = who_of(world, deed->effect);

    deed->unit = unit;
    if (who == RIC_ROLE_TARGET) {
        deed->view.roles[RIC_ROLE_TARGET] = unit;
        deed->view.struck = was_struck ? note->struck : RIC_END_NONE;
    }

    if (deed->view.blow != NULL && was_struck && who != RIC_ROLE_USER) {
        deed->view.blow = &note->blow;
    } else if (who == RIC_ROLE_TARGET && deed->view.technique != 0) {
        deed->view.blow = NULL;
    }
}

static uint32_t list_units_of(const ric_world *world, const ric_deed *deed, uint64_t *chosen)
{
    const ric_unit *targets = ric_region_of(world, RIC_REGION_TARGETS);
    uint32_t who = who_of(world, deed->effect);
    uint32_t count = 0;

    if (who == RIC_ROLE_TARGET) {
        for (; count < world->progress.target_count; count++) {
            chosen[count] = targets[count];
        }
    } else if (who < RIC_ROLE_FILTER) {
        chosen[count++] = deed->view.roles[who];
    } else {
        ric_search search;
        ric_search_for(&deed->view, who - RIC_ROLE_FILTER, &search);
        for (ric_unit unit = 0; (unit = ric_next_fitting(&deed->view, &search, unit)) != 0;) {
            chosen[count++] = unit;
        }
    }

    return count;
}

/* A sweep strikes those who lend auras last, so that it does not matter to the rest whether one falls. */
static void put_aura_holders_last(const ric_world *world, uint64_t *chosen, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        const ric_unit_state *state = &world->units[chosen[i]];
        uint64_t precedence = state->auras != 0 ? ric_precedence_of_square(state->at) : UINT32_MAX - i;

        chosen[i] |= precedence << 16;
    }

    ric_sort_ranks(chosen, count);
}

static void choose_units(ric_world *world, const ric_deed *deed)
{
    uint64_t *chosen = ric_region_of(world, RIC_REGION_CHOSEN);

    chosen[0] = 0;

    uint32_t count = list_units_of(world, deed, chosen);
    uint32_t op = deed->effect->op;

    world->progress.chosen_count = count;
    if (RIC_HAS(AURAS) && count > 1 && op == RIC_EFFECT_STRIKE && world->auras != 0) {
        put_aura_holders_last(world, chosen, count);
    }
    if (count < 2 || (op != RIC_EFFECT_MOVE && op != RIC_EFFECT_TELEPORT)) {
        return;
    }

    for (uint32_t i = 0; i < count; i++) {
        ric_deed each = *deed;

        give_deed_to(world, &each, (ric_unit)chosen[i]);
        chosen[i] |= ric_precedence_of_mover(&each) << 16;
    }

    ric_sort_ranks(chosen, count);
}

static void act_on_scene(ric_world *world, ric_deed *deed)
{
    deed->witness = ric_unit_in_role(deed, deed->effect->who);
    if (deed->witness != 0 || deed->effect->who == RIC_ROLE_NONE || world->progress.steps > 0) {
        ric_affect_scene(world, deed);
    }
}

static void go_to_next_effect(ric_progress *progress)
{
    progress->done = 0;
    progress->effects.first++;
    progress->effects.count--;
    if (!RIC_HAS(EFFECT_ONE_OF)) {
        return;
    }

    if (progress->branch.count > 0 && progress->depth < RIC_MAX_BRANCH_DEPTH) {
        progress->outer[progress->depth++] = progress->effects;
        progress->effects = progress->branch;
    }

    progress->branch.count = 0;
    while (progress->effects.count == 0 && progress->depth > 0) {
        progress->effects = progress->outer[--progress->depth];
    }
}

/* A move's target is what it may be aimed at, and stays so. */
static bool has_formula(const ric_effect_row *effect)
{
    bool is_computed = ric_is_formula(effect->amount) || ric_is_formula(effect->count) ||
                       ric_is_formula(effect->distance) || ric_is_formula(effect->lookahead);

    return is_computed && effect->anchor != RIC_ROLE_TARGET;
}

/* A piece is at most one effect on one unit. */
static void do_piece_of_job(ric_world *world)
{
    ric_progress *progress = &world->progress;
    const ric_effect_row *effect = &RIC_ROWS(world->pack, effects)[progress->effects.first];
    const uint64_t *chosen = ric_region_of(world, RIC_REGION_CHOSEN);
    ric_deed deed = {ric_view_of_job(world, &progress->job), effect, &progress->job.order, 0, 0};
    bool on_scene = ric_acts_on_scene(effect);
    bool begun = progress->steps > 0;

    deed.view.struck = progress->struck;
    deed.view.blow = progress->has_blow ? &world->last_blow : NULL;
    if (!on_scene && !begun && progress->done == 0) {
        choose_units(world, &deed);
    }
    if (!on_scene) {
        give_deed_to(world, &deed, (ric_unit)chosen[progress->done]);
    }

    /* Each time that an effect runs, its chances and its random directions are new. */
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
        /* Of those that a filter picks, each is the target of the effect's formulas. */
        if (RIC_HAS(FORMULAS) && effect->who >= RIC_ROLE_FILTER && has_formula(effect)) {
            deed.view.roles[RIC_ROLE_TARGET] = deed.unit;
        }

        ric_affect_unit(world, &deed);
        ric_notice_unit(world, deed.unit);
    }

    if (progress->steps == 0 && (on_scene || ++progress->done >= progress->chosen_count)) {
        go_to_next_effect(progress);
    }
}

static void end_job(ric_world *world)
{
    ric_job *job = &world->progress.job;
    if (job->kind == RIC_JOB_RESOLVE) {
        ric_finish_technique(world->pack, ric_fighter_of(world, job->user));
    }

    ric_notice_unit(world, job->user);
    memset(job, 0, sizeof *job);
    world->progress.number = 0;
    world->look = true;
}

void ric_continue_job(ric_world *world)
{
    while (world->progress.effects.count > 0) {
        do_piece_of_job(world);
        if (RIC_HAS_REACTIONS && world->progress.reactions > 0) {
            ric_set_job_aside(world);
            return;
        }
        if (world->error != RIC_OK || ric_is_full(world)) {
            return;
        }
    }

    end_job(world);
}

/* A technique goes no further once a reaction has put its user out of action. */
static void go_on_after_reactions(ric_world *world)
{
    ric_take_job_up(world);

    const ric_job *job = &world->progress.job;
    const ric_unit_state *user = &world->units[job->user];
    bool is_technique = job->kind == RIC_JOB_RESOLVE || job->kind == RIC_JOB_USE;

    if (is_technique && job->user != 0 && !(user->can_act && user->presence == RIC_ON_STAGE)) {
        ric_emit(world, RIC_EVENT_INTERRUPT, job->user, job->order.technique);
        world->progress.effects.count = 0;
    }

    /* Anyone may have moved meanwhile. */
    world->progress.moved = true;
}

bool ric_take_next_job(ric_world *world)
{
    if (world->look) {
        world->look = false;
        ric_raise(world, RIC_CUE_WHEN, 0, 0, 0);
        return true;
    }
    if (RIC_HAS_REACTIONS && world->queue_count == 0 && world->waiting_jobs > 0) {
        go_on_after_reactions(world);
        return true;
    }
    if (world->queue_count == 0) {
        world->chain = 0;
        return false;
    }

    const ric_job *entry = ric_dequeue(world);
    if (++world->chain > CHAIN_ALLOWANCE + 2 * world->layout.max_jobs) {
        ric_stop_world(world, RIC_ERROR_ENDLESS_CHAIN, entry);
    } else {
        start_job_with(world, entry, ric_blow_of_entry(world, entry));
    }

    return true;
}
