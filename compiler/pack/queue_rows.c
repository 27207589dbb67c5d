/* Triggers wait while a job runs, so the queue must hold all that one job can set off: each cue that it raises,
   times those who listen for it. An effect with a filter may raise its cue for every unit, and a carried trigger with
   a `who` may hear every unit, which together take room for each pair. Those triggers can set off as many again before
   the first are done, so all of that is doubled.

   A delayed trigger that repeats can also have a timer running for each beat of its delay. */
#include "pack/queue_rows.h"

#include "pack/raising.h"

enum {
    WAVES = 2
};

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
        ric_keep_larger(&most.own, &one.own);
        ric_keep_larger(&most.watchers, &one.watchers);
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
    return jobs < MOST_QUEUED ? (uint32_t)jobs : MOST_QUEUED;
}

/* The uses themselves wait in the queue too. */
static uint64_t own_jobs(const tally *raised, const audience *carried)
{
    return meetings(raised, &carried->own) + raised->of[RIC_CUE_TECHNIQUE] * WAVES;
}

static ric_queue_row room_for_units(const raising *most, const audience *carried)
{
    const tally *watchers = &carried->watchers;

    return (ric_queue_row){
        .fixed = room(own_jobs(&most->once, carried)),
        .for_each_unit =
            room(own_jobs(&most->for_each_unit, carried) + meetings(&most->once, watchers) + carried->timers),
        .for_each_pair = room(own_jobs(&most->for_each_pair, carried) + meetings(&most->for_each_unit, watchers) +
                              meetings(&most->for_each_pair, watchers)),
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
                           .for_each_unit = room(meetings(&most->for_each_unit, &listeners) + timers[1]),
                           .for_each_pair = room(meetings(&most->for_each_pair, &listeners))};
}

void ric_pack_queue_sizes(compiler *c)
{
    raising most = ric_most_raised(c);
    audience carried = count_carried(c);
    ric_world_rules_row *rules = ric_table_row(c, RIC_TABLE_world_rules, 0);
    uint64_t for_each_pair_in_a_scene = 0;

    for (uint32_t i = 1; i < c->builder->tables[RIC_TABLE_scenes].count; i++) {
        ric_scene_row *scene = ric_table_row(c, RIC_TABLE_scenes, i);

        scene->queue = room_for_scene(c, &most, scene);
        for_each_pair_in_a_scene = larger(for_each_pair_in_a_scene, scene->queue.for_each_pair);
    }

    /* The runtime reads only the rules for the room that a pair takes. */
    rules->queue = room_for_units(&most, &carried);
    rules->queue.for_each_pair = room(rules->queue.for_each_pair + for_each_pair_in_a_scene);
}
