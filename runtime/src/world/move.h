/* Moving, teleporting, swapping and turning. */
#ifndef RIC_WORLD_MOVE_H
#define RIC_WORLD_MOVE_H

#include "world/filter.h"

/* One effect, about to act on one unit. */
typedef struct ric_deed {
    ric_view view;
    const ric_effect_row *effect;
    const ric_order *order;
    ric_unit unit;
} ric_deed;

/* What an effect is done toward, away from or at. */
typedef struct ric_anchor {
    ric_area area;
    ric_unit unit;
} ric_anchor;

/* The unit that fills a ric_role. For a filter, it is the nearest but the one acted on. */
ric_unit ric_unit_in_role(const ric_deed *deed, uint32_t role);

/* Returns false if the effect has none. */
bool ric_find_anchor(const ric_deed *deed, ric_anchor *anchor);

ric_square ric_nearest_of_anchor(const ric_anchor *anchor, ric_square from);

/* The most squares that a move or a teleport covers, after modifiers. */
uint32_t ric_squares_allowed(const ric_deed *deed);

/* Whether a move, a teleport or a swap would take the unit anywhere. */
bool ric_can_travel(const ric_deed *deed);

/* Carries out a teleport, a swap, or up to RIC_STRIDE steps of a move. Returns false if there are steps to come. */
bool ric_travel(ric_world *world, const ric_deed *deed);

/* Takes a unit straight to a square that is not solid. Anyone there changes places with it. */
void ric_teleport_unit(ric_world *world, ric_unit unit, ric_square to);

void ric_turn_unit(ric_world *world, const ric_deed *deed);

#endif
