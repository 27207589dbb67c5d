/* Forgets whatever cannot matter from here on, so that states with one future have the same bytes. It must not change
   which rolls are asked for either, since a witness is replayed on a world that forgets nothing. */
#ifndef SOLVE_TIDY_H
#define SOLVE_TIDY_H

#include "analysis/solve/table.h"

typedef struct tidier {
    game_table *table;
    uint16_t **limits; /* by body, once it is met, and then by part: the wound at which something changes, or 0 */
} tidier;

tidier ric_make_tidier(game_table *table);

/* The world is at a stop. */
void ric_tidy_world(tidier *self);

/* The part of that which is about wounds. */
void ric_tidy_wounds(tidier *self, ric_fighter *fighter);

#endif
