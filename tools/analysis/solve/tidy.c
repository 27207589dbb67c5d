/* Time is wound back: once the beat is past every constant that it is compared with, only its place in the cycle of
   `on_beat` matters, and all that waits for a beat moves back with it. So a scene that goes round in circles comes back
   to a state that it has seen, which is how a lock-up is proved. */
#include "analysis/solve/tidy.h"

#include "world/queue.h"

#include <string.h>

/* There must be a beat before the present that is not 0, which means "never". */
#define EARLIEST_CLOCK 2U

typedef struct winding {
    uint32_t from;
    uint32_t to;
} winding;

tidier ric_make_tidier(game_table *table)
{
    return (tidier){table, NEW_ARRAY(table->memory, uint16_t *, (size_t)table->pack->counts[RIC_KIND_BODY] + 1)};
}

static uint32_t wind_back(const interests *asked, uint32_t beat)
{
    uint32_t first = asked->beat.high >= (int32_t)EARLIEST_CLOCK ? (uint32_t)asked->beat.high + 1 : EARLIEST_CLOCK;

    if (asked->beat.is_read_exactly || asked->beat_period > LONGEST_PERIOD || beat < first) {
        return beat;
    }

    return first + (uint32_t)((beat - first) % asked->beat_period);
}

/* A beat that is to come keeps its distance, and one that is past becomes `past`. */
static uint32_t beat_after(winding clock, uint32_t beat, uint32_t past)
{
    if (beat == 0 || beat == RIC_FOREVER) {
        return beat;
    }

    return beat >= clock.from ? beat - clock.from + clock.to : past;
}

static uint32_t first_beat_after(const interests *asked, winding clock, uint32_t first_beat)
{
    uint32_t age = clock.from - first_beat;

    if (age > 0 && asked->tick_period <= LONGEST_PERIOD) {
        age = 1 + (uint32_t)((age - 1) % asked->tick_period);
    }

    return clock.to - age;
}

static void tidy_statuses(const game_table *table, winding clock, ric_unit unit)
{
    ric_world *world = table->world;
    ric_unit_state *state = &world->units[unit];
    ric_held_status *held = ric_statuses_of(world, unit);
    bool ticks = table->asked.tick_period != 0 && state->presence == RIC_ON_STAGE;

    for (uint32_t i = 0; i < state->status_count; i++) {
        size_t end = offsetof(ric_held_status, granted) + sizeof held->granted;

        held[i].last_beat = beat_after(clock, held[i].last_beat, clock.to - 1);
        held[i].first_beat = ticks ? first_beat_after(&table->asked, clock, held[i].first_beat) : 0;
        memset((char *)&held[i] + end, 0, sizeof *held - end);
    }

    memset(&held[state->status_count], 0, (size_t)(world->layout.max_statuses - state->status_count) * sizeof *held);
    state->expiry = beat_after(clock, state->expiry, clock.to - 1);
}

static void tidy_activity(ric_world *world, winding clock, ric_unit unit)
{
    ric_unit_state *state = &world->units[unit];
    uint32_t *cooldowns = ric_cooldowns_of(world, unit);
    bool has_drawn_turns = world->phase != RIC_PHASE_TERRAIN && world->phase != RIC_PHASE_ASK;
    bool has_decided = world->phase == RIC_PHASE_RESOLVE || world->phase == RIC_PHASE_NEW_BEAT;

    /* A technique that was cut short still gives its unit a place among the turns that are drawn. */
    bool is_spent = state->activity.technique == 0 && state->due_beat == clock.from && has_drawn_turns;

    state->due_beat = is_spent ? 0 : beat_after(clock, state->due_beat, 0);
    state->ready_beat = state->ready_beat <= clock.from + has_decided ? 0 : beat_after(clock, state->ready_beat, 0);

    for (uint32_t i = 0; i < RIC_ROWS(world->pack, world_rules)->cooldown_slots; i++) {
        cooldowns[i] = cooldowns[i] <= clock.from + has_decided ? 0 : beat_after(clock, cooldowns[i], 0);
    }

    if (state->activity.technique == 0) {
        memset(&state->activity, 0, sizeof state->activity);
        state->picked_by = 0;
    }

    if (!state->has_order) {
        memset(&state->order, 0, sizeof state->order);
    }
}

static void tidy_fighter(tidier *self, ric_fighter *fighter)
{
    if (!fighter->performing) {
        fighter->prior_stance = 0;
        fighter->paired_accuracy = RIC_ONE;
        fighter->paired_damage = RIC_ONE;
    }

    ric_tidy_wounds(self, fighter);
}

static void tidy_unit(tidier *self, winding clock, ric_unit unit)
{
    const interests *asked = &self->table->asked;
    ric_world *world = self->table->world;
    ric_unit_state *state = &world->units[unit];

    if (state->creature == 0) {
        memset(state, 0, sizeof *state);
        memset(ric_kit_of(world, unit, 0), 0, world->layout.kit_size);
        return;
    }

    state->serial = 0;
    state->last_used = asked->tests[RIC_TEST_LAST_USED] ? state->last_used : 0;
    state->facing = asked->facing ? state->facing : RIC_DIRECTION_NORTH;

    tidy_statuses(self->table, clock, unit);
    tidy_activity(world, clock, unit);
    tidy_fighter(self, ric_fighter_of(world, unit));
}

/* One that only moves one way has nothing more to tell once it is past every constant. */
static int32_t tidy_counter(const usage *read, int32_t value)
{
    if (!read->is_read || value == RIC_UNSET_COUNTER) {
        return 0;
    }
    if (!read->is_read_exactly && !read->falls && value > read->high) {
        return read->high + 1;
    }

    return !read->is_read_exactly && !read->rises && value < read->low ? read->low - 1 : value;
}

void ric_tidy_world(tidier *self)
{
    const interests *asked = &self->table->asked;
    ric_world *world = self->table->world;
    int32_t *counters = ric_region_of(world, RIC_REGION_COUNTERS);
    winding clock = {world->beat, wind_back(asked, world->beat)};

    for (ric_unit unit = 1; unit <= world->last_unit; unit++) {
        tidy_unit(self, clock, unit);
    }

    for (uint32_t counter = 1; counter <= world->pack->counts[RIC_KIND_COUNTER]; counter++) {
        counters[counter] = tidy_counter(&asked->counters[counter], counters[counter]);
    }

    for (uint32_t i = 0; i < world->timer_count; i++) {
        ric_timer_at(world, i)->beats = beat_after(clock, ric_timer_at(world, i)->beats, 0);
    }

    world->beat = clock.to;
    world->arrivals = 0;
}
