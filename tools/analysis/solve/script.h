/* One way for a scene to go: the player's orders and the rolls, in the order in which the world asks for them. */
#ifndef SOLVE_SCRIPT_H
#define SOLVE_SCRIPT_H

#include "base/arena.h"
#include "ricasso/world.h"

/* An order for a unit, or with no unit a roll. */
typedef struct cue {
    ric_unit unit;
    ric_order order;
    uint32_t lot;
} cue;

typedef ARRAY(cue) script;

#endif
