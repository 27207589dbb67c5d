/* Finding a way. Every step costs the same. Of the shortest routes, a mover takes the one whose every step ends nearest
   the goal, with ties going by ric_step_order. With no route past the units, it takes the one that ignores them, and
   stops at the first that it meets.

   On open ground that route is a diagonal run and then a straight one, so that is tried first. Otherwise two tools
   take turns, with a budget that grows each round:

   - A probe walks depth first, in order of preference, and backs up when it cannot arrive within a given length. As
     long as that length is not above the true one, the first route that it finds is the right one. It is quick around
     a few obstacles, and slow in a maze.
   - A survey floods outward from one end. It proves a least length, or that this end is shut in. From the goal it also
     leaves true distances for the probe, which never backs up once they reach the mover.

   So a short detour or a surrounded target costs what is near it, and a maze costs a few floods of the map. */
#include "grid/flood.h"

#define NO_ROUTE UINT32_MAX
#define FIRST_ROUTE_BUDGET 4U

typedef struct route_search {
    ric_flood flood;
    ric_area aim;    /* What steps are compared by. */
    ric_area ends;   /* Where a route may end: the aim, and the squares beside it if the mover is to stop short. */
    uint32_t length; /* No route is shorter. */
} route_search;

static ric_square nearest_in_area(const ric_area *area, ric_square square)
{
    square.x = ric_clamp_coordinate(square.x, area->from.x, area->to.x);
    square.y = ric_clamp_coordinate(square.y, area->from.y, area->to.y);

    return square;
}

static uint32_t steps_on_open_ground(const ric_area *area, ric_square from)
{
    ric_square to = nearest_in_area(area, from);
    uint32_t across = ric_magnitude(to.x - from.x);
    uint32_t down = ric_magnitude(to.y - from.y);

    return across > down ? across : down;
}

static uint32_t squared_distance_to_area(const ric_area *area, ric_square from)
{
    return ric_distance_squared(from, nearest_in_area(area, from));
}

/* The step that ends nearest an area. */
static ric_direction straight_toward(const ric_area *area, ric_square from)
{
    ric_square to = nearest_in_area(area, from);

    return ric_direction_of_signs(to.x - from.x, to.y - from.y);
}

/* Whether the first steps of the open-ground route are free. Most moves cost little more than this loop. */
static bool straight_way_is_open(const ric_grid *grid, ric_square from, ric_square to, uint32_t length)
{
    uint32_t across = ric_magnitude(to.x - from.x);
    uint32_t down = ric_magnitude(to.y - from.y);
    int32_t next_column = ric_sign(to.x - from.x);
    int32_t next_row = ric_sign(to.y - from.y) * grid->width;
    int32_t onward = across > down ? next_column : next_row;
    int blocked = grid->solid | grid->taken;
    const uint8_t *square = &grid->squares[ric_square_index(grid, from)];

    for (uint32_t diagonals = across < down ? across : down; diagonals > 0 && length > 0; diagonals--, length--) {
        bool squeezes = (square[next_column] & grid->solid) && (square[next_row] & grid->solid);
        square += next_column + next_row;
        if (squeezes || (*square & blocked)) {
            return false;
        }
    }

    for (; length > 0; length--) {
        square += onward;
        if (*square & blocked) {
            return false;
        }
    }

    return true;
}

/* A route from outside an area enters by its edge, so the inside needs no marks. */
static void mark_free_edge(ric_flood *flood, const ric_area *area)
{
    for (int32_t y = area->from.y; y <= area->to.y; y++) {
        bool whole_row = y == area->from.y || y == area->to.y || area->from.x == area->to.x;
        int32_t stride = whole_row ? 1 : area->to.x - area->from.x;

        for (int32_t x = area->from.x; x <= area->to.x; x += stride) {
            ric_square square = {(int16_t)x, (int16_t)y};
            if (ric_grid_is_free(flood->grid, square)) {
                ric_flood_mark(flood, square, 0);
            }
        }
    }
}

/* Spreads from the marked squares toward the other end. Every route crosses each ring, so none is shorter than the way
   to a ring plus the open-ground way onward from its best square. */
static void survey_route(route_search *search, const ric_area *toward, uint32_t budget)
{
    ric_flood *flood = &search->flood;

    for (;;) {
        uint32_t least = NO_ROUTE;
        for (uint32_t i = flood->ring; i < flood->count; i++) {
            uint32_t length = flood->depth + steps_on_open_ground(toward, ric_flood_square(flood, i));
            least = length < least ? length : least;
        }

        search->length = least > search->length ? least : search->length;
        if (least == NO_ROUTE || least == flood->depth || flood->count > budget) {
            return;
        }

        ric_flood_spread(flood);
    }
}

/* Whether a step is legal, and for all that is known leaves a route of at most `left` more. */
static bool step_may_arrive(const route_search *search, ric_square from, ric_square to, uint32_t left)
{
    const ric_flood *flood = &search->flood;
    if (steps_on_open_ground(&search->ends, to) > left || !ric_grid_is_free(flood->grid, to)) {
        return false;
    }

    /* A square that the survey has not marked lies beyond its last ring. */
    uint32_t mark = flood->marks[ric_square_index(flood->grid, to)];
    uint32_t least = mark != 0 ? mark - 1 : flood->depth + 1;

    return least <= left && !ric_squeezes(flood->grid, from, to);
}

static ric_direction preferred_step(const route_search *search, ric_square from, uint32_t left)
{
    ric_direction best = straight_toward(&search->aim, from);
    if (step_may_arrive(search, from, ric_stepped(from, best), left)) {
        return best;
    }

    uint32_t nearest = UINT32_MAX;
    best = RIC_DIRECTION_NONE;

    for (int way = 0; way < 8; way++) {
        ric_square to = ric_stepped(from, (ric_direction)ric_step_order[way]);
        if (!step_may_arrive(search, from, to, left)) {
            continue;
        }

        uint32_t distance = squared_distance_to_area(&search->aim, to);
        if (distance < nearest) {
            nearest = distance;
            best = (ric_direction)ric_step_order[way];
        }
    }

    return best;
}

/* Returns true with the route in the trail, or false after meeting `budget` dead ends. */
static bool probe_route(route_search *search, uint32_t budget)
{
    ric_flood *flood = &search->flood;
    uint32_t squares = (uint32_t)flood->grid->width * flood->grid->height;
    ric_square at = flood->mover;
    uint32_t taken = 0;

    /* No route is as long as the map is large, which also keeps the trail in bounds. */
    while (budget > 0 && search->length < squares) {
        if (taken == search->length) {
            return true;
        }

        uint32_t left = search->length - taken;
        ric_direction step = preferred_step(search, at, left - 1);
        if (step != RIC_DIRECTION_NONE) {
            flood->trail[taken++] = (uint8_t)step;
            at = ric_stepped(at, step);
            continue;
        }

        budget--;
        if (taken == 0) {
            search->length++;
        } else {
            ric_flood_mark(flood, at, left + 1);
            at = ric_stepped(at, ric_turn((ric_direction)flood->trail[--taken], 4));
        }
    }

    return false;
}

/* Leaves the route in the trail and its length in the search, if there is one. */
static bool search_route(route_search *search)
{
    ric_flood *flood = &search->flood;
    ric_area start = {flood->mover, flood->mover};
    bool found = false;

    for (uint32_t budget = FIRST_ROUTE_BUDGET; search->length != NO_ROUTE; budget = budget * 4 + 3) {
        mark_free_edge(flood, &search->ends);
        survey_route(search, &start, budget);
        found = probe_route(search, budget);
        ric_flood_clear(flood);
        if (found || search->length == NO_ROUTE) {
            break;
        }

        ric_flood_mark(flood, flood->mover, 0);
        survey_route(search, &search->ends, budget);
        ric_flood_clear(flood);
    }

    return found;
}

/* Returns the length of the route, or 0 with none. `trail` gets its steps, or NULL if it is the straight one. */
static uint32_t plan_route(const ric_grid *grid, route_search *search, const uint8_t **trail)
{
    ric_square from = search->flood.mover;
    search->flood.grid = grid;
    search->length = steps_on_open_ground(&search->ends, from);

    if (straight_way_is_open(grid, from, nearest_in_area(&search->aim, from), search->length)) {
        *trail = NULL;
        return search->length;
    }

    *trail = search->flood.trail;

    return search_route(search) ? search->length : 0;
}

uint32_t ric_grid_route(const ric_grid *grid, uint32_t *scratch, ric_square from, const ric_goal *goal,
                        ric_square *steps, uint32_t max_steps)
{
    route_search search;
    search.aim = goal->area;
    ric_grow_area(grid, &search.aim, 0);
    search.ends = search.aim;
    ric_grow_area(grid, &search.ends, goal->within > 0);
    if (!ric_on_grid(grid, from) || search.aim.from.x > search.aim.to.x || search.aim.from.y > search.aim.to.y) {
        return 0;
    }

    uint32_t near_enough = (uint32_t)goal->within * (goal->within + 2U);
    if (squared_distance_to_area(&search.aim, from) <= near_enough) {
        return 0;
    }

    ric_grid without_units = *grid;
    without_units.taken = 0;
    const uint8_t *trail = NULL;

    ric_flood_start(&search.flood, grid, scratch, from);
    uint32_t length = plan_route(grid, &search, &trail);
    if (length == 0) {
        length = plan_route(&without_units, &search, &trail);
    }

    uint32_t count = 0;
    while (count < length && count < max_steps) {
        from = ric_stepped(from, trail ? (ric_direction)trail[count] : straight_toward(&search.aim, from));
        if (!ric_grid_is_free(grid, from)) {
            break;
        }

        steps[count++] = from;
        if (squared_distance_to_area(&search.aim, from) <= near_enough) {
            break;
        }
    }

    return count;
}
