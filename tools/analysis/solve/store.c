/* A state is a list of pieces: the scene's own, the terrain, and one for each unit. Most of a state's pieces are those
   of the state before it, and most of a piece's words are zeros, which are left out. */
#include "analysis/solve/store.h"

#include "world/snapshot.h"

#include <string.h>

enum {
    SCENE_PIECE,
    TERRAIN_PIECE,
    FIRST_UNIT_PIECE,
    WORDS_IN_A_MASK = 32
};

/* Where the words are in `passing`. After these come the turns, and then the answers. */
enum {
    DECIDER,
    CURSOR,
    TURN_COUNT,
    ANSWER_COUNT,
    PASSING_HEAD
};

/* Some bytes of the world. Both numbers are multiples of 4. */
typedef struct stretch {
    size_t offset;
    size_t size;
} stretch;

store ric_make_store(game_table *table)
{
    return (store){table, ric_make_tidier(table), .pieces.memory = table->memory, .states.memory = table->memory};
}

static stretch between(const ric_world *world, ric_region first, ric_region end)
{
    return (stretch){world->layout.regions[first], world->layout.regions[end] - world->layout.regions[first]};
}

static stretch head_of_world(void)
{
    return (stretch){RIC_STATE_OFFSET, offsetof(ric_world, units) - RIC_STATE_OFFSET};
}

static stretch timers_of(const ric_world *world, uint32_t count)
{
    return (stretch){world->layout.regions[RIC_REGION_TIMERS], (size_t)count * world->layout.entry_size};
}

static stretch state_of(ric_unit unit)
{
    return (stretch){offsetof(ric_world, units) + unit * sizeof(ric_unit_state), sizeof(ric_unit_state)};
}

static stretch kit_of(const ric_world *world, ric_unit unit)
{
    return (stretch){world->layout.regions[RIC_REGION_KITS] + (size_t)unit * world->layout.kit_size,
                     world->layout.kit_size};
}

/* ---- Keeping ---- */

static void add_stretch(store *self, stretch part)
{
    const char *bytes = (const char *)self->table->world + part.offset;
    size_t count = part.size / sizeof(uint32_t);
    uint32_t *out = RESERVE(self->table->memory, &self->piece, count + count / WORDS_IN_A_MASK + 2) + self->piece.count;

    for (size_t first = 0; first < count; first += WORDS_IN_A_MASK) {
        uint32_t *mask_place = out++;
        uint32_t mask = 0;
        size_t length = count - first < WORDS_IN_A_MASK ? count - first : WORDS_IN_A_MASK;

        for (size_t i = 0; i < length; i++) {
            uint32_t word;

            memcpy(&word, bytes + (first + i) * sizeof word, sizeof word);
            if (word != 0) {
                mask |= UINT32_C(1) << i;
                *out++ = word;
            }
        }

        *mask_place = mask;
    }

    self->piece.count = (size_t)(out - self->piece.items);
}

static void add_word(store *self, uint64_t word)
{
    PUSH(self->table->memory, &self->piece, (uint32_t)word);
}

/* Once all have decided, the only turns that matter are those of units with something left to resolve. */
static void add_passing(store *self)
{
    const game_table *table = self->table;
    const ric_world *world = table->world;
    const uint64_t *turns = ric_region_of(world, RIC_REGION_TURNS);
    bool is_resolving = world->phase == RIC_PHASE_RESOLVE;
    uint32_t end = is_resolving || world->phase == RIC_PHASE_DECIDE ? world->turn_count : 0;

    add_word(self, table->decider);
    add_word(self, is_resolving ? 0 : world->cursor);
    add_word(self, 0);
    add_word(self, table->dice.answers.count);

    for (uint32_t i = is_resolving ? world->cursor : 0; i < end; i++) {
        const ric_unit_state *state = &world->units[(ric_unit)turns[i]];

        if (!is_resolving || (state->activity.technique != 0 && state->due_beat == world->beat)) {
            add_word(self, (ric_unit)turns[i]);
            self->piece.items[TURN_COUNT]++;
        }
    }

    for (size_t i = 0; i < table->dice.answers.count; i++) {
        add_word(self, table->dice.answers.items[i].key);
        add_word(self, table->dice.answers.items[i].key >> 32);
        add_word(self, table->dice.answers.items[i].lot);
    }
}

static bool is_as_loaded(const store *self, size_t index, stretch part)
{
    return index < self->loaded.count &&
           memcmp((const char *)self->table->world + part.offset, self->block + part.offset, part.size) == 0;
}

static void end_piece(store *self)
{
    uint32_t number = ric_pool_number(&self->pieces, &self->piece, true);

    PUSH(self->table->memory, &self->key, number);
    self->piece.count = 0;
}

static void keep_piece(store *self, stretch first, stretch second)
{
    size_t index = self->key.count;

    if (is_as_loaded(self, index, first) && is_as_loaded(self, index, second)) {
        PUSH(self->table->memory, &self->key, self->loaded.items[index]);
        return;
    }

    /* No piece may be empty. */
    add_word(self, 0);
    add_stretch(self, first);
    add_stretch(self, second);
    end_piece(self);
}

static stretch changing_terrain(const store *self)
{
    bool changes = self->table->asked.effects[RIC_EFFECT_SET_TERRAIN];

    return between(self->table->world, RIC_REGION_TERRAIN, changes ? RIC_REGION_TIMERS : RIC_REGION_TERRAIN);
}

uint32_t ric_keep_state(store *self, bool may_add)
{
    const ric_world *world = self->table->world;

    if (!self->keeps_all) {
        ric_tidy_world(&self->tidying);
    }

    ric_renew_luck(self->table);
    self->key.count = 0;

    add_passing(self);
    add_stretch(self, head_of_world());
    add_stretch(self, between(world, RIC_REGION_COUNTERS, RIC_REGION_TERRAIN));
    add_stretch(self, timers_of(world, world->timer_count));
    end_piece(self);
    keep_piece(self, changing_terrain(self), (stretch){0});

    for (ric_unit unit = 1; unit <= world->last_unit; unit++) {
        keep_piece(self, state_of(unit), kit_of(world, unit));
    }

    return ric_pool_number(&self->states, &self->key, may_add);
}

/* ---- Loading ---- */

static const uint32_t *take_stretch(store *self, const uint32_t *words, stretch part)
{
    char *bytes = memset(self->block + part.offset, 0, part.size);

    for (size_t first = 0; first < part.size / sizeof *words; first += WORDS_IN_A_MASK) {
        size_t index = first;

        for (uint32_t mask = *words++; mask != 0; mask >>= 1, index++) {
            if ((mask & 1) != 0) {
                memcpy(bytes + index * sizeof *words, words++, sizeof *words);
            }
        }
    }

    return words;
}

static void take_piece(store *self, const uint32_t *numbers, size_t index, stretch first, stretch second)
{
    if (index >= self->loaded.count || self->loaded.items[index] != numbers[index]) {
        take_stretch(self, take_stretch(self, ric_pooled_words(&self->pieces, numbers[index]) + 1, first), second);
    }
}

static void copy_words(arena *memory, word_list *list, const uint32_t *words, size_t count)
{
    list->count = 0;
    memcpy(RESERVE(memory, list, count), words, count * sizeof *words);
    list->count = count;
}

void ric_load_state(store *self, uint32_t state)
{
    const ric_world *world = self->table->world;
    const uint32_t *numbers = ric_pooled_words(&self->states, state);
    const uint32_t *words = ric_pooled_words(&self->pieces, numbers[SCENE_PIECE]);

    /* What no piece holds is the same in every state. */
    if (self->block == NULL) {
        size_t size = world->layout.regions[RIC_REGION_SQUARES];

        self->block = (char *)NEW_ARRAY(self->table->memory, uint64_t, size / sizeof(uint64_t) + 1);
        memcpy(self->block, world, world->layout.regions[RIC_REGION_TIMERS]);
    }

    const ric_world *copy = (const ric_world *)(const void *)self->block;
    ric_unit last_before = copy->last_unit;

    copy_words(self->table->memory, &self->passing, words,
               PASSING_HEAD + words[TURN_COUNT] + 3 * (size_t)words[ANSWER_COUNT]);
    words = take_stretch(self, words + self->passing.count, head_of_world());
    words = take_stretch(self, words, between(world, RIC_REGION_COUNTERS, RIC_REGION_TERRAIN));
    take_stretch(self, words, timers_of(world, copy->timer_count));
    take_piece(self, numbers, TERRAIN_PIECE, changing_terrain(self), (stretch){0});

    for (ric_unit unit = 1; unit <= copy->last_unit; unit++) {
        take_piece(self, numbers, FIRST_UNIT_PIECE + unit - 1U, state_of(unit), kit_of(world, unit));
    }

    for (uint32_t unit = copy->last_unit + 1U; unit <= last_before; unit++) {
        memset(self->block + state_of((ric_unit)unit).offset, 0, sizeof(ric_unit_state));
    }

    copy_words(self->table->memory, &self->loaded, numbers, (size_t)FIRST_UNIT_PIECE + copy->last_unit);
    ric_reload_state(self);
}

static void reload_passing(store *self)
{
    game_table *table = self->table;
    const uint32_t *words = self->passing.items;
    uint64_t *turns = ric_region_of(table->world, RIC_REGION_TURNS);

    table->decider = (ric_unit)words[DECIDER];
    table->world->cursor = words[CURSOR];
    table->world->turn_count = words[TURN_COUNT];
    table->dice.answers.count = 0;

    for (uint32_t i = 0; i < words[TURN_COUNT]; i++) {
        turns[i] = words[PASSING_HEAD + i];
    }

    for (size_t i = PASSING_HEAD + words[TURN_COUNT]; i < self->passing.count; i += 3) {
        PUSH(table->memory, &table->dice.answers, ((answer){(uint64_t)words[i + 1] << 32 | words[i], words[i + 2]}));
    }
}

void ric_reload_state(store *self)
{
    ric_world *world = self->table->world;
    stretch terrain = changing_terrain(self);

    ric_adopt_state(world, self->block + RIC_STATE_OFFSET, terrain.offset + terrain.size - RIC_STATE_OFFSET);

    stretch timers = timers_of(world, world->timer_count);

    memcpy((char *)world + timers.offset, self->block + timers.offset, timers.size);
    reload_passing(self);
    ric_take_up_world(self->table);
}

size_t ric_store_size(const store *self)
{
    return ric_pool_size(&self->pieces) + ric_pool_size(&self->states);
}

void ric_empty_store(store *self)
{
    ric_empty_pool(&self->pieces);
    ric_empty_pool(&self->states);
    self->loaded.count = 0;
}
