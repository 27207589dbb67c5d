/* Orders for a player who is only trying things. */
#ifndef SOLVE_WHIM_H
#define SOLVE_WHIM_H

#include "analysis/solve/menu.h"

typedef struct whims {
    game_table *table;
    uint32_t obedience; /* of 4: how often a unit does what its behavior would */
    menu dishes;
    cue last;
    char *spare;
    ARRAY(answer) answers;
} whims;

/* At STOP_ORDER, gives one, and adds it to the dealer's script. */
void ric_give_some_order(whims *self);

#endif
