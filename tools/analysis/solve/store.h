/* The states that a search has seen, each known by a number from 0. */
#ifndef SOLVE_STORE_H
#define SOLVE_STORE_H

#include "analysis/solve/pool.h"
#include "analysis/solve/tidy.h"

typedef struct store {
    game_table *table;
    tidier tidying;
    bool keeps_all; /* nothing is tidied, for tests to compare with */
    pool pieces;
    pool states;

    /* The state that was last loaded: its block, the numbers of its pieces, and what a step keeps outside the block. */
    char *block;
    word_list loaded;
    word_list passing;

    word_list key;
    word_list piece;
} store;

store ric_make_store(game_table *table);

/* Tidies the world, which is at a stop. Gives NOT_POOLED for a new state, unless it `may_add`. */
uint32_t ric_keep_state(store *self, bool may_add);

/* Puts a state into the world; and puts the same one in again, which costs less. */
void ric_load_state(store *self, uint32_t state);
void ric_reload_state(store *self);

size_t ric_store_size(const store *self);
void ric_empty_store(store *self);

#endif
