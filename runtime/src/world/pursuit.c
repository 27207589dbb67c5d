/* A chaser measures each quarry by its distance plus its *detour*: how much longer the route to its side is than it
   would be on open ground. Units are ignored, since they move.

   With no detour that is the plain distance. And it never grows along a shortest route, because a step that adds to the
   distance takes at least as much off the detour. So a chaser changes its quarry only for one that measures less, or
   wins a tie, and cannot go back and forth. The greater of distance and route lacks that property. */
#include "world/pursuit.h"

#include "grid/course.h"
#include "grid/flood.h"
#include "grid/route.h"
#include "world/crowd.h"
#include "world/stage.h"

#define OUT_OF_REACH UINT32_MAX
#define NO_MEASURE UINT64_MAX

static bool is_sought(const ric_view *view, const ric_search *search, ric_unit unit)
{
    return ric_examine(view, search, unit) == RIC_OK;
}

static ric_goal goal_beside(const ric_world *world, ric_unit quarry)
{
    ric_goal goal = {.area = ric_footprint_of(&world->units[quarry]), .within = 1, .in_sight = true};

    return goal;
}

/* By what the flood has marked so far. The measure is in the high half. The low breaks ties by the length of a detour's
   route, but leaves those with no detour equal, as they are on open ground. */
static uint64_t measure_quarry(const ric_flood *flood, const ric_goal *goal)
{
    ric_course course;
    ric_set_course(&course, flood->grid, goal);

    uint32_t route = OUT_OF_REACH;
    for (ric_square end = course.ends.from; end.y <= course.ends.to.y; end.y++) {
        for (end.x = course.ends.from.x; end.x <= course.ends.to.x; end.x++) {
            /* A square with no mark wraps around to out of reach. */
            uint32_t length = ric_mark_of(flood, end) - 1;
            route = length < route && ric_has_arrived(&course, end) ? length : route;
        }
    }

    if (route == OUT_OF_REACH) {
        return NO_MEASURE;
    }

    uint32_t detour = route - ric_open_steps_to(&course.ends, flood->mover);
    uint64_t measure = ric_distance(flood->mover, ric_nearest_in_area(&course.aim, flood->mover)) + detour;

    return measure << 32 | (detour > 0 ? route + 1 : measure);
}

/* No one measures less than the length of its route, so the flood need go no farther than the best measure. It goes a
   quarter farther each time, so that the units are gone through only a few times. */
static ric_unit find_by_flood(const ric_view *view, const ric_search *search, ric_flood *flood, ric_unit fallback)
{
    const ric_world *world = view->world;
    ric_rect chaser = ric_footprint_of_role(view, RIC_ROLE_USER);
    ric_unit best = fallback;
    uint64_t least = NO_MEASURE;

    ric_flood_seed(flood, flood->mover, 1);
    while (flood->level <= least >> 32 && !ric_flood_is_spent(flood)) {
        ric_flood_spread(flood, flood->level + flood->level / 4 + 4, UINT32_MAX);

        least = NO_MEASURE;
        for (ric_unit unit = 0; (unit = ric_next_around(world, chaser, flood->level + 1, unit)) != 0;) {
            ric_goal goal = goal_beside(world, unit);
            uint64_t measure = ric_is_on_stage(world, unit) ? measure_quarry(flood, &goal) : NO_MEASURE;

            if (measure < least && is_sought(view, search, unit)) {
                least = measure;
                best = unit;
            }
        }
    }

    ric_flood_clear(flood);

    return best;
}

/* In a crowd the flood costs less than finding out, but a guide has to hear the same questions in any world. */
static bool may_have_rival(const ric_view *view, const ric_search *search, ric_unit nearest)
{
    if (ric_is_crowded(view->world) && view->world->guide == NULL) {
        return true;
    }

    uint32_t unit = view->world->last_unit;
    while (unit != 0 && (unit == nearest || !is_sought(view, search, (ric_unit)unit))) {
        unit--;
    }

    return unit != 0;
}

ric_unit ric_find_nearest_by_route(const ric_view *view, const ric_search *search)
{
    const ric_world *world = view->world;
    ric_unit nearest = ric_find_nearest(view, search);
    ric_grid grid = ric_grid_for(world, view->roles[RIC_ROLE_USER]);
    if (nearest == 0 || !world->has_obstacles) {
        return nearest;
    }

    uint32_t *scratch = ric_region_of(world, RIC_REGION_SCRATCH);
    ric_square from = ric_square_of_role(view, RIC_ROLE_USER);
    ric_goal goal = goal_beside(world, nearest);
    grid.taken = 0;

    if (!ric_on_grid(&grid, from) || ric_finds_no_detour(&grid, scratch, from, &goal) ||
        (RIC_FAVORS_SPEED && !may_have_rival(view, search, nearest))) {
        return nearest;
    }

    ric_flood flood;
    ric_flood_start(&flood, &grid, scratch, from);

    return find_by_flood(view, search, &flood, nearest);
}
