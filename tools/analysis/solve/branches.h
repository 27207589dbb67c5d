/* Plays out everything that can happen next from one state: each legal order, and for each every way of the dice.

       for (ric_start_branches(&ways, state); ric_next_branch(&ways);) { ... the world, at ways.stopped ... } */
#ifndef SOLVE_BRANCHES_H
#define SOLVE_BRANCHES_H

#include "analysis/solve/menu.h"
#include "analysis/solve/store.h"

/* In place of a state: before the scene is laid out. */
#define BEFORE_THE_START (NOT_POOLED - 1)

typedef enum branching_by {
    BY_OPENING,
    BY_PLAYING_ON,
    BY_SETTLING, /* chance has a say in which orders are legal, and has not had it yet */
    BY_ORDERS
} branching_by;

typedef struct branches {
    store *states;

    /* Of the branch that was just played. */
    stop stopped;
    bool is_new_choice; /* it is the first of its order */
    cue given;          /* with no unit, if there was no order */

    branching_by by;
    bool has_begun;
    menu dishes;
    size_t dish;
    uint32_t next_order;
} branches;

void ric_start_branches(branches *self, uint32_t state);
bool ric_next_branch(branches *self);

#endif
