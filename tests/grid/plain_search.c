#include "grid/plain_search.h"

#include "support/suite.h"

static const ric_direction order[] = {
    RIC_DIRECTION_NORTH,     RIC_DIRECTION_EAST,      RIC_DIRECTION_SOUTH,     RIC_DIRECTION_WEST,
    RIC_DIRECTION_NORTHEAST, RIC_DIRECTION_SOUTHEAST, RIC_DIRECTION_SOUTHWEST, RIC_DIRECTION_NORTHWEST,
};

/* What the mover takes notice of. */
typedef struct walker {
    const test_map *map;
    int size;
    uint8_t closed;
    const uint8_t *avoid;
} walker;

static walker walker_on(const test_map *map)
{
    return (walker){map, map->grid.size > 1 ? map->grid.size : 1, WALL | UNIT, map->grid.avoid};
}

static int count_squares(const walker *one)
{
    return one->map->grid.width * one->map->grid.height;
}

static ric_square square_of(const walker *one, int index)
{
    return (ric_square){(int16_t)(index % one->map->grid.width), (int16_t)(index / one->map->grid.width)};
}

static int index_of(const walker *one, int x, int y)
{
    return y * one->map->grid.width + x;
}

static bool fits(const walker *one, int x, int y, uint8_t closed)
{
    const test_map *map = one->map;
    bool has_room = x >= 0 && y >= 0 && x + one->size <= map->grid.width && y + one->size <= map->grid.height;

    for (int i = 0; has_room && i < one->size * one->size; i++) {
        int east = x + i % one->size - map->mover.x;
        int south = y + i / one->size - map->mover.y;
        bool is_own = east >= 0 && east < one->size && south >= 0 && south < one->size;
        has_room = !(*square_at(map, map->mover.x + east, map->mover.y + south) & (is_own ? WALL : closed));
    }

    return has_room;
}

static bool can_step(const walker *one, ric_square from, ric_square to)
{
    bool is_diagonal = from.x != to.x && from.y != to.y;

    return fits(one, to.x, to.y, one->closed) &&
           (!is_diagonal || fits(one, from.x, to.y, WALL) || fits(one, to.x, from.y, WALL));
}

static int highest(const walker *one, const uint8_t *layer, ric_square at, int least)
{
    for (int i = 0; layer != NULL && i < one->size * one->size; i++) {
        int value = layer[index_of(one, at.x + i % one->size, at.y + i / one->size)];
        least = value > least ? value : least;
    }

    return least;
}

static int cost_of(const walker *one, ric_square at)
{
    return highest(one, one->map->grid.costs, at, 1);
}

static int weight_of(const walker *one, ric_square at)
{
    return cost_of(one, at) + highest(one, one->avoid, at, 0);
}

/* Lowers each length to that of the shortest route to a square at 0, or from one if `outward`. */
static void dijkstra(const walker *one, int *lengths, bool outward)
{
    bool settled[MOST_PLAIN_SQUARES] = {false};

    for (int count = count_squares(one);;) {
        int next = -1;
        for (int i = 0, least = FAR; i < count; i++) {
            if (lengths[i] < least && !settled[i]) {
                least = lengths[i];
                next = i;
            }
        }

        if (next < 0) {
            return;
        }

        settled[next] = true;
        ric_square at = square_of(one, next);

        for (int way = 0; way < COUNT_OF(order); way++) {
            ric_square to = ric_neighbor(at, order[way]);
            if (can_step(one, at, to)) {
                int length = lengths[next] + weight_of(one, outward ? to : at);
                int *known = &lengths[index_of(one, to.x, to.y)];
                *known = length < *known ? length : *known;
            }
        }
    }
}

static int16_t clamp(int value, int low, int high)
{
    return (int16_t)(value < low ? low : value > high ? high : value);
}

/* The squared distance between the mover's nearest square and the goal's, and whether one can see the other. */
static uint32_t gap_to(const walker *one, const ric_goal *goal, ric_square at, bool *in_sight)
{
    const ric_rect *area = &goal->area;
    bool is_sent_to_square = goal->within == 0 && ric_distance(area->from, area->to) == 0;
    int reach = is_sent_to_square && fits(one, area->from.x, area->from.y, WALL) ? 0 : one->size - 1;

    ric_square own = {clamp(area->from.x, at.x, at.x + reach), clamp(area->from.y, at.y, at.y + reach)};
    ric_square other = {clamp(own.x, area->from.x, area->to.x), clamp(own.y, area->from.y, area->to.y)};
    *in_sight = !goal->in_sight || ric_grid_can_see(&one->map->grid, own, other);

    return ric_distance_squared(own, other);
}

static bool is_within(const walker *one, const ric_goal *goal, ric_square at, uint32_t distance)
{
    bool in_sight;

    return gap_to(one, goal, at, &in_sight) < (distance + 1) * (distance + 1) && in_sight;
}

/* The square itself if no step leads to the goal. */
static ric_square best_step(const walker *one, const ric_goal *goal, const int *remaining, ric_square from)
{
    ric_square best = from;
    int64_t least = (int64_t)FAR * FAR;

    for (int way = 0; way < COUNT_OF(order); way++) {
        ric_square to = ric_neighbor(from, order[way]);
        if (!can_step(one, from, to)) {
            continue;
        }

        bool in_sight;
        int64_t length = weight_of(one, to) + remaining[index_of(one, to.x, to.y)];
        int64_t rank = length * FAR + gap_to(one, goal, to, &in_sight);
        if (rank < least) {
            least = rank;
            best = to;
        }
    }

    return best;
}

/* Leaves the walker ignoring units if it must. */
static bool measure_routes(walker *one, const ric_goal *goal, int *remaining)
{
    static const uint8_t tries[] = {WALL | UNIT, WALL};
    ric_square from = one->map->mover;

    for (int try = 0; try < COUNT_OF(tries); try++) {
        one->closed = tries[try];
        for (int i = 0; i < count_squares(one); i++) {
            ric_square at = square_of(one, i);
            remaining[i] = fits(one, at.x, at.y, one->closed) && is_within(one, goal, at, goal->within > 0) ? 0 : FAR;
        }

        dijkstra(one, remaining, false);
        if (ric_distance(from, best_step(one, goal, remaining, from)) > 0) {
            return true;
        }
    }

    return false;
}

static void measure_from_mover(const walker *one, int *lengths)
{
    for (int i = 0; i < count_squares(one); i++) {
        lengths[i] = i == index_of(one, one->map->mover.x, one->map->mover.y) ? 0 : FAR;
    }

    dijkstra(one, lengths, true);
}

/* The first of the nearest free squares from which the goal is near enough and in sight. */
static bool find_vantage(const walker *one, const ric_goal *goal, ric_goal *vantage)
{
    int lengths[MOST_PLAIN_SQUARES];
    int least = FAR;
    measure_from_mover(one, lengths);

    for (int i = 0; i < count_squares(one); i++) {
        ric_square at = square_of(one, i);
        if (lengths[i] < least && fits(one, at.x, at.y, WALL | UNIT) && is_within(one, goal, at, goal->within)) {
            least = lengths[i];
            *vantage = (ric_goal){.area = {at, at}};
        }
    }

    return least < FAR;
}

uint32_t plain_route(const test_map *map, const ric_goal *goal, ric_square *steps, uint32_t length)
{
    int remaining[MOST_PLAIN_SQUARES];
    walker one = walker_on(map);
    ric_goal aim = *goal;
    ric_square at = map->mover;
    if (is_within(&one, goal, at, goal->within)) {
        return 0;
    }

    if (!measure_routes(&one, &aim, remaining)) {
        bool may_look_across = goal->in_sight && goal->within > 1 && map->grid.opaque != 0;
        if (!may_look_across || !find_vantage(&one, goal, &aim) || !measure_routes(&one, &aim, remaining)) {
            return 0;
        }
    }

    uint32_t count = 0;
    for (uint32_t paid = 0; length > 0 && !is_within(&one, &aim, at, aim.within);) {
        at = best_step(&one, &aim, remaining, at);
        paid += (uint32_t)cost_of(&one, at);
        if (!fits(&one, at.x, at.y, WALL | UNIT) || (paid > length && count > 0)) {
            break;
        }

        steps[count++] = at;
    }

    return count;
}

int plain_reach(const test_map *map, int length, int *paid)
{
    walker one = walker_on(map);
    int count = 0;
    one.avoid = NULL;
    measure_from_mover(&one, paid);

    for (int i = 0; i < count_squares(&one); i++) {
        ric_square at = square_of(&one, i);
        bool is_first_step = length > 0 && ric_distance(map->mover, at) == 1 && can_step(&one, map->mover, at);
        paid[i] = paid[i] <= length || is_first_step ? paid[i] : FAR;
        count += paid[i] > 0 && paid[i] < FAR;
    }

    return count;
}
