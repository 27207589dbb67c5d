#include "grid/drawn_map.h"
#include "support/chance.h"
#include "support/suite.h"

#include <string.h>

#define MOST_SQUARES (14 * 14)
#define LARGE 1024

static uint32_t squared_distance_to(const ric_rect *area, ric_square from)
{
    uint32_t least = UINT32_MAX;

    for (ric_square at = area->from; at.y <= area->to.y; at.y++) {
        for (at.x = area->from.x; at.x <= area->to.x; at.x++) {
            uint32_t distance = ric_distance_squared(from, at);
            least = distance < least ? distance : least;
        }
    }

    return least;
}

/* The rule, as plainly as it can be put: know every square's distance, and take the best step each time. */
static ric_direction plain_step(const ric_grid *grid, const int *remaining, ric_square from, const ric_rect *aim)
{
    static const ric_direction order[] = {
        RIC_DIRECTION_NORTH,     RIC_DIRECTION_EAST,      RIC_DIRECTION_SOUTH,     RIC_DIRECTION_WEST,
        RIC_DIRECTION_NORTHEAST, RIC_DIRECTION_SOUTHEAST, RIC_DIRECTION_SOUTHWEST, RIC_DIRECTION_NORTHWEST,
    };
    ric_direction best = RIC_DIRECTION_NONE;
    int64_t least = (int64_t)FAR * FAR;

    for (int i = 0; i < COUNT_OF(order); i++) {
        ric_square to = ric_neighbor(from, order[i]);
        if (!ric_grid_can_step(grid, from, order[i])) {
            continue;
        }

        int64_t cost = (int64_t)remaining[to.y * grid->width + to.x] * FAR + squared_distance_to(aim, to);
        if (cost < least) {
            least = cost;
            best = order[i];
        }
    }

    return best;
}

static bool plain_distances(const ric_grid *grid, ric_square from, const ric_goal *goal, int *remaining)
{
    for (int i = 0; i < grid->width * grid->height; i++) {
        ric_square square = {(int16_t)(i % grid->width), (int16_t)(i / grid->width)};
        bool is_end = squared_distance_to(&goal->area, square) <= (goal->within ? 2U : 0U);
        remaining[i] = is_end && ric_grid_is_free(grid, square) ? 0 : FAR;
    }

    relax_steps(grid, remaining);

    return plain_step(grid, remaining, from, &goal->area) != RIC_DIRECTION_NONE;
}

static uint32_t plain_route(const test_map *map, const ric_goal *goal, ric_square *steps)
{
    int remaining[MOST_SQUARES];
    ric_grid grid = map->grid;
    ric_square at = map->mover;
    if (!plain_distances(&grid, at, goal, remaining)) {
        grid.taken = 0;
        plain_distances(&grid, at, goal, remaining);
    }

    uint32_t count = 0;
    while (squared_distance_to(&goal->area, at) >= (goal->within + 1U) * (goal->within + 1U)) {
        ric_direction step = plain_step(&grid, remaining, at, &goal->area);
        if (!ric_grid_can_step(&map->grid, at, step)) {
            break;
        }

        at = ric_neighbor(at, step);
        steps[count++] = at;
    }

    return count;
}

START_TEST(routes_match_the_plain_rule_on_random_maps)
{
    uint64_t random = 4;

    for (int round = 0; round < 20000; round++) {
        test_map map = random_map(&random);
        ric_goal goal = {{map.target, map.target}, (uint16_t)(round % 4)};
        ric_square corner = random_square(&map, &random);
        if (round % 3 == 0 && corner.x >= map.target.x && corner.y >= map.target.y) {
            goal.area.to = corner;
        }

        ric_square expected[MOST_SQUARES];
        ric_square steps[MOST_SQUARES];
        uint32_t length = plain_route(&map, &goal, expected);
        uint32_t limit = round % 5 == 0 ? (uint32_t)random_between(&random, 0, 3) : MOST_SQUARES;
        uint32_t count = ric_grid_route(&map.grid, map.scratch, map.mover, &goal, steps, limit);

        ck_assert_msg(count == (length < limit ? length : limit), "round %d: %u steps of %u", round, count, length);
        ck_assert_msg(memcmp(steps, expected, count * sizeof *steps) == 0, "round %d", round);
        free_map(&map);
    }
}
END_TEST

static const struct {
    const char *map;
    uint32_t steps;
    ric_square end;
} approaches[] = {
    {"@...T\n", 3, {3, 0}}, {"@..a.T\n", 2, {2, 0}},        {"@.#.T\n", 0, {0, 0}},
    {"@T\n", 0, {0, 0}},    {"...\n@aT\n...\n", 1, {1, 0}}, {"@.#T\n.#..\n....\n", 3, {2, 1}},
};

START_TEST(a_mover_stops_beside_its_target_or_at_what_bars_the_way)
{
    test_map map = drawn_map(approaches[_i].map);
    ric_goal goal = {{map.target, map.target}, 1};
    ric_square visited[9] = {map.mover};

    uint32_t count = ric_grid_route(&map.grid, map.scratch, map.mover, &goal, visited + 1, 8);
    ck_assert_uint_eq(count, approaches[_i].steps);
    assert_square(visited[count], approaches[_i].end.x, approaches[_i].end.y);
    free_map(&map);
}
END_TEST

static void fill_box(test_map *map, ric_rect box, uint8_t bits)
{
    for (int y = box.from.y; y <= box.to.y; y++) {
        for (int x = box.from.x; x <= box.to.x; x++) {
            *square_at(map, x, y) = bits;
        }
    }
}

static const struct {
    ric_rect box;
    uint8_t bits;
    uint32_t steps;
} obstacles[] = {
    {{{102, 495}, {102, 505}}, WALL, 2}, /* A wall before the mover. */
    {{{897, 495}, {897, 505}}, WALL, 2}, /* A wall before the target. */
    {{{500, 495}, {500, 505}}, WALL, 2}, /* A wall halfway. */
    {{{899, 499}, {901, 501}}, UNIT, 2}, /* A surrounded target. */
    {{{897, 497}, {903, 503}}, WALL, 0}, /* A walled-in target. */
    {{{97, 497}, {103, 503}}, UNIT, 0},  /* A surrounded mover. */
};

START_TEST(a_small_obstacle_on_a_large_map_costs_a_small_search)
{
    test_map map = open_map(LARGE, LARGE);
    ric_goal goal = {{{900, 500}, {900, 500}}, 1};
    ric_square from = {100, 500};
    ric_square steps[2];

    fill_box(&map, obstacles[_i].box, obstacles[_i].bits);
    fill_box(&map, (ric_rect){from, from}, UNIT);
    fill_box(&map, goal.area, UNIT);
    ck_assert_uint_eq(ric_grid_route(&map.grid, map.scratch, from, &goal, steps, 2), obstacles[_i].steps);

    /* A search lists each square that it marks, after the marks, and does not wipe the list. */
    const uint32_t *listed = map.scratch + LARGE * LARGE;
    ck_assert_uint_ne(listed[0], 0);
    ck_assert_uint_eq(listed[1000], 0);
    free_map(&map);
}
END_TEST

START_TEST(the_largest_maze_is_solved)
{
    test_map map = open_map(LARGE, LARGE);
    for (int y = 1; y < LARGE; y += 2) {
        fill_box(&map, (ric_rect){{0, (int16_t)y}, {LARGE - 1, (int16_t)y}}, WALL);
        *square_at(&map, y % 4 == 1 ? LARGE - 1 : 0, y) = 0;
    }

    static ric_square steps[LARGE * LARGE];
    ric_goal goal = {{{0, LARGE - 1}, {0, LARGE - 1}}, 0};
    uint32_t count = ric_grid_route(&map.grid, map.scratch, (ric_square){0, 0}, &goal, steps, LARGE * LARGE);

    ck_assert_uint_eq(count, (LARGE / 2) * (LARGE - 1));
    assert_square(steps[count - 1], 0, LARGE - 1);
    free_map(&map);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, routes_match_the_plain_rule_on_random_maps);
    tcase_add_loop_test(tests, a_mover_stops_beside_its_target_or_at_what_bars_the_way, 0, COUNT_OF(approaches));
    tcase_add_loop_test(tests, a_small_obstacle_on_a_large_map_costs_a_small_search, 0, COUNT_OF(obstacles));
    tcase_add_test(tests, the_largest_maze_is_solved);
}
