/* Finding a way. Every step costs the same. Of the shortest routes, a mover takes the one whose every step ends nearest
   the goal, with ties going by ric_step_order. With no route past the units, it takes the one that ignores them, and
   stops at the first that it meets.

   Two tools take turns, with a budget that grows each round:

   - A probe walks depth first, in order of preference, and backs up when it cannot arrive within a given length. As
     long as that length is not above the true one, the first route that it finds is the right one. It is quick on open
     ground and around a few obstacles, and slow in a maze.
   - A survey floods outward from one end. It proves a least length, or that this end is shut in. From the goal it also
     leaves true distances for the probe, which never backs up once they reach the mover.

   So a short detour or a surrounded target costs what is near it, and a maze costs a few floods of the map. */
#include "grid/flood.h"
#include "pack/mem.h"

#define NO_ROUTE UINT32_MAX
#define FIRST_ROUTE_BUDGET 4U

typedef struct route_search {
    ric_flood flood;
    ric_rect aim;      /* What steps are compared by. */
    ric_rect ends;     /* Where a route may end: the aim, and the squares beside it if the mover is to stop short. */
    uint32_t length;   /* No route is shorter. */
    uint32_t unmarked; /* What stands in for the mark of a square that has none. */
    ric_square at;     /* Where the probe is. */
    uint32_t taken;    /* The number of steps in its trail. */
} route_search;

ric_square ric_nearest_in_area(const ric_rect *area, ric_square square)
{
    square.x = ric_clamp_coordinate(square.x, area->from.x, area->to.x);
    square.y = ric_clamp_coordinate(square.y, area->from.y, area->to.y);

    return square;
}

static uint32_t steps_on_open_ground(const ric_rect *area, ric_square from)
{
    ric_square to = ric_nearest_in_area(area, from);
    uint32_t across = ric_magnitude(to.x - from.x);
    uint32_t down = ric_magnitude(to.y - from.y);

    return across > down ? across : down;
}

static uint32_t squared_distance_to_area(const ric_rect *area, ric_square from)
{
    return ric_gap(from, ric_nearest_in_area(area, from));
}

/* A route from outside an area enters by its edge, so the inside needs no marks. */
static void mark_free_edge(ric_flood *flood, const ric_rect *area)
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
static void survey_route(route_search *search, const ric_rect *toward, uint32_t budget)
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

/* Whether a square of the map may be less than `left` steps from the end, for all that the marks say. */
static bool marks_allow(const route_search *search, ric_square square, uint32_t left)
{
    uint32_t mark = search->flood.marks[ric_square_index(search->flood.grid, square)];

    return (mark != 0 ? mark : search->unmarked) <= left;
}

/* How many steps of a run that stays on the map can be taken. Most moves cost little more than this loop. */
static uint32_t open_steps(const ric_grid *grid, ric_square from, ric_square offset, uint32_t run)
{
    const uint8_t *square = &grid->squares[ric_square_index(grid, from)];
    int32_t next_row = offset.y * grid->width;
    int32_t stride = offset.x + next_row;
    uint32_t count = 0;

    while (count < run && !(square[stride] & (grid->solid | grid->taken)) &&
           !((square[offset.x] & grid->solid) && (square[next_row] & grid->solid))) {
        square += stride;
        count++;
    }

    return count;
}

/* The step straight at the aim is always the preferred one, and stays the same until the mover draws level with it.
   Takes it as often as it can, and returns false if something was in the way. */
static bool probe_straight(route_search *search)
{
    ric_square from = search->at;
    ric_square aim = ric_nearest_in_area(&search->aim, from);
    ric_direction step = ric_direction_of_signs(aim.x - from.x, aim.y - from.y);
    ric_square offset = ric_step_offsets[step];

    uint32_t across = ric_magnitude(aim.x - from.x);
    uint32_t down = ric_magnitude(aim.y - from.y);
    uint32_t left = search->length - search->taken;
    uint32_t run = across != 0 && (across < down || down == 0) ? across : down;
    run = run < left ? run : left;

    /* Once there are marks, each square has to be asked. */
    if (search->flood.count > 0) {
        if (!marks_allow(search, ric_stepped(from, step), left)) {
            return false;
        }

        run = 1;
    }

    uint32_t count = open_steps(search->flood.grid, from, offset, run);
    memset(&search->flood.trail[search->taken], (int)step, count);
    search->at.x = (int16_t)(from.x + offset.x * (int32_t)count);
    search->at.y = (int16_t)(from.y + offset.y * (int32_t)count);
    search->taken += count;

    return count == run;
}

/* Takes the best of the steps that may serve, if there is one. */
static bool probe_aside(route_search *search)
{
    const ric_grid *grid = search->flood.grid;
    uint32_t left = search->length - search->taken;
    uint32_t nearest = UINT32_MAX;
    ric_square from = search->at;

    for (int way = 0; way < 8; way++) {
        ric_square to = ric_stepped(from, (ric_direction)ric_step_order[way]);
        if (steps_on_open_ground(&search->ends, to) >= left || !ric_grid_is_free(grid, to) ||
            !marks_allow(search, to, left) || ric_squeezes(grid, from, to)) {
            continue;
        }

        uint32_t distance = squared_distance_to_area(&search->aim, to);
        if (distance < nearest) {
            nearest = distance;
            search->at = to;
            search->flood.trail[search->taken] = ric_step_order[way];
        }
    }

    search->taken += nearest != UINT32_MAX;

    return nearest != UINT32_MAX;
}

/* Returns true with the route in the trail, or false after meeting `budget` dead ends. */
static bool probe_route(route_search *search, uint32_t budget)
{
    ric_flood *flood = &search->flood;
    uint32_t squares = (uint32_t)flood->grid->width * flood->grid->height;
    search->at = flood->mover;
    search->taken = 0;

    /* No route is as long as the map is large, which also keeps the trail in bounds. */
    while (budget > 0 && search->length < squares) {
        if (search->taken == search->length) {
            return true;
        }

        if (probe_straight(search) || probe_aside(search)) {
            continue;
        }

        budget--;
        if (search->taken == 0) {
            search->length++;
        } else {
            ric_flood_mark(flood, search->at, search->length - search->taken + 1);
            search->at = ric_stepped(search->at, ric_turn((ric_direction)flood->trail[--search->taken], 4));
        }
    }

    return false;
}

/* Leaves the route in the trail and its length in the search, if there is one. */
static bool search_route(route_search *search)
{
    ric_flood *flood = &search->flood;
    ric_rect start = {flood->mover, flood->mover};
    search->length = steps_on_open_ground(&search->ends, flood->mover);
    search->unmarked = 0;

    for (uint32_t budget = FIRST_ROUTE_BUDGET;; budget = budget * 4 + 3) {
        bool found = probe_route(search, budget);
        ric_flood_clear(flood);
        if (found || search->length == NO_ROUTE) {
            return found;
        }

        /* The first survey is from the goal alone, since a crowd around it is what most often stops a probe. */
        if (budget > FIRST_ROUTE_BUDGET) {
            ric_flood_mark(flood, flood->mover, 0);
            survey_route(search, &search->ends, budget);
            ric_flood_clear(flood);
        }

        mark_free_edge(flood, &search->ends);
        survey_route(search, &start, budget);
        search->unmarked = flood->depth + 2;
    }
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

    ric_grid view = *grid;
    ric_flood_start(&search.flood, &view, scratch, from);
    while (!search_route(&search)) {
        if (view.taken == 0) {
            return 0;
        }

        view.taken = 0;
    }

    uint32_t count = 0;
    while (count < max_steps && squared_distance_to_area(&search.aim, from) > near_enough) {
        from = ric_stepped(from, (ric_direction)search.flood.trail[count]);
        if (grid->squares[ric_square_index(grid, from)] & grid->taken) {
            break;
        }

        steps[count++] = from;
    }

    return count;
}
