/* Laying a world out in its block. */
#ifndef RIC_WORLD_START_H
#define RIC_WORLD_START_H

#include "world/state.h"

/* Checks a description, and works out where everything would lie. The size is the offset of RIC_REGION_END. */
ric_error ric_plan_world(const ric_pack *pack, const ric_world_desc *desc, ric_layout *layout);

void ric_seed_world(ric_world *world, uint64_t seed);

/* Makes a world with its map, areas and counters, but no units yet. Only a bad id in the game's own map fails. */
ric_error ric_set_stage(const ric_pack *pack, ric_world *world, const ric_layout *layout, const ric_world_desc *desc);

/* The rest of ric_world_init, which is the first to call on chance. */
ric_error ric_place_units(ric_world *world, const ric_world_desc *desc);

#endif
