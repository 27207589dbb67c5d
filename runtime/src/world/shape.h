/* One creature turning into another. */
#ifndef RIC_WORLD_SHAPE_H
#define RIC_WORLD_SHAPE_H

#include "world/state.h"

/* The latches of one creature's triggers, as those of another's that have the same ids. */
ric_latches ric_carry_latches(const ric_pack *pack, ric_span from, ric_latches latches, ric_span to);

/* Knows what the new creature does, but for what the unit had learned or forgotten as the old one. `known` has a bit
   for each technique that it knew then. */
void ric_carry_learning(ric_world *world, ric_unit unit, const ric_creature_row *old, const uint8_t *known);

void ric_become(ric_world *world, ric_unit unit, ric_id creature, ric_unit cause);

#endif
