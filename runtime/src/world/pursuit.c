/* A chaser measures each quarry by its distance plus its *detour*: the steps by which the route to it is longer than it
   would be on open ground. Units are ignored, since they move.

   With no detour that is the plain distance. And it never grows along a shortest route, because a step that adds to the
   distance takes at least as much off the detour. So a chaser changes its quarry only for one that measures less, or
   the same and comes earlier, and cannot go back and forth. The greater of distance and route lacks that property. */
#include "world/pursuit.h"

#include "grid/flood.h"
#include "world/stage.h"

#define OUT_OF_REACH UINT32_MAX

static bool is_sought(const ric_view *view, const ric_search *search, ric_unit unit)
{
    ric_view aimed = *view;
    aimed.roles[RIC_ROLE_TARGET] = unit;

    return ric_examine(view, search, unit) == RIC_OK && ric_holds(&aimed, search->condition);
}

static uint32_t measure_quarry(const ric_flood *flood, ric_square quarry)
{
    uint32_t mark = flood->marks[ric_square_index(flood->grid, quarry)];
    uint32_t across = ric_magnitude(quarry.x - flood->mover.x);
    uint32_t down = ric_magnitude(quarry.y - flood->mover.y);

    return mark == 0 ? OUT_OF_REACH : ric_distance(flood->mover, quarry) + mark - 1 - (across > down ? across : down);
}

ric_unit ric_find_nearest_by_route(const ric_view *view, const ric_search *search)
{
    const ric_world *world = view->world;
    ric_square from = ric_square_of_role(view, RIC_ROLE_USER);
    ric_unit nearest = ric_find_nearest(view, search);
    if (nearest == 0 || ric_is_in_sight(world, from, world->units[nearest].at)) {
        return nearest;
    }

    ric_flood flood;
    ric_grid grid = ric_grid_of(world);
    grid.taken = 0;
    ric_flood_start(&flood, &grid, ric_region_of(world, RIC_REGION_SCRATCH), from);

    /* No one measures less than the length of its route, so the flood need go no farther than the best measure. */
    uint32_t least = OUT_OF_REACH;
    while (flood.depth < least && (flood.count == 0 || flood.ring < flood.count)) {
        ric_flood_around(&flood, flood.depth + flood.depth / 4 + 4);

        least = OUT_OF_REACH;
        for (uint32_t unit = 1; unit <= world->last_unit; unit++) {
            bool is_here = ric_is_on_stage(world, (ric_unit)unit);
            uint32_t measure = is_here ? measure_quarry(&flood, world->units[unit].at) : OUT_OF_REACH;

            if (measure < least && is_sought(view, search, (ric_unit)unit)) {
                least = measure;
                nearest = (ric_unit)unit;
            }
        }
    }

    ric_flood_clear(&flood);

    return nearest;
}
