/* The map, and who stands where on it. */
#ifndef RIC_WORLD_STAGE_H
#define RIC_WORLD_STAGE_H

#include "world/event.h"
#include "world/footprint.h"

/* The map as a unit of one square sees it, and as this unit does. */
ric_grid ric_grid_of(const ric_world *world);
ric_grid ric_grid_for(const ric_world *world, ric_unit unit);

bool ric_is_on_map(const ric_world *world, ric_square square);

/* The square's RIC_SQUARE_... bits. It must be on the map. */
uint8_t *ric_bits_of(const ric_world *world, ric_square square);

/* Both must be on the map. */
bool ric_is_in_sight(const ric_world *world, ric_rect from, ric_rect to);

/* Moves any square, even one off the map, to the nearest where a creature of this size, of which 0 is as 1, would fill
   only free squares. Returns false if there is none. */
bool ric_find_room(const ric_world *world, uint32_t size, ric_square *square);

/* The same for a unit. A large one that is on stage is not in its own way, and so may be given the square it is at. */
bool ric_find_room_for(const ric_world *world, ric_unit unit, ric_square *square);

/* Whether a unit could stand at a square other than its own. */
bool ric_has_room_at(const ric_world *world, ric_unit unit, ric_square square);

/* Whether any of these squares is. */
bool ric_is_in_area(const ric_world *world, uint32_t area, ric_rect squares);

/* Gives the nearest square of a terrain, if one lies within a range of these. */
bool ric_find_terrain(const ric_world *world, uint32_t terrain, uint32_t range, ric_rect from, ric_square *found);

/* The highest among them. */
int32_t ric_elevation_of(const ric_world *world, ric_rect squares);

/* So many steps from a square, stopping at the edge of the map. */
ric_square ric_square_along(const ric_world *world, ric_square from, ric_direction direction, uint32_t steps);

/* These change the map, with no event and no trigger. */
void ric_put_terrain(ric_world *world, ric_square square, ric_id terrain);
void ric_put_unit(ric_world *world, ric_unit unit, ric_square square);

/* Marks the squares that a unit fills. They are workspace, so a question may lift a unit if it puts it back. */
void ric_mark_squares_of(const ric_world *world, ric_unit unit, bool taken);

#endif
