/* But for reactions to a step, triggers never nest. One that is due joins a queue, and runs when all before it have: so
   they go by when they became due, and then the scene's in the order written, followed by each unit's. Its `who` and
   `when` are judged as it joins, and it is spent then too, so a queued trigger always runs and a one-shot never joins
   twice. `when` alone is due as its condition turns true. */
#include "world/trigger.h"

#include "world/filter.h"
#include "world/interest.h"
#include "world/stage.h"
#include "world/unit.h"
#include "world/watch.h"

typedef struct happening {
    uint32_t cues; /* a bit for each that it could be */
    uint32_t subject;
    ric_unit unit;
    ric_unit source;
    ric_square from; /* of a unit that moves */
    ric_square to;
    bool halted;
    const ric_blow_facts *blow;    /* or null */
    const ric_held_status *status; /* whose triggers are being offered it, or null */
} happening;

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
    ric_unit carrier;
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
    ric_rect squares = ric_footprint_at(&heard->world->units[heard->news->unit], square);

    for (uint32_t i = 0; i < heard->count; i++) {
        if (ric_is_in_area(heard->world, heard->subjects[i], squares)) {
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
    return is_inside(heard, heard->news->to) && !is_inside(heard, heard->news->from);
}

static bool hears_on_exit(const hearing *heard)
{
    return is_inside(heard, heard->news->from) && !is_inside(heard, heard->news->to);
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

static bool hears_on_tick(const hearing *heard)
{
    uint32_t age = heard->news->status != NULL ? heard->world->beat - heard->news->status->first_beat : 0;

    return age > 0 && age % heard->subjects[0] == 0;
}

static bool hears_on_step(const hearing *heard)
{
    return heard->news->unit != 0;
}

/* Whether the walker would be within the trigger's distance of its carrier, were it at a square. One that is down
   watches no ground. */
static bool is_watched(const hearing *heard, ric_square square)
{
    const ric_world *world = heard->world;
    const ric_unit_state *carrier = &world->units[heard->carrier];
    uint32_t range = heard->subjects[0];

    if (range == RIC_WEAPON_RANGE) {
        range = ric_reach(world->pack, ric_fighter_of(world, heard->carrier), 0);
    }

    uint32_t gap =
        ric_gap_between(ric_footprint_of(carrier), ric_footprint_at(&world->units[heard->news->unit], square));

    return heard->carrier != heard->news->unit && !carrier->fallen && gap <= ric_gap_of_range(range);
}

static bool hears_on_approach(const hearing *heard)
{
    return is_watched(heard, heard->news->to) && !is_watched(heard, heard->news->from);
}

static bool hears_on_depart(const hearing *heard)
{
    return is_watched(heard, heard->news->from) && !is_watched(heard, heard->news->to);
}

#define HEAR(name, word, operand) \
    case RIC_CUE_##name:          \
        return RIC_HAS(CUE_##name) && hears_##word(&heard);

static bool is_about_subject(const ric_view *view, const ric_trigger_row *trigger, const happening *news)
{
    const ric_world *world = view->world;
    hearing heard = {world, news, ric_list_of(world, trigger->subjects), trigger->subjects.count,
                     view->roles[RIC_ROLE_USER]};

    switch (trigger->cue) {
        RIC_CUES(HEAR)
    }

    return false;
}

/* With no `who`, a scene's trigger listens to everyone, and a carried one to its carrier, unless it is about those who
   come near. */
static bool is_about_unit(const ric_view *view, const ric_trigger_row *trigger)
{
    ric_unit unit = view->roles[RIC_ROLE_TARGET];
    if (trigger->who != 0) {
        return ric_fits(view, trigger->who - RIC_ROLE_FILTER, unit);
    }

    return unit == view->roles[RIC_ROLE_USER] || trigger->cue == RIC_CUE_APPROACH || trigger->cue == RIC_CUE_DEPART;
}

static bool is_due(const ric_view *view, const ric_trigger_row *trigger, const happening *news, ric_latches *latches,
                   uint32_t shift)
{
    if (trigger->cue != RIC_CUE_WHEN) {
        return is_about_subject(view, trigger, news) && is_about_unit(view, trigger) && ric_holds(view, trigger->when);
    }

    ric_latches held = (ric_latches)RIC_LATCH_HELD << shift;
    bool held_before = (*latches & held) != 0;
    bool holds = ric_holds(view, trigger->when);
    *latches = holds ? *latches | held : *latches & ~held;

    return holds && !held_before;
}

/* It passes over the first `skipped` of them. */
static void offer_to_triggers(ric_world *world, happening *news, ric_span triggers, uint32_t skipped,
                              ric_latches *all_latches, ric_unit carrier)
{
    ric_unit giver = news->status != NULL ? news->status->source : 0;
    ric_unit target = news->unit != 0 ? news->unit : carrier;
    ric_unit source = news->source != 0 ? news->source : giver;
    ric_view view = ric_view_of(world, carrier != 0 ? carrier : target, target, source);
    view.technique = world->progress.job.order.technique;
    view.blow = news->blow;
    view.stacks = (uint16_t)(news->status != NULL ? news->status->more_stacks + 1 : 0);

    for (uint32_t i = skipped; i < triggers.count; i++) {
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
                       .stacks = view.stacks,
                       .order.target = target};
        news->halted |= trigger->halts != 0;
        ric_enqueue(world, &job, news->blow);
    }
}

static void offer_to_carrier(ric_world *world, happening *news, ric_unit carrier)
{
    ric_unit_state *state = &world->units[carrier];
    ric_held_status *held = ric_statuses_of(world, carrier);

    ric_span triggers = ric_creature_row_of(world, carrier)->triggers;
    if (triggers.count > 0) {
        offer_to_triggers(world, news, triggers, 0, &state->latches, carrier);
    }

    for (const ric_held_status *end = held + state->status_count; held < end; held++) {
        triggers = RIC_ROWS(world->pack, statuses)[held->status].triggers;
        if (triggers.count > 0) {
            news->status = held;
            offer_to_triggers(world, news, triggers, 0, &held->latches, carrier);
            news->status = NULL;
        }
    }
}

static void offer_if_heard(ric_world *world, happening *news, size_t carrier)
{
    const ric_unit_state *state = &world->units[carrier];

    if ((state->cues & news->cues) && state->presence == RIC_ON_STAGE) {
        offer_to_carrier(world, news, (ric_unit)carrier);
    }
}

static void offer_to_scene(ric_world *world, happening *news)
{
    offer_to_triggers(world, news, ric_scene_of(world)->triggers, 0, ric_region_of(world, RIC_REGION_LATCHES), 0);
}

static void offer_to_all_carriers(ric_world *world, happening *news)
{
    uint32_t carried = 0;

    for (size_t carrier = 1, last = world->last_unit; carrier <= last; carrier++) {
        carried |= world->units[carrier].cues;
        offer_if_heard(world, news, carrier);
    }

    /* The statuses that listened may all have ended. */
    world->carried_cues = (ric_cue_set)carried;
}

static void spread_news(ric_world *world, happening *news)
{
    if (world->deaf) {
        return;
    }

    if (world->cues & news->cues) {
        offer_to_scene(world, news);
    }
    if (!RIC_HAS(CARRIED_TRIGGERS) || !(world->carried_cues & news->cues)) {
        return;
    }
    if (!ric_is_crowded(world) || news->unit == 0) {
        offer_to_all_carriers(world, news);
        return;
    }

    for (ric_unit unit = 0; (unit = ric_next_interested(world, RIC_INTEREST_NEWS, news->unit, unit)) != 0;) {
        offer_if_heard(world, news, unit);
    }
}

static void look_at_due_triggers(ric_world *world, happening *news)
{
    ric_span triggers = ric_scene_of(world)->triggers;
    uint64_t *due = ric_region_of(world, RIC_REGION_DUE);

    for (size_t word = 0; word < ric_words_up_to(triggers.count); word++) {
        for (uint64_t left = due[word]; left != 0;) {
            uint32_t index = (uint32_t)(word * RIC_WORD_BITS + ric_take_lowest_bit(&left));
            ric_span up_to_it = {triggers.first, index + 1};

            ric_put_in_set(due, index,
                           ric_is_always_due(world, &RIC_ROWS(world->pack, triggers)[triggers.first + index]));
            offer_to_triggers(world, news, up_to_it, index, ric_region_of(world, RIC_REGION_LATCHES), 0);
        }
    }
}

static void look_at_due_carriers(ric_world *world, happening *news)
{
    const uint64_t *due = ric_set_of(ric_crowd_of(world), RIC_SET_DUE);

    for (size_t word = 0, count = ric_words_up_to(world->last_unit); word < count; word++) {
        for (uint64_t left = due[word]; left != 0;) {
            offer_if_heard(world, news, word * RIC_WORD_BITS + ric_take_lowest_bit(&left));
        }
    }
}

static void look_at_what_is_due(ric_world *world, happening *news)
{
    bool is_carried = RIC_HAS(CARRIED_TRIGGERS) && (world->carried_cues & news->cues);

    ric_begin_look(world);
    if (world->cues & news->cues) {
        look_at_due_triggers(world, news);
    }

    if (is_carried && ric_is_crowded(world)) {
        look_at_due_carriers(world, news);
    } else if (is_carried) {
        offer_to_all_carriers(world, news);
    }

    ric_end_look(world);
}

void ric_raise(ric_world *world, ric_cue cue, ric_unit unit, ric_unit source, uint32_t subject)
{
    uint32_t cues = 1U << cue | (cue == RIC_CUE_BEAT ? 1U << RIC_CUE_TICK : 0);
    if (!ric_is_heard(world, cues)) {
        return;
    }

    happening news = {.cues = cues, .subject = subject, .unit = unit, .source = source};

    news.blow = cue == RIC_CUE_HIT && world->progress.has_blow ? &world->last_blow : NULL;
    if (cue == RIC_CUE_WHEN && ric_is_watchful(world) && !world->deaf) {
        look_at_what_is_due(world, &news);
    } else {
        spread_news(world, &news);
    }
}

bool ric_raise_crossing(ric_world *world, ric_unit unit, ric_square from)
{
    happening news = {.cues = 1U << RIC_CUE_ENTER | 1U << RIC_CUE_EXIT,
                      .unit = unit,
                      .source = world->progress.job.user,
                      .from = from,
                      .to = world->units[unit].at};
    if (ric_is_heard(world, news.cues)) {
        spread_news(world, &news);
    }

    return news.halted;
}

bool ric_raise_step(ric_world *world, uint32_t cues, ric_unit unit, ric_square from, ric_square to)
{
    happening news = {.cues = cues, .unit = unit, .from = from, .to = to};

    spread_news(world, &news);

    return news.halted;
}
