/* Finding a way. A route's length is the sum of its steps' weights. Of the shortest routes, a mover takes the one whose
   every step ends nearest the goal, with ties going by ric_step_order. With no route past the units, it takes the one
   that ignores them, and stops at the first that it meets.

   Two tools take turns, with a budget that grows each round:

   - A probe walks depth first, in order of preference, and backs up when it cannot arrive within a given length. As
     long as that length is not above the true one, the first route that it finds is the right one. It is quick on open
     ground and around a few obstacles, and slow in a maze.
   - A survey floods outward from one end. It proves a least length, or that this end is shut in. From the goal it also
     leaves true distances for the probe, which never backs up once they reach the mover.

   When the rounds have cost a small share of what it would to flood the map, the survey from the goal runs to its end,
   or hands over to far_route.c if it grows large. So a short detour or a surrounded target costs what is near it, and a
   maze costs little more than one flood. */
#include "grid/route.h"

#include "grid/far_route.h"
#include "pack/mem.h"

#define NO_ROUTE UINT32_MAX
#define FIRST_ROUTE_BUDGET 4U

/* A dead end costs a probe more than this many squares cost a survey. */
#define DEAD_END_COST 4U

/* The last round is the first whose budget is above a constant plus this share of the map's squares. */
#define LAST_BUDGET_BASE 128U
#define LAST_BUDGET_SHARE 2048U

/* Copying the map for a far route costs about as much as flooding this share of it. */
#define FAR_ROUTE_SHARE 64U

typedef struct route_search {
    ric_flood flood;
    ric_course course;
    uint32_t squares;  /* How many the map has. */
    uint32_t length;   /* No route is shorter. */
    uint32_t unmarked; /* What stands in for the mark of a square that has none. */
    ric_square at;     /* Where the probe is. */
    uint32_t taken;    /* The number of steps in its trail. */
    uint32_t left;     /* The length, less their weights. */
} route_search;

/* A route from outside the ends enters by their edge, so the inside needs no marks. The exception is the square behind
   a corner from which the goal is out of sight. */
static void seed_ends(route_search *search)
{
    const ric_course *course = &search->course;
    const ric_rect *ends = &course->ends;

    for (int32_t y = ends->from.y; y <= ends->to.y; y++) {
        bool whole_row = y == ends->from.y || y == ends->to.y || ends->from.x == ends->to.x;
        int32_t stride = whole_row ? 1 : ends->to.x - ends->from.x;

        for (int32_t x = ends->from.x; x <= ends->to.x; x += stride) {
            ric_square square = {(int16_t)x, (int16_t)y};
            if (course->in_sight && !ric_has_arrived(course, square)) {
                square = ric_nearest_in_area(&course->aim, square);
            }

            uint32_t weight = ric_square_weight(course->grid, search->flood.mover, square);
            if (weight != 0) {
                ric_flood_seed(&search->flood, square, weight);
            }
        }
    }
}

/* Every route crosses the front, so none is shorter than the way to a square of it plus the open-ground way onward. */
static uint32_t least_length_past_front(const route_search *search, bool from_goal)
{
    const ric_flood *flood = &search->flood;
    ric_rect start = {flood->mover, flood->mover};
    uint32_t least = NO_ROUTE;

    for (uint32_t i = flood->front; i < flood->front_end; i++) {
        ric_square square = ric_flood_square(flood, i);
        uint32_t onward = ric_open_steps_to(from_goal ? &start : &search->course.ends, square);
        onward += from_goal && onward == 1 && ric_squeezes(flood->grid, flood->mover, square);

        uint32_t length = ric_mark_of(flood, square) - 1 + onward;
        least = length < least ? length : least;
    }

    return least;
}

/* Floods from one end, and stops just short of the other. It cannot get there before its level is the least length. */
static void survey_route(route_search *search, bool from_goal, uint32_t budget)
{
    ric_flood *flood = &search->flood;
    ric_flood_clear(flood);

    if (from_goal) {
        seed_ends(search);
    } else {
        ric_flood_seed(flood, flood->mover, 1);
    }

    while (search->length != NO_ROUTE) {
        ric_flood_spread(flood, search->length, budget);

        uint32_t least = least_length_past_front(search, from_goal);
        search->length = least > search->length ? least : search->length;
        if (search->length <= flood->level || flood->count > budget) {
            return;
        }
    }
}

/* Whether the probe may yet arrive by stepping to a square of the map, for all that the marks say. */
static bool marks_allow(const route_search *search, ric_square square)
{
    uint32_t mark = ric_mark_of(&search->flood, square);

    return (mark != 0 ? mark : search->unmarked) <= search->left;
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
    ric_square aim = ric_nearest_in_area(&search->course.aim, from);
    ric_direction step = ric_direction_of_signs(aim.x - from.x, aim.y - from.y);
    ric_square offset = ric_step_offsets[step];

    uint32_t across = ric_magnitude(aim.x - from.x);
    uint32_t down = ric_magnitude(aim.y - from.y);
    uint32_t run = across != 0 && (across < down || down == 0) ? across : down;
    run = run < search->left ? run : search->left;

    /* Once there are marks, each square has to be asked. */
    if (search->flood.count > 0) {
        if (!marks_allow(search, ric_stepped(from, step))) {
            return false;
        }

        run = 1;
    }

    uint32_t count = open_steps(search->flood.grid, from, offset, run);
    memset(&search->flood.trail[search->taken], (int)step, count);
    search->at.x = (int16_t)(from.x + offset.x * (int32_t)count);
    search->at.y = (int16_t)(from.y + offset.y * (int32_t)count);
    search->taken += count;
    search->left -= count;

    return count == run;
}

/* Takes the best of the steps that may serve, if there is one. */
static bool probe_aside(route_search *search)
{
    const ric_grid *grid = search->flood.grid;
    uint32_t nearest = UINT32_MAX;
    uint32_t spent = 0;
    ric_square from = search->at;

    for (int way = 0; way < 8; way++) {
        ric_square to = ric_stepped(from, (ric_direction)ric_step_order[way]);
        if (!ric_on_grid(grid, to) || !marks_allow(search, to)) {
            continue;
        }

        uint32_t onward = ric_open_steps_to(&search->course.ends, to);
        uint32_t weight = onward < search->left ? ric_step_weight(grid, search->flood.mover, from, to) : 0;
        if (weight == 0 || weight + onward > search->left) {
            continue;
        }

        uint32_t distance = ric_gap_to_aim(&search->course, to);
        if (distance < nearest) {
            nearest = distance;
            spent = weight;
            search->at = to;
            search->flood.trail[search->taken] = ric_step_order[way];
        }
    }

    search->taken += spent != 0;
    search->left -= spent;

    return spent != 0;
}

/* Marks the probe's square as needing more than was left, and takes back the step to it. */
static void back_up(route_search *search)
{
    ric_flood *flood = &search->flood;

    search->left += ric_is_weighed(flood->grid) ? ric_weigh_square(flood->grid, flood->mover, search->at) : 1;
    ric_flood_mark(flood, search->at, search->left + 1);
    search->at = ric_stepped(search->at, ric_turn((ric_direction)flood->trail[--search->taken], 4));
}

/* Returns true with the route in the trail, or false after meeting `budget` dead ends. */
static bool probe_route(route_search *search, uint32_t budget)
{
    bool is_weighed = ric_is_weighed(search->flood.grid);
    search->at = search->flood.mover;
    search->taken = 0;
    search->left = search->length;

    /* No route has as many steps as the map has squares, which keeps the trail in bounds. */
    while (budget > 0 && (is_weighed ? search->taken : search->length) < search->squares) {
        if (search->left == 0) {
            if (!search->course.in_sight || ric_has_arrived(&search->course, search->at)) {
                return true;
            }
        } else if ((!is_weighed && probe_straight(search)) || probe_aside(search)) {
            continue;
        }

        budget--;
        if (search->taken == 0) {
            search->left = ++search->length;
        } else {
            back_up(search);
        }
    }

    return false;
}

static bool probe_first(route_search *search)
{
    search->length = ric_open_steps_to(&search->course.ends, search->flood.mover);
    search->unmarked = 0;

    return probe_route(search, FIRST_ROUTE_BUDGET);
}

/* Leaves the route in the trail, if there is one. */
static bool search_route(route_search *search)
{
    bool found = probe_first(search);

    for (uint32_t budget = FIRST_ROUTE_BUDGET; !found;) {
        /* The first survey is from the goal alone, since a crowd around it is what most often stops a probe. */
        if (budget > FIRST_ROUTE_BUDGET) {
            survey_route(search, false, budget);
        }

        bool is_last = budget > LAST_BUDGET_BASE + search->squares / LAST_BUDGET_SHARE;
        uint32_t last_budget = ric_suits_far_route(search->flood.grid) ? search->squares / FAR_ROUTE_SHARE : UINT32_MAX;
        survey_route(search, true, is_last ? last_budget : budget);
        if (search->length == NO_ROUTE) {
            break;
        }

        if (is_last && ric_suits_far_route(search->flood.grid) && search->length > search->flood.level) {
            ric_flood_clear(&search->flood);
            seed_ends(search);

            return ric_find_far_route(&search->flood, &search->course);
        }

        budget = budget * 4 + 3;
        search->unmarked = search->flood.level + 1;
        found = probe_route(search, FIRST_ROUTE_BUDGET + budget / DEAD_END_COST);
    }

    ric_flood_clear(&search->flood);

    return found;
}

/* Returns false if the mover or the goal is off the map. */
static bool start_search(route_search *search, const ric_grid *grid, uint32_t *scratch, ric_square from,
                         const ric_goal *goal)
{
    ric_flood_start(&search->flood, grid, scratch, from);
    search->squares = (uint32_t)grid->width * grid->height;

    return ric_set_course(&search->course, grid, goal) && ric_on_grid(grid, from);
}

/* `view` is the search's own grid, which is left ignoring units if they close every route. */
static bool search_past_units_or_through(route_search *search, ric_grid *view)
{
    while (!search_route(search)) {
        if (view->taken == 0) {
            return false;
        }

        view->taken = 0;
    }

    return true;
}

/* Where walls close every route to the goal's side, the nearest free square from which it is near enough and in sight
   will do; the northernmost and then the westernmost wins a tie. The search's grid ignores units by now, and `grid`
   does not. */
static bool search_for_vantage(route_search *search, ric_grid *view, const ric_grid *grid)
{
    ric_flood *flood = &search->flood;
    ric_square vantage = flood->mover;
    uint32_t least = NO_ROUTE;

    ric_flood_seed(flood, flood->mover, 1);
    ric_flood_spread(flood, UINT32_MAX, UINT32_MAX);

    for (uint32_t i = 0; i < flood->count; i++) {
        ric_square square = ric_flood_square(flood, i);
        uint32_t mark = ric_mark_of(flood, square);
        bool is_better =
            mark < least || (mark == least && ric_square_index(grid, square) < ric_square_index(grid, vantage));

        if (is_better && ric_has_arrived(&search->course, square) &&
            ric_square_weight(grid, flood->mover, square) != 0) {
            least = mark;
            vantage = square;
        }
    }

    ric_flood_clear(flood);
    view->taken = grid->taken;

    ric_goal goal = {.area = {vantage, vantage}};

    return least != NO_ROUTE && ric_set_course(&search->course, view, &goal) &&
           search_past_units_or_through(search, view);
}

uint32_t ric_plan_route(const ric_grid *grid, uint32_t *scratch, ric_square from, const ric_goal *goal,
                        uint32_t max_steps, const uint8_t **trail)
{
    route_search search;
    ric_grid view = *grid;
    bool has_far_to_go = start_search(&search, &view, scratch, from, goal) && !ric_has_arrived(&search.course, from);
    *trail = search.flood.trail;

    if (!has_far_to_go || (!search_past_units_or_through(&search, &view) &&
                           !(ric_may_arrive_from_afar(grid, goal) && search_for_vantage(&search, &view, grid)))) {
        return 0;
    }

    uint32_t count = 0;
    for (uint32_t paid = 0; paid < max_steps && !ric_has_arrived(&search.course, from); count++) {
        from = ric_stepped(from, (ric_direction)search.flood.trail[count]);
        paid += ric_has_costs(grid) ? ric_grid_cost(grid, from) : 1;

        bool meets_unit = view.taken != grid->taken && ric_square_weight(grid, search.flood.mover, from) == 0;
        if (meets_unit || (paid > max_steps && count > 0)) {
            break;
        }
    }

    return count;
}

uint32_t ric_grid_route(const ric_grid *grid, uint32_t *scratch, ric_square from, const ric_goal *goal,
                        ric_square *steps, uint32_t max_steps)
{
    const uint8_t *trail;
    uint32_t count = ric_plan_route(grid, scratch, from, goal, max_steps, &trail);

    for (uint32_t i = 0; i < count; i++) {
        from = ric_stepped(from, (ric_direction)trail[i]);
        steps[i] = from;
    }

    return count;
}

bool ric_finds_no_detour(const ric_grid *grid, uint32_t *scratch, ric_square from, const ric_goal *goal)
{
    route_search search;
    bool found = start_search(&search, grid, scratch, from, goal) && probe_first(&search);
    ric_flood_clear(&search.flood);

    return found && search.length == ric_open_steps_to(&search.course.ends, from);
}
