/* Lists of words, each kept once and known by a number from 0. Lists are compared whole, so two never share a number.
 */
#ifndef SOLVE_POOL_H
#define SOLVE_POOL_H

#include "base/arena.h"

#include <stdint.h>

#define NOT_POOLED UINT32_MAX

typedef ARRAY(uint32_t) word_list;

typedef struct pool_slot {
    uint32_t hash;
    uint32_t successor; /* of the list's number, so that 0 is a free slot */
} pool_slot;

/* One with only its arena set is empty. */
typedef struct pool {
    arena *memory;
    word_list words;
    ARRAY(size_t) ends;
    pool_slot *slots;
    size_t slot_count;
} pool;

/* Gives NOT_POOLED for a new list, unless it `may_add`. */
uint32_t ric_pool_number(pool *self, const word_list *list, bool may_add);

/* Good until the next list is added. */
const uint32_t *ric_pooled_words(const pool *self, uint32_t number);

size_t ric_pool_size(const pool *self);
void ric_empty_pool(pool *self);

/* Frees an ARRAY, and leaves it empty. */
#define DROP(memory, array) \
    (ric_arena_resize(memory, (array)->items, 0), (array)->items = NULL, (array)->count = 0, (array)->capacity = 0)

#endif
