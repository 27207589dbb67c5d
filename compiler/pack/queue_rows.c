/* Triggers wait while a job runs, so the queue must hold all that one job can set off: each cue that its effects raise,
   times those who listen for it. An effect with a filter may raise its cue for every unit, and a carried trigger with
   a `who` may hear every unit, which together take room for each pair. Those triggers can set off as many again before
   the first are done, so all of that is doubled.

   A delayed trigger that repeats can also have a timer running for each beat of its delay. */
#include "pack/queue_rows.h"

#include "context/compiler.h"

enum {
    WAVES = 2,
    MOST_ROOM = 1 << 20
};

/* By cue. */
typedef struct tally {
    uint64_t of[RIC_CUE_TOTAL];
} tally;

/* The most that any one job raises. */
typedef struct raising {
    tally once;
    tally for_each_unit;
} raising;

/* Who can hear one raising. */
typedef struct audience {
    tally own;      /* triggers of the unit that it is about */
    tally watchers; /* of every unit */
    uint64_t timers;
} audience;

static uint64_t larger(uint64_t a, uint64_t b)
{
    return a > b ? a : b;
}

static void keep_larger(tally *most, const tally *one)
{
    for (int cue = 0; cue < RIC_CUE_TOTAL; cue++) {
        most->of[cue] = larger(most->of[cue], one->of[cue]);
    }
}

static void count_raised(const ric_effect_row *effect, tally *raised)
{
    bool strikes = effect->op == RIC_EFFECT_STRIKE;
    bool crosses = effect->op == RIC_EFFECT_MOVE || effect->op == RIC_EFFECT_TELEPORT ||
                   effect->op == RIC_EFFECT_SWAP || effect->op == RIC_EFFECT_SPAWN || effect->op == RIC_EFFECT_SUMMON;

    raised->of[RIC_CUE_HIT] += strikes ? 2 : 0;
    raised->of[RIC_CUE_STATE] += strikes || effect->op == RIC_EFFECT_SET_STATE || effect->op == RIC_EFFECT_ADD_HEALTH ||
                                 effect->op == RIC_EFFECT_WOUND;
    raised->of[RIC_CUE_ENTER] += crosses;
    raised->of[RIC_CUE_EXIT] += crosses;
    raised->of[RIC_CUE_STEP] += effect->op == RIC_EFFECT_MOVE;
    raised->of[RIC_CUE_APPROACH] += effect->op == RIC_EFFECT_MOVE;
    raised->of[RIC_CUE_DEPART] += effect->op == RIC_EFFECT_MOVE;
    raised->of[RIC_CUE_TECHNIQUE] += effect->op == RIC_EFFECT_USE;
}

static void count_job(compiler *c, ric_span effects, bool takes_all, raising *most)
{
    raising job = {.once.of[RIC_CUE_TECHNIQUE] = 1};

    for (uint32_t i = 0; i < effects.count; i++) {
        const ric_effect_row *effect = ric_table_row(c, RIC_TABLE_effects, effects.first + i);
        bool is_wide = effect->who >= RIC_ROLE_FILTER || effect->op == RIC_EFFECT_SUMMON ||
                       (takes_all && effect->who == RIC_ROLE_TARGET);

        count_raised(effect, is_wide ? &job.for_each_unit : &job.once);
    }

    keep_larger(&most->once, &job.once);
    keep_larger(&most->for_each_unit, &job.for_each_unit);
}

static raising count_jobs(compiler *c)
{
    raising most = {.once.of = {[RIC_CUE_WHEN] = 1, [RIC_CUE_BEAT] = 1, [RIC_CUE_TICK] = 1}};

    FOR_EACH_ROW (use, c, uses) {
        count_job(c, use->effects, (use->flags & RIC_USE_ALL) != 0, &most);
    }

    FOR_EACH_ROW (trigger, c, triggers) {
        count_job(c, trigger->effects, false, &most);
    }

    FOR_EACH_ROW (terrain, c, terrain) {
        count_job(c, terrain->effects, false, &most);
    }

    /* A branch adds to the list around it. A technique that takes everyone may be that list. */
    raising inner = {0};

    FOR_EACH_ROW (branch, c, branches) {
        count_job(c, branch->effects, true, &inner);
    }

    for (int cue = 0; cue < RIC_CUE_TOTAL; cue++) {
        most.once.of[cue] += inner.once.of[cue];
        most.for_each_unit.of[cue] += inner.for_each_unit.of[cue];
    }

    return most;
}

/* A cue that no unit raises is heard by every carrier. */
static bool is_about_no_one(const ric_trigger_row *trigger)
{
    return trigger->cue == RIC_CUE_WHEN || trigger->cue == RIC_CUE_BEAT || trigger->cue == RIC_CUE_TICK;
}

static void add_listeners(compiler *c, ric_span triggers, audience *heard)
{
    for (uint32_t i = 0; i < triggers.count; i++) {
        const ric_trigger_row *trigger = ric_table_row(c, RIC_TABLE_triggers, triggers.first + i);
        bool is_about_others = trigger->who != 0 || trigger->cue == RIC_CUE_APPROACH || trigger->cue == RIC_CUE_DEPART;

        (is_about_others || is_about_no_one(trigger) ? &heard->watchers : &heard->own)->of[trigger->cue]++;
        heard->timers += trigger->repeatable ? trigger->after : trigger->after > 0;
    }
}

/* A unit has one creature, and may have every status. */
static audience count_carried(compiler *c)
{
    audience most = {0};

    FOR_EACH_ROW (creature, c, creatures) {
        audience one = {0};

        add_listeners(c, creature->triggers, &one);
        keep_larger(&most.own, &one.own);
        keep_larger(&most.watchers, &one.watchers);
        most.timers = larger(most.timers, one.timers);
    }

    FOR_EACH_ROW (status, c, statuses) {
        add_listeners(c, status->triggers, &most);
    }

    return most;
}

static uint64_t meetings(const tally *raised, const tally *listeners)
{
    uint64_t count = 0;

    for (int cue = 0; cue < RIC_CUE_TOTAL; cue++) {
        count += raised->of[cue] * listeners->of[cue];
    }

    return count * WAVES;
}

static uint32_t room(uint64_t jobs)
{
    return jobs < MOST_ROOM ? (uint32_t)jobs : MOST_ROOM;
}

static ric_queue_row room_for_units(const raising *most, const audience *carried)
{
    uint64_t uses = most->for_each_unit.of[RIC_CUE_TECHNIQUE] * WAVES;

    return (ric_queue_row){
        .fixed = room(meetings(&most->once, &carried->own) + most->once.of[RIC_CUE_TECHNIQUE] * WAVES),
        .for_each_unit = room(meetings(&most->once, &carried->watchers) +
                              meetings(&most->for_each_unit, &carried->own) + uses + carried->timers),
        .for_each_pair = room(meetings(&most->for_each_unit, &carried->watchers)),
    };
}

/* A scene's trigger hears everyone, whether or not it has a `who`. */
static ric_queue_row room_for_scene(compiler *c, const raising *most, const ric_scene_row *scene)
{
    tally listeners = {0};
    uint64_t timers[2] = {0};

    for (uint32_t i = 0; i < scene->triggers.count; i++) {
        const ric_trigger_row *trigger = ric_table_row(c, RIC_TABLE_triggers, scene->triggers.first + i);

        listeners.of[trigger->cue] += trigger->repeatable;
        timers[!is_about_no_one(trigger)] += trigger->repeatable ? trigger->after : 0;
    }

    return (ric_queue_row){.fixed = room(meetings(&most->once, &listeners) + timers[0]),
                           .for_each_unit = room(meetings(&most->for_each_unit, &listeners) + timers[1])};
}

void ric_pack_queue_sizes(compiler *c)
{
    raising most = count_jobs(c);
    audience carried = count_carried(c);
    ric_world_rules_row *rules = ric_table_row(c, RIC_TABLE_world_rules, 0);

    rules->queue = room_for_units(&most, &carried);

    for (uint32_t i = 1; i < c->builder->tables[RIC_TABLE_scenes].count; i++) {
        ric_scene_row *scene = ric_table_row(c, RIC_TABLE_scenes, i);

        scene->queue = room_for_scene(c, &most, scene);
    }
}
