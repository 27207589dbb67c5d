/* It plays on at random from *camps*: states in which it saw something new, or saw it sooner than before. Something is
   a unit on a square, given how far the scene has come. So it gets to the far corners that play from the start never
   would. Camps from which it never reached an ending are then explored whole, to see if they have locked up. */
#include "analysis/solve/hunt.h"

#include "analysis/solve/whim.h"
#include "base/hash_map.h"

#include <string.h>

enum {
    STOPS_IN_A_SORTIE = 24,
    WORK_OF_A_STOP = 4, /* for each unit */
    WORK_FOR_EACH_STATE = 4,
    LEAST_WORK = 200000,
    HEALTH_LEVELS = 4,
    CAMPS_TO_CHOOSE_FROM = 4,
    SMALLEST_PROBE = 64,
    PROBE_GROWTH = 32
};

/* Camp 0 is the opening. */
typedef struct camp {
    uint32_t state;
    uint32_t parent;
    uint32_t beat;
    uint32_t sorties;
    size_t first_cue; /* of those that lead here from its parent */
    size_t cue_count;
    double chance;
    bool can_end;
} camp;

typedef struct expedition {
    hunt *aim;
    game_table *table;
    store states;
    whims player;
    ARRAY(camp) camps;
    script trails;
    hash_map sights; /* 1 + the earliest beat of each */
    uint64_t last_work;

    /* Of the sortie under way. */
    uint32_t base;
    uint32_t beat;
    script cues; /* since the base */
} expedition;

static uint64_t hash_of_progress(const ric_world *world, const game_table *table)
{
    const uint32_t *regions = world->layout.regions;
    ric_region end = table->asked.effects[RIC_EFFECT_SET_TERRAIN] ? RIC_REGION_TIMERS : RIC_REGION_TERRAIN;
    uint64_t hash =
        ric_hash_bytes(ric_region_of(world, RIC_REGION_COUNTERS), regions[end] - regions[RIC_REGION_COUNTERS], 0);

    for (ric_unit unit = 1; unit <= world->last_unit; unit++) {
        const ric_unit_state *state = &world->units[unit];
        const ric_fighter *fighter = ric_fighter_of(world, unit);
        int64_t level = fighter->max_health > 0 ? (int64_t)fighter->health * HEALTH_LEVELS / fighter->max_health : 0;
        const uint64_t marks[] = {state->presence, state->state, state->team, state->status_count, (uint64_t)level};

        hash = ric_hash_bytes(marks, sizeof marks, hash);
        hash = ric_hash_bytes(ric_attributes_of(world, unit), world->layout.known - world->layout.attributes, hash);
    }

    return hash;
}

static bool sees_something_new(expedition *self)
{
    const ric_world *world = self->table->world;
    uint64_t progress = hash_of_progress(world, self->table);
    bool is_new = false;

    for (ric_unit unit = 1; unit <= world->last_unit; unit++) {
        ric_square at = world->units[unit].at;
        uint64_t sight = (uint64_t)unit << 32 | (uint64_t)(uint16_t)at.x << 16 | (uint16_t)at.y;
        hash_slot *slot = ric_map_slot(self->table->memory, &self->sights, ric_hash_pair(progress, sight));

        if (slot->number == 0 || slot->number > self->beat + 1U) {
            slot->number = self->beat + 1U;
            is_new = true;
        }
    }

    return is_new;
}

static void add_cues(arena *memory, script *into, const script *from, size_t first, size_t count)
{
    for (size_t i = first; i < first + count; i++) {
        PUSH(memory, into, from->items[i]);
    }
}

static void make_camp(expedition *self)
{
    arena *memory = self->table->memory;
    camp made = {ric_keep_state(&self->states, true),
                 self->base,
                 self->beat,
                 .first_cue = self->trails.count,
                 .cue_count = self->cues.count,
                 .chance = self->table->dice.chance};

    add_cues(memory, &self->trails, &self->cues, 0, self->cues.count);
    PUSH(memory, &self->camps, made);
    self->base = (uint32_t)self->camps.count - 1;
    self->cues.count = 0;
}

/* Keeps the way to the base, and on from there. */
static void claim(expedition *self, trophy *prize)
{
    arena *memory = self->table->memory;
    word_list way = {0};

    for (uint32_t at = self->base; at != 0; at = self->camps.items[at].parent) {
        PUSH(memory, &way, at);
    }

    prize->beat = self->beat;
    prize->chance = self->table->dice.chance;
    prize->cues.count = 0;

    while (way.count > 0) {
        const camp *passed = &self->camps.items[way.items[--way.count]];

        add_cues(memory, &prize->cues, &self->trails, passed->first_cue, passed->cue_count);
    }

    add_cues(memory, &prize->cues, &self->cues, 0, self->cues.count);
    DROP(memory, &way);
}

static void note_that_it_can_end(expedition *self, uint32_t at)
{
    for (; !self->camps.items[at].can_end; at = self->camps.items[at].parent) {
        self->camps.items[at].can_end = true;
    }
}

static void note_ending(expedition *self, stop stopped)
{
    uint32_t ending = ric_spot_of_ending(self->table, stopped);
    trophy *prize = ending >= SPOT_FIRST_OUTCOME ? &self->aim->outcomes[ending - SPOT_FIRST_OUTCOME] : NULL;

    if (ending == SPOT_FAILED) {
        prize = &self->aim->lock_up;
    } else {
        note_that_it_can_end(self, self->base);
    }

    if (prize != NULL && self->beat <= self->aim->beats && self->beat < prize->beat) {
        claim(self, prize);
    }
}

static stop leave_camp(expedition *self, uint32_t base)
{
    game_table *table = self->table;
    const camp *start = &self->camps.items[base];

    self->base = base;
    self->beat = start->beat;
    self->cues.count = 0;
    ric_start_way(&table->dice);
    table->dice.chance = start->chance;

    if (base == 0) {
        return ric_open_scene(table);
    }

    ric_load_state(&self->states, start->state);
    table->beats = 0;
    return table->decider != 0 ? STOP_ORDER : STOP_PAUSE;
}

static bool has_room_for_camp(const expedition *self)
{
    uint64_t size = ric_store_size(&self->states) + self->trails.count * sizeof(cue) +
                    2 * self->sights.capacity * sizeof(hash_slot);

    return size < ((uint64_t)self->aim->effort + 8192) * 1024;
}

static void make_sortie(expedition *self, uint32_t base, uint64_t stops)
{
    game_table *table = self->table;
    stop stopped = leave_camp(self, base);

    for (self->beat += table->beats; stopped == STOP_ORDER || stopped == STOP_PAUSE; self->beat += table->beats) {
        if (stops-- == 0 || table->work > self->last_work || self->beat > self->aim->beats) {
            return;
        }

        table->work += WORK_OF_A_STOP * (uint64_t)table->world->last_unit;
        ric_tidy_world(&self->states.tidying);

        if (has_room_for_camp(self) && sees_something_new(self)) {
            make_camp(self);
        }

        if (stopped == STOP_ORDER) {
            ric_give_some_order(&self->player);
        }

        stopped = ric_play_on(table);
    }

    note_ending(self, stopped);
}

static uint32_t choose_camp(expedition *self)
{
    uint32_t best = 0;

    for (int i = 0; i < CAMPS_TO_CHOOSE_FROM; i++) {
        uint32_t other = ric_rng_below(&self->table->dice.rng, (uint32_t)self->camps.count);

        best = i == 0 || self->camps.items[other].sorties < self->camps.items[best].sorties ? other : best;
    }

    self->camps.items[best].sorties++;
    return best;
}

static bool may_go_on(const expedition *self)
{
    const graph *probe = self->aim->probe;

    return probe->keep_going == NULL || probe->keep_going(probe->context, ric_state_count(probe));
}

/* A third of the work goes to whole fights by the behaviors, which were written to win, and the rest to sorties. */
static void roam(expedition *self)
{
    game_table *table = self->table;
    dealer *dice = &table->dice;
    uint64_t obedient_work = 0;

    table->work = 0;
    self->last_work = (uint64_t)self->aim->effort * WORK_FOR_EACH_STATE + LEAST_WORK;

    while (table->work++ < self->last_work && may_go_on(self)) {
        uint64_t before = table->work;
        bool is_obedient = 3 * obedient_work <= table->work;
        bool is_from_start = is_obedient && ric_rng_below(&dice->rng, 2) == 0;

        dice->way = !is_obedient && ric_rng_below(&dice->rng, 2) == 0 ? DEALING_EVENLY : DEALING_FAIRLY;
        self->player.obedience = is_obedient ? 4 : ric_rng_below(&dice->rng, 4);
        make_sortie(self, is_from_start ? 0 : choose_camp(self), is_obedient ? UINT64_MAX : STOPS_IN_A_SORTIE);
        obedient_work += is_obedient ? table->work - before : 0;
    }
}

/* Returns the work that it took. */
static uint64_t probe_camp(expedition *self, uint32_t at, uint32_t most_states)
{
    graph *probe = self->aim->probe;

    leave_camp(self, at);
    probe->most_states = most_states;
    probe->stops_at_ending = true;
    ric_explore(probe, false);

    if (probe->has_ending) {
        note_that_it_can_end(self, at);
    } else if (probe->whole_beats == NEVER) {
        claim(self, &self->aim->lock_up);
    }

    return self->table->work + 1;
}

/* Many small probes come first, since a trap is usually a small place. */
static void probe_camps(expedition *self)
{
    uint64_t budget = self->last_work / 4;
    uint64_t largest = self->aim->effort / 16 + SMALLEST_PROBE * PROBE_GROWTH;

    for (uint64_t size = SMALLEST_PROBE; size / PROBE_GROWTH < largest; size *= PROBE_GROWTH) {
        size_t count = self->camps.count;
        uint64_t spent = 0;

        for (size_t tries = 0; tries < 2 * count && spent < budget; tries++) {
            uint32_t at = ric_rng_below(&self->table->dice.rng, (uint32_t)count);

            if (self->aim->lock_up.beat != NEVER || !may_go_on(self)) {
                return;
            }

            if (at != 0 && !self->camps.items[at].can_end) {
                spent += probe_camp(self, at, (uint32_t)(size < largest ? size : largest));
            }
        }
    }
}

void ric_hunt(hunt *self)
{
    game_table *table = self->probe->states.table;
    size_t outcome_count = self->probe->first_state - SPOT_FIRST_OUTCOME;
    expedition trip = {self, table, ric_make_store(table), .player = {.table = table}};

    self->outcomes = NEW_ARRAY(table->memory, trophy, outcome_count + 1);
    self->lock_up.beat = NEVER;

    for (size_t i = 0; i < outcome_count; i++) {
        self->outcomes[i].beat = NEVER;
    }

    PUSH(table->memory, &trip.camps, ((camp){.chance = 1}));
    table->dice.cues = &trip.cues;
    roam(&trip);

    if (self->seeks_lock_up) {
        probe_camps(&trip);
    }

    table->dice.cues = NULL;
    ric_empty_store(&trip.states);
    ric_map_free(table->memory, &trip.sights);
    DROP(table->memory, &trip.camps);
    DROP(table->memory, &trip.trails);
}
