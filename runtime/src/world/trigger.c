/* Triggers never nest. One that is due joins a queue, and runs when all before it have: so they go by when they became
   due, and then the scene's in the order written, followed by each unit's. Its `who` and `when` are judged as it joins,
   and it is spent then too, so a queued trigger always runs and a one-shot never joins twice. `when` alone is due as
   its condition turns true. */
#include "world/trigger.h"

#include "world/filter.h"
#include "world/stage.h"
#include "world/unit.h"

typedef struct happening {
    uint32_t cues; /* a bit for each that it could be */
    uint32_t subject;
    ric_unit unit;
    ric_unit source;
    ric_square from;
    bool halted;
} happening;

void ric_stop_world(ric_world *world, ric_error error, const ric_job *culprit)
{
    if (world->error != RIC_OK) {
        return;
    }

    bool has_trigger =
        culprit->kind == RIC_JOB_TRIGGER || culprit->kind == RIC_JOB_DELAYED || culprit->kind == RIC_JOB_USE;
    world->error = (uint8_t)error;
    world->blamed_trigger = has_trigger ? culprit->id : 0;
    world->blamed_technique = world->blamed_trigger == 0 ? culprit->order.technique : 0;
}

ric_job *ric_queued_job(const ric_world *world, uint32_t index)
{
    ric_job *ring = ric_region_of(world, RIC_REGION_QUEUE);

    return &ring[(world->queue_first + index) % world->layout.max_jobs];
}

void ric_enqueue(ric_world *world, const ric_job *job)
{
    if (world->queue_count + world->queue_reserved == world->layout.max_jobs) {
        ric_stop_world(world, RIC_ERROR_QUEUE_FULL, job);
        return;
    }

    *ric_queued_job(world, world->queue_count++) = *job;
}

ric_job ric_dequeue(ric_world *world)
{
    ric_job job = *ric_queued_job(world, 0);
    world->queue_first = (world->queue_first + 1) % world->layout.max_jobs;
    world->queue_count--;

    return job;
}

void ric_start_timer(ric_world *world, const ric_job *job, uint32_t beats)
{
    if (world->timer_count == world->layout.max_jobs) {
        ric_stop_world(world, RIC_ERROR_QUEUE_FULL, job);
        return;
    }

    ric_job *timers = ric_region_of(world, RIC_REGION_TIMERS);
    ric_job *timer = &timers[world->timer_count++];
    *timer = *job;
    timer->kind = RIC_JOB_DELAYED;
    timer->beats = world->beat + beats;
}

void ric_queue_due_timers(ric_world *world)
{
    ric_job *timers = ric_region_of(world, RIC_REGION_TIMERS);
    uint32_t kept = 0;

    for (uint32_t i = 0; i < world->timer_count; i++) {
        if (timers[i].beats <= world->beat) {
            ric_enqueue(world, &timers[i]);
        } else {
            timers[kept++] = timers[i];
        }
    }

    world->timer_count = kept;
}

ric_cue_set ric_cues_of(const ric_world *world, ric_span triggers, ric_latches latches)
{
    uint32_t cues = 0;

    for (uint32_t i = 0; i < triggers.count; i++, latches >>= 2) {
        if (!(latches & RIC_LATCH_SPENT)) {
            cues |= 1U << RIC_ROWS(world->pack, triggers)[triggers.first + i].cue;
        }
    }

    return (ric_cue_set)cues;
}

/* Some news, beside the subjects of a trigger that waits for its cue. */
typedef struct hearing {
    const ric_world *world;
    const happening *news;
    const uint32_t *subjects;
    uint32_t count;
} hearing;

static bool names_subject(const hearing *heard)
{
    for (uint32_t i = 0; i < heard->count; i++) {
        if (heard->subjects[i] == heard->news->subject) {
            return true;
        }
    }

    return false;
}

/* Several areas count as one, so a step from one into another crosses no edge. */
static bool is_inside(const hearing *heard, ric_square square)
{
    for (uint32_t i = 0; i < heard->count; i++) {
        if (ric_is_in_area(heard->world, heard->subjects[i], square)) {
            return true;
        }
    }

    return false;
}

/* It has no subjects, and is judged by its condition alone. */
static bool hears_when(const hearing *heard)
{
    return heard->count == 0;
}

static bool hears_on_enter(const hearing *heard)
{
    return is_inside(heard, heard->world->units[heard->news->unit].at) && !is_inside(heard, heard->news->from);
}

static bool hears_on_exit(const hearing *heard)
{
    return is_inside(heard, heard->news->from) && !is_inside(heard, heard->world->units[heard->news->unit].at);
}

static bool hears_on_state(const hearing *heard)
{
    return names_subject(heard);
}

static bool hears_on_technique(const hearing *heard)
{
    for (uint32_t i = 0; i < heard->count; i++) {
        if (ric_has_label(heard->world, heard->news->subject, heard->subjects[i])) {
            return true;
        }
    }

    return false;
}

static bool hears_on_hit(const hearing *heard)
{
    return names_subject(heard);
}

static bool hears_on_beat(const hearing *heard)
{
    return heard->world->beat % heard->subjects[0] == 0;
}

#define HEAR(name, word, operand) \
    case RIC_CUE_##name:          \
        return RIC_HAS(CUE_##name) && hears_##word(&heard);

static bool is_about_subject(const ric_world *world, const ric_trigger_row *trigger, const happening *news)
{
    hearing heard = {world, news, ric_list_of(world, trigger->subjects), trigger->subjects.count};

    switch (trigger->cue) {
        RIC_CUES(HEAR)
    }

    return false;
}

/* With no `who`, a scene's trigger listens to everyone, and a carried one to its carrier. */
static bool is_about_unit(const ric_view *view, const ric_trigger_row *trigger)
{
    ric_unit unit = view->roles[RIC_ROLE_TARGET];

    return trigger->who != 0 ? ric_fits(view, trigger->who - RIC_ROLE_FILTER, unit)
                             : unit == view->roles[RIC_ROLE_USER];
}

static bool is_due(const ric_view *view, const ric_trigger_row *trigger, const happening *news, ric_latches *latches,
                   uint32_t shift)
{
    if (trigger->cue != RIC_CUE_WHEN) {
        return is_about_subject(view->world, trigger, news) && is_about_unit(view, trigger) &&
               ric_holds(view, trigger->when);
    }

    ric_latches held = (ric_latches)RIC_LATCH_HELD << shift;
    bool held_before = (*latches & held) != 0;
    bool holds = ric_holds(view, trigger->when);
    *latches = holds ? *latches | held : *latches & ~held;

    return holds && !held_before;
}

static void offer_to_triggers(ric_world *world, happening *news, ric_span triggers, ric_latches *all_latches,
                              ric_unit carrier, ric_unit giver)
{
    ric_unit target = news->unit != 0 ? news->unit : carrier;
    ric_unit source = news->source != 0 ? news->source : giver;
    ric_view view = ric_view_of(world, carrier != 0 ? carrier : target, target, source);
    view.technique = world->progress.job.order.technique;

    for (uint32_t i = 0; i < triggers.count; i++) {
        const ric_trigger_row *trigger = &RIC_ROWS(world->pack, triggers)[triggers.first + i];
        ric_latches *latches = &all_latches[i / RIC_MAX_CARRIED_TRIGGERS];
        uint32_t shift = i % RIC_MAX_CARRIED_TRIGGERS * 2;
        if (!(news->cues >> trigger->cue & 1) || (*latches >> shift & RIC_LATCH_SPENT) ||
            !is_due(&view, trigger, news, latches, shift)) {
            continue;
        }

        if (!trigger->repeatable) {
            *latches |= (ric_latches)RIC_LATCH_SPENT << shift;
            if (RIC_HAS(CARRIED_TRIGGERS) && carrier != 0) {
                ric_refresh_unit(world, carrier);
            }
        }

        ric_job job = {.kind = RIC_JOB_TRIGGER,
                       .id = (ric_id)(triggers.first + i),
                       .user = view.roles[RIC_ROLE_USER],
                       .source = source,
                       .giver = giver,
                       .order.target = target};
        news->halted |= trigger->halts != 0;
        ric_enqueue(world, &job);
    }
}

static void offer_to_carrier(ric_world *world, happening *news, ric_unit carrier)
{
    ric_unit_state *state = &world->units[carrier];
    ric_held_status *held = ric_statuses_of(world, carrier);

    ric_span triggers = RIC_ROWS(world->pack, creatures)[state->creature].triggers;
    if (triggers.count > 0) {
        offer_to_triggers(world, news, triggers, &state->latches, carrier, 0);
    }

    for (const ric_held_status *end = held + state->status_count; held < end; held++) {
        triggers = RIC_ROWS(world->pack, statuses)[held->status].triggers;
        if (triggers.count > 0) {
            offer_to_triggers(world, news, triggers, &held->latches, carrier, held->source);
        }
    }
}

static void spread_news(ric_world *world, happening *news)
{
    if (world->deaf) {
        return;
    }

    if (world->cues & news->cues) {
        offer_to_triggers(world, news, ric_scene_of(world)->triggers, ric_region_of(world, RIC_REGION_LATCHES), 0, 0);
    }
    if (!RIC_HAS(CARRIED_TRIGGERS) || !(world->carried_cues & news->cues)) {
        return;
    }

    uint32_t cues = news->cues;
    uint32_t carried = 0;
    const ric_unit_state *state = &world->units[1];

    for (uint32_t carrier = 1, last = world->last_unit; carrier <= last; carrier++, state++) {
        carried |= state->cues;
        if ((state->cues & cues) && state->presence == RIC_ON_STAGE) {
            offer_to_carrier(world, news, (ric_unit)carrier);
        }
    }

    /* The statuses that listened may all have ended. */
    world->carried_cues = (ric_cue_set)carried;
}

void ric_raise(ric_world *world, ric_cue cue, ric_unit unit, ric_unit source, uint32_t subject)
{
    if (((world->cues | world->carried_cues) & RIC_KEPT_CUES) >> cue & 1) {
        happening news = {1U << cue, subject, unit, source, {0, 0}, false};
        spread_news(world, &news);
    }
}

bool ric_raise_crossing(ric_world *world, ric_unit unit, ric_square from)
{
    happening news = {1U << RIC_CUE_ENTER | 1U << RIC_CUE_EXIT, 0, unit, world->progress.job.user, from, false};
    if ((world->cues | world->carried_cues) & news.cues & RIC_KEPT_CUES) {
        spread_news(world, &news);
    }

    return news.halted;
}
