/* A player who has taken a side. A run is always played again from its start with the orders so far, so that undoing
   one is dropping it, and the same orders can be tried on content that has changed.

   An order is text, which a link can hold: UNIT:TECHNIQUE:AIM:FACING, less any fields at the end that are empty.

       UNIT       its name, or the number of one that has none
       TECHNIQUE  an id; nothing, to wait; or `*`, to let its behavior choose
       AIM        a unit, or a square as `3,4` */
#ifndef STUDIO_PLAYER_H
#define STUDIO_PLAYER_H

#include "compiler.h"
#include "ricasso/world.h"

typedef struct player {
    arena *memory;
    ric_id team;
    const char *const *orders; /* and then null */

    size_t given;
    const char *refusal; /* of the next order, or null */
    ric_unit asked;      /* for whom the run is paused, or 0 */
} player;

/* A play_plan's `steer`, for a player. */
bool steer_by_orders(void *context, ric_world *world, const ric_step *step);

/* How an order names a unit, and back; 0 if there is no such unit. */
const char *spell_unit(arena *memory, const ric_world *world, ric_unit unit);
ric_unit read_unit(const ric_world *world, const char *text);

const char *spell_order(arena *memory, const ric_world *world, ric_unit unit, const ric_order *order);

/* Returns why the text is no order in this world, or RIC_OK. */
ric_error read_order(arena *memory, const ric_world *world, const char *text, ric_unit *unit, ric_order *order);

#endif
