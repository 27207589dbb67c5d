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
    if (world->queue_count == world->layout.max_jobs) {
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

uint8_t ric_cues_of(const ric_world *world, ric_span triggers, ric_latches latches)
{
    uint32_t cues = 0;

    for (uint32_t i = 0; i < triggers.count; i++, latches >>= 2) {
        if (!(latches & RIC_LATCH_SPENT)) {
            cues |= 1U << RIC_ROWS(world->pack, triggers)[triggers.first + i].cue;
        }
    }

    return (uint8_t)cues;
}

static bool is_about_subject(const ric_world *world, const ric_trigger_row *trigger, const happening *news)
{
    const uint32_t *subjects = ric_list_of(world, trigger->subjects);
    bool was_inside = false;
    bool matches = false;

    for (uint32_t i = 0; i < trigger->subjects.count; i++) {
        if (trigger->cue == RIC_CUE_TECHNIQUE) {
            matches |= ric_has_label(world, news->subject, subjects[i]);
        } else if (trigger->cue == RIC_CUE_BEAT) {
            matches |= world->beat % subjects[i] == 0;
        } else if (trigger->cue == RIC_CUE_ENTER || trigger->cue == RIC_CUE_EXIT) {
            matches |= ric_is_in_area(world, subjects[i], world->units[news->unit].at);
            was_inside |= ric_is_in_area(world, subjects[i], news->from);
        } else {
            matches |= news->subject == subjects[i];
        }
    }

    /* Several areas count as one, so a step from one into another crosses no edge. */
    return trigger->cue == RIC_CUE_EXIT ? was_inside && !matches : matches && !was_inside;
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
            if (carrier != 0) {
                ric_refresh_unit(world, carrier);
            }
        }

        ric_job job = {.kind = RIC_JOB_TRIGGER,
                       .id = (ric_id)(triggers.first + i),
                       .user = view.roles[RIC_ROLE_USER],
                       .source = source,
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
    if (world->cues & news->cues) {
        offer_to_triggers(world, news, ric_scene_of(world)->triggers, ric_region_of(world, RIC_REGION_LATCHES), 0, 0);
    }
    if (!(world->carried_cues & news->cues)) {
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
    world->carried_cues = (uint8_t)carried;
}

void ric_raise(ric_world *world, ric_cue cue, ric_unit unit, ric_unit source, uint32_t subject)
{
    if ((world->cues | world->carried_cues) >> cue & 1) {
        happening news = {1U << cue, subject, unit, source, {0, 0}, false};
        spread_news(world, &news);
    }
}

bool ric_raise_crossing(ric_world *world, ric_unit unit, ric_square from)
{
    happening news = {1U << RIC_CUE_ENTER | 1U << RIC_CUE_EXIT, 0, unit, world->progress.job.user, from, false};
    if ((world->cues | world->carried_cues) & news.cues) {
        spread_news(world, &news);
    }

    return news.halted;
}
