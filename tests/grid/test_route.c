#include "grid/drawn_map.h"
#include "grid/plain_search.h"
#include "support/chance.h"
#include "support/suite.h"

#include <string.h>

#define LARGE 1024

static ric_goal random_goal(const test_map *map, uint64_t *random)
{
    ric_goal goal = {{map->target, map->target}, .within = (uint16_t)random_between(random, 0, 3)};
    ric_square corner = random_square(map, random);
    goal.in_sight = random_between(random, 0, 1);

    if (random_between(random, 0, 2) == 0 && corner.x >= map->target.x && corner.y >= map->target.y) {
        goal.area.to = corner;
    }

    return goal;
}

static void check_route(const test_map *map, const ric_goal *goal, uint32_t length, int round)
{
    static ric_square expected[MOST_PLAIN_SQUARES];
    static ric_square steps[MOST_PLAIN_SQUARES];
    uint32_t count = ric_grid_route(&map->grid, map->scratch, map->mover, goal, steps, length);
    uint32_t expected_count = plain_route(map, goal, expected, length);

    ck_assert_msg(count == expected_count, "round %d: %u steps of %u", round, count, expected_count);
    ck_assert_msg(memcmp(steps, expected, count * sizeof *steps) == 0, "round %d", round);

    bool can_advance = ric_grid_can_advance(&map->grid, map->scratch, map->mover, goal);
    ck_assert_msg(length == 0 || can_advance == (count > 0), "round %d", round);
}

static const struct {
    int rounds;
    int least_side;
    int most_side;
    bool has_ground;
} trials[] = {{8000, 1, 14, false}, {8000, 1, 14, true}, {600, 14, 48, false}, {200, 14, 48, true}};

START_TEST(routes_match_dijkstra_and_the_plain_rule_on_random_maps)
{
    uint64_t random = 4;

    for (int round = 0; round < trials[_i].rounds; round++) {
        test_map map = random_map_between(&random, trials[_i].least_side, trials[_i].most_side);
        if (trials[_i].has_ground) {
            add_random_ground(&map, &random);
        }

        ric_goal goal = random_goal(&map, &random);
        check_route(&map, &goal, round % 5 == 0 ? (uint32_t)random_between(&random, 0, 6) : UINT32_MAX, round);
        free_map(&map);
    }
}
END_TEST

/* Walls from side to side, each with a gap or two, make a route long enough for the search of the whole map. */
START_TEST(winding_routes_match_too)
{
    uint64_t random = 6;

    for (int round = 0; round < 150; round++) {
        test_map map = random_map_between(&random, 15, 48);
        for (int i = 0; i < map.grid.width * map.grid.height; i++) {
            bool is_barrier = i / map.grid.width % 4 == 2 && random_between(&random, 0, 11) > 0;
            map.squares[i] = is_barrier ? WALL : random_between(&random, 0, 3) == 0 ? map.squares[i] : 0;
        }

        map.mover.y = 0;
        map.target.y = (int16_t)(map.grid.height - 1);
        ric_goal goal = random_goal(&map, &random);
        check_route(&map, &goal, UINT32_MAX, round);
        free_map(&map);
    }
}
END_TEST

START_TEST(reachable_squares_match_dijkstra_cheapest_first)
{
    uint64_t random = 7;

    for (int round = 0; round < 2000; round++) {
        test_map map = random_map(&random);
        add_random_ground(&map, &random);

        int length = round % 9;
        int paid[MOST_PLAIN_SQUARES];
        int expected = plain_reach(&map, length, paid);
        ric_square squares[14 * 14];
        ck_assert_int_eq(ric_grid_reachable(&map.grid, map.scratch, map.mover, length, squares, 14 * 14), expected);

        for (int i = 0, previous = 1; i < expected; i++) {
            int *listed = &paid[squares[i].y * map.grid.width + squares[i].x];
            ck_assert(*listed >= previous && *listed < FAR);
            previous = *listed;
            *listed = FAR;
        }
        free_map(&map);
    }
}
END_TEST

START_TEST(a_large_mover_finds_room_for_all_of_itself)
{
    test_map map = drawn_map("..#...\n"
                             ".a#.b.\n"
                             "......\n");
    ric_square square = {0, 0};
    map.grid.size = 2;

    ck_assert(!ric_grid_nearest_free(&map.grid, &square));

    *square_at(&map, 4, 1) = 0;
    ck_assert(ric_grid_nearest_free(&map.grid, &square));
    assert_square(square, 3, 0);
    free_map(&map);
}
END_TEST

static const struct {
    const char *map;
    uint16_t within;
    uint8_t opaque;
    ric_square end;
} sightings[] = {
    {"@#.\n#T.\n...\n", 1, 0, {0, 0}}, /* Shut in behind a seam. */
    {"...\n@#.\n#T.\n", 1, 0, {2, 1}}, /* Round it. */
    {"@#T\n.#.\n...\n", 5, 0, {2, 1}}, /* Near enough from the start, but behind a wall. */
    {"@...#.T\n", 4, SMOKE, {2, 0}},   /* Up to a chasm, until it is in range. */
};

START_TEST(a_mover_goes_on_until_its_goal_is_in_sight)
{
    test_map map = drawn_map(sightings[_i].map);
    ric_goal goal = {{map.target, map.target}, sightings[_i].within, .in_sight = true};
    ric_square visited[9] = {map.mover};
    map.grid.opaque = sightings[_i].opaque;

    uint32_t count = ric_grid_route(&map.grid, map.scratch, map.mover, &goal, visited + 1, 8);
    assert_square(visited[count], sightings[_i].end.x, sightings[_i].end.y);

    goal.in_sight = false;
    ck_assert_uint_eq(ric_grid_route(&map.grid, map.scratch, map.mover, &goal, visited + 1, 8), 0);
    free_map(&map);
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
    ric_goal goal = {{map.target, map.target}, .within = 1};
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
    ric_goal goal = {{{900, 500}, {900, 500}}, .within = 1};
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
    ric_goal goal = {{{0, LARGE - 1}, {0, LARGE - 1}}, .within = 0};
    uint32_t count = ric_grid_route(&map.grid, map.scratch, (ric_square){0, 0}, &goal, steps, LARGE * LARGE);

    ck_assert_uint_eq(count, (LARGE / 2) * (LARGE - 1));
    assert_square(steps[count - 1], 0, LARGE - 1);
    free_map(&map);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, routes_match_dijkstra_and_the_plain_rule_on_random_maps, 0, COUNT_OF(trials));
    tcase_add_test(tests, winding_routes_match_too);
    tcase_add_test(tests, reachable_squares_match_dijkstra_cheapest_first);
    tcase_add_test(tests, a_large_mover_finds_room_for_all_of_itself);
    tcase_add_loop_test(tests, a_mover_goes_on_until_its_goal_is_in_sight, 0, COUNT_OF(sightings));
    tcase_add_loop_test(tests, a_mover_stops_beside_its_target_or_at_what_bars_the_way, 0, COUNT_OF(approaches));
    tcase_add_loop_test(tests, a_small_obstacle_on_a_large_map_costs_a_small_search, 0, COUNT_OF(obstacles));
    tcase_add_test(tests, the_largest_maze_is_solved);
}
