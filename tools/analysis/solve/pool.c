#include "analysis/solve/pool.h"

#include "base/hash_map.h"

#include <string.h>

enum {
    FEWEST_SLOTS = 256
};

static size_t start_of(const pool *self, uint32_t number)
{
    return number > 0 ? self->ends.items[number - 1] : 0;
}

const uint32_t *ric_pooled_words(const pool *self, uint32_t number)
{
    return &self->words.items[start_of(self, number)];
}

static bool is_list(const pool *self, uint32_t number, const word_list *list)
{
    return self->ends.items[number] - start_of(self, number) == list->count &&
           memcmp(ric_pooled_words(self, number), list->items, list->count * sizeof(uint32_t)) == 0;
}

static void grow(pool *self)
{
    size_t count = self->slot_count > 0 ? 2 * self->slot_count : FEWEST_SLOTS;
    pool_slot *slots = memset(ric_arena_resize(self->memory, NULL, count * sizeof *slots), 0, count * sizeof *slots);

    for (size_t i = 0; i < self->slot_count; i++) {
        size_t place = self->slots[i].hash & (count - 1);

        while (self->slots[i].successor != 0 && slots[place].successor != 0) {
            place = (place + 1) & (count - 1);
        }

        if (self->slots[i].successor != 0) {
            slots[place] = self->slots[i];
        }
    }

    ric_arena_resize(self->memory, self->slots, 0);
    self->slots = slots;
    self->slot_count = count;
}

uint32_t ric_pool_number(pool *self, const word_list *list, bool may_add)
{
    uint32_t hash = (uint32_t)ric_hash_bytes(list->items, list->count * sizeof(uint32_t), 0);

    if (2 * self->ends.count >= self->slot_count) {
        grow(self);
    }

    size_t place = hash & (self->slot_count - 1);

    for (; self->slots[place].successor != 0; place = (place + 1) & (self->slot_count - 1)) {
        if (self->slots[place].hash == hash && is_list(self, self->slots[place].successor - 1, list)) {
            return self->slots[place].successor - 1;
        }
    }

    if (!may_add) {
        return NOT_POOLED;
    }

    RESERVE(self->memory, &self->words, list->count);
    memcpy(&self->words.items[self->words.count], list->items, list->count * sizeof(uint32_t));
    self->words.count += list->count;
    PUSH(self->memory, &self->ends, self->words.count);
    self->slots[place] = (pool_slot){hash, (uint32_t)self->ends.count};
    return (uint32_t)self->ends.count - 1;
}

size_t ric_pool_size(const pool *self)
{
    return self->words.count * sizeof(uint32_t) + self->ends.count * sizeof(size_t) +
           self->slot_count * sizeof(pool_slot);
}

void ric_empty_pool(pool *self)
{
    DROP(self->memory, &self->words);
    DROP(self->memory, &self->ends);
    ric_arena_resize(self->memory, self->slots, 0);
    *self = (pool){.memory = self->memory};
}
