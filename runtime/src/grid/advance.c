/* Whether a route has a first step. Deciding asks that far more often than anyone moves, and which step it is does not
   matter, so two shortcuts come before the search:

   - If walls leave any way to the goal, and no unit is beside the mover, then whichever step is best can be taken.
   - If the route that ignores units begins on a free square, the mover will take it or a better one. In a crowd that
     route is far cheaper to find. */
#include "grid/course.h"
#include "grid/footing.h"
#include "grid/route.h"

enum {
    TO_THE_RIGHT = 2,
    TO_THE_LEFT = -2
};

/* In a maze, following walls takes far longer than a search. So it goes on for only so many times the map's girth. */
#define PATIENCE_IN_GIRTHS 2U

static uint32_t blocks_apart(ric_square a, ric_square b)
{
    return ric_magnitude(a.x - b.x) + ric_magnitude(a.y - b.y);
}

/* Walks with its left hand on the wall that lies in some direction, until it is nearer the aim than it began. Returns
   false if it comes full circle first, or runs out of patience. */
static bool follow_wall(const ric_grid *walls, ric_square *at, ric_direction wall, ric_square aim, uint32_t *patience)
{
    ric_square start = *at;
    ric_direction hand = wall;

    do {
        ric_direction ahead = ric_turn(hand, TO_THE_RIGHT);
        if (!ric_grid_can_step(walls, *at, ahead)) {
            hand = ahead;
            continue;
        }

        *at = ric_stepped(*at, ahead);
        if (ric_grid_can_step(walls, *at, hand)) {
            *at = ric_stepped(*at, hand);
            hand = ric_turn(hand, TO_THE_LEFT);
        }

        if (blocks_apart(*at, aim) < blocks_apart(start, aim)) {
            return true;
        }
    } while (--*patience > 0 && (hand != wall || !ric_same_square(*at, start)));

    return false;
}

/* Heads for the aim, and follows each wall that it meets, so it costs their length and not the area behind them. A
   diagonal step has an open side, so whatever can be reached at all can be reached without one. False
   proves nothing. */
static bool finds_any_way(const ric_course *course, ric_square at)
{
    ric_square aim = ric_nearest_in_area(&course->aim, at);
    uint32_t beside = course->near_enough > 0;
    uint32_t patience = PATIENCE_IN_GIRTHS * 2 * ((uint32_t)course->grid->width + course->grid->height);

    while (blocks_apart(at, aim) > beside) {
        ric_direction way = ric_direction_of_signs(aim.x - at.x, aim.x == at.x ? aim.y - at.y : 0);

        if (ric_grid_can_step(course->grid, at, way)) {
            at = ric_stepped(at, way);
        } else if (!follow_wall(course->grid, &at, way, aim, &patience)) {
            return false;
        }
    }

    return true;
}

static bool is_clear_of_units(const ric_grid *grid, const ric_grid *walls, ric_square at)
{
    for (int way = RIC_DIRECTION_NORTH; way <= RIC_DIRECTION_NORTHWEST; way++) {
        if (!ric_grid_can_step(grid, at, (ric_direction)way) && ric_grid_can_step(walls, at, (ric_direction)way)) {
            return false;
        }
    }

    return true;
}

/* Behind a wall, that is. In plain view a search is quicker still. */
static bool surely_has_way_round(const ric_grid *grid, const ric_grid *walls, ric_square from, const ric_goal *goal)
{
    ric_course course;

    return ric_set_course(&course, walls, goal) && ric_grid_is_free(walls, from) &&
           !ric_grid_can_see(walls, from, ric_nearest_in_area(&course.area, from)) && !ric_has_arrived(&course, from) &&
           is_clear_of_units(grid, walls, from) && finds_any_way(&course, from);
}

bool ric_grid_can_advance(const ric_grid *grid, uint32_t *scratch, ric_square from, const ric_goal *goal)
{
    const uint8_t *trail;
    ric_grid walls = *grid;
    walls.taken = 0;

    if (RIC_FAVORS_SPEED && surely_has_way_round(grid, &walls, from, goal)) {
        return true;
    }

    if (!ric_may_arrive_from_afar(grid, goal)) {
        if (ric_plan_route(&walls, scratch, from, goal, 1, &trail) == 0) {
            return false;
        }
        if (ric_grid_can_step(grid, from, (ric_direction)trail[0])) {
            return true;
        }
    }

    return ric_plan_route(grid, scratch, from, goal, 1, &trail) > 0;
}
