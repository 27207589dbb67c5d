/* The map, and who stands where on it. */
#ifndef RIC_WORLD_STAGE_H
#define RIC_WORLD_STAGE_H

#include "world/event.h"

ric_grid ric_grid_of(const ric_world *world);

bool ric_is_on_map(const ric_world *world, ric_square square);

/* The square's RIC_SQUARE_... bits. It must be on the map. */
uint8_t *ric_bits_of(const ric_world *world, ric_square square);

/* Both squares must be on the map. */
bool ric_is_in_sight(const ric_world *world, ric_square from, ric_square to);

/* Moves any square, even one off the map, to the nearest that is free. Returns false if none is. */
bool ric_find_room(const ric_world *world, ric_square *square);

bool ric_is_in_area(const ric_world *world, uint32_t area, ric_square square);

/* Moves `square` to the nearest one of a terrain, if one lies within the range. */
bool ric_find_terrain(const ric_world *world, uint32_t terrain, uint32_t range, ric_square *square);

/* So many steps from a square, stopping at the edge of the map. */
ric_square ric_square_along(const ric_world *world, ric_square from, ric_direction direction, uint32_t steps);

/* These change the map, with no event and no trigger. */
void ric_put_terrain(ric_world *world, ric_square square, ric_id terrain);
void ric_mark_square(ric_world *world, ric_square square, bool taken);
void ric_put_unit(ric_world *world, ric_unit unit, ric_square square);

#endif
