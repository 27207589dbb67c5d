#include "grid/drawn_map.h"
#include "support/suite.h"

#include <stdlib.h>

static bool strictly_between(ric_square square, ric_square a, ric_square b)
{
    bool in_box = (square.x - a.x) * (square.x - b.x) <= 0 && (square.y - a.y) * (square.y - b.y) <= 0;

    return in_box && ric_distance_squared(square, a) > 0 && ric_distance_squared(square, b) > 0;
}

static bool is_opaque(const test_map *map, int x, int y)
{
    return *square_at(map, x, y) & (map->grid.opaque != 0 ? SMOKE : WALL);
}

/* Whether the line passes through the northwest corner of a square, between two opaque squares that meet there. */
static bool passes_seam_at(const test_map *map, ric_square a, ric_square b, int x, int y)
{
    bool in_box = (x > a.x) != (x > b.x) && (y > a.y) != (y > b.y);
    if (!in_box || (2 * (x - a.x) - 1) * (b.y - a.y) != (2 * (y - a.y) - 1) * (b.x - a.x)) {
        return false;
    }

    bool runs_southeast = (b.x > a.x) == (b.y > a.y);

    return runs_southeast ? is_opaque(map, x - 1, y) && is_opaque(map, x, y - 1)
                          : is_opaque(map, x, y) && is_opaque(map, x - 1, y - 1);
}

/* A line crosses a square's interior when the square has corners strictly on both sides of it. */
static bool plainly_crosses(ric_square a, ric_square b, ric_square square)
{
    int off_line = abs((square.x - a.x) * (b.y - a.y) - (square.y - a.y) * (b.x - a.x));

    return 2 * off_line < abs(b.x - a.x) + abs(b.y - a.y) && strictly_between(square, a, b);
}

static bool plainly_sees(const test_map *map, ric_square a, ric_square b)
{
    for (int i = 0; i < map->grid.width * map->grid.height; i++) {
        ric_square square = {(int16_t)(i % map->grid.width), (int16_t)(i / map->grid.width)};
        if ((is_opaque(map, square.x, square.y) && plainly_crosses(a, b, square)) ||
            passes_seam_at(map, a, b, square.x, square.y)) {
            return false;
        }
    }

    return true;
}

static void check_line(ric_square from, ric_square to)
{
    int expected = ric_distance(from, to) > 0;
    for (int i = 0; i < 13 * 13; i++) {
        expected += plainly_crosses(from, to, (ric_square){(int16_t)(i % 13 - 7), (int16_t)(i / 13 - 4)});
    }

    ric_line line;
    for (ric_line_start(&line, from, to); ric_line_next(&line); expected--) {
        ck_assert(plainly_crosses(from, to, line.at) || ric_distance(line.at, to) == 0);
        ck_assert_uint_lt(ric_distance_squared(line.at, to), ric_distance_squared(line.before, to));
    }
    ck_assert_int_eq(expected, 0);

    ric_square last[3];
    int across = abs(to.x - from.x);
    uint32_t count = ric_line_approach(from, to, last);
    ck_assert_uint_eq(count, across != abs(to.y - from.y) ? 1 : across > 0 ? 3 : 0);

    if (count > 0) {
        assert_square(last[0], line.before.x, line.before.y);
    }
    if (count > 1) {
        assert_square(last[1], last[0].x, to.y);
        assert_square(last[2], to.x, last[0].y);
    }
}

START_TEST(a_line_visits_the_squares_that_it_crosses_and_knows_its_last)
{
    for (int i = 0; i < 13 * 13; i++) {
        check_line((ric_square){-1, 2}, (ric_square){(int16_t)(i % 13 - 7), (int16_t)(i / 13 - 4)});
    }
}
END_TEST

START_TEST(sight_follows_the_exact_line_both_ways)
{
    uint64_t random = 1;

    for (int round = 0; round < 20000; round++) {
        test_map map = random_map(&random);
        if (round % 2) {
            add_random_ground(&map, &random);
        }

        bool expected = plainly_sees(&map, map.mover, map.target);
        ck_assert_int_eq(ric_grid_can_see(&map.grid, map.mover, map.target), expected);
        ck_assert_int_eq(ric_grid_can_see(&map.grid, map.target, map.mover), expected);
        free_map(&map);
    }
}
END_TEST

START_TEST(a_seam_between_walls_passes_neither_sight_nor_a_step)
{
    test_map map = drawn_map(".#.\n"
                             "#@a\n"
                             ".b.\n");

    ck_assert(!ric_grid_can_see(&map.grid, (ric_square){2, 2}, (ric_square){0, 0}));
    ck_assert(ric_grid_can_see(&map.grid, (ric_square){0, 2}, (ric_square){2, 0}));
    ck_assert(!ric_grid_can_step(&map.grid, map.mover, RIC_DIRECTION_NORTHWEST));
    ck_assert(ric_grid_can_step(&map.grid, map.mover, RIC_DIRECTION_NORTHEAST));
    ck_assert(ric_grid_can_step(&map.grid, map.mover, RIC_DIRECTION_SOUTHEAST));
    ck_assert(!ric_grid_can_step(&map.grid, map.mover, RIC_DIRECTION_NORTH));
    ck_assert(!ric_grid_can_step(&map.grid, map.mover, RIC_DIRECTION_EAST));
    free_map(&map);
}
END_TEST

START_TEST(nothing_happens_off_the_map)
{
    static const ric_square outside[] = {{-1, 0}, {0, -1}, {3, 0}, {0, 2}, {INT16_MIN, INT16_MAX}};
    test_map map = open_map(3, 2);
    ric_square square = outside[_i];
    ric_square inside = {1, 1};
    ric_square steps[4];

    ck_assert(!ric_grid_is_free(&map.grid, square));
    ck_assert(!ric_grid_can_see(&map.grid, inside, square));
    ck_assert(!ric_grid_can_step(&map.grid, square, RIC_DIRECTION_SOUTHEAST));
    ck_assert(!ric_grid_nearest_free(&map.grid, &square));
    ck_assert_uint_eq(ric_grid_reachable(&map.grid, map.scratch, square, 4, steps, 4), 0);
    ck_assert_uint_eq(
        ric_grid_route(&map.grid, map.scratch, square, &(ric_goal){{inside, inside}, .within = 0}, steps, 4), 0);
    ck_assert_uint_eq(
        ric_grid_route(&map.grid, map.scratch, inside, &(ric_goal){{square, square}, .within = 1}, steps, 4), 0);
    ck_assert_uint_eq(ric_grid_flee(&map.grid, map.scratch, square, &(ric_threats){&inside, 1, 4}, steps, 4), 0);
    free_map(&map);
}
END_TEST

START_TEST(the_nearest_free_square_is_the_first_of_the_nearest)
{
    uint64_t random = 2;

    for (int round = 0; round < 5000; round++) {
        test_map map = random_map(&random);
        ric_square expected = map.target;
        uint32_t least = UINT32_MAX;

        for (int i = 0; i < map.grid.width * map.grid.height; i++) {
            ric_square square = {(int16_t)(i % map.grid.width), (int16_t)(i / map.grid.width)};
            map.squares[i] |= ric_distance(square, map.target) < (uint32_t)round % 8 ? UNIT : 0;
            if (ric_grid_is_free(&map.grid, square) && ric_distance_squared(square, map.target) < least) {
                least = ric_distance_squared(square, map.target);
                expected = square;
            }
        }

        ck_assert_int_eq(ric_grid_nearest_free(&map.grid, &map.target), least != UINT32_MAX);
        assert_square(map.target, expected.x, expected.y);
        free_map(&map);
    }
}
END_TEST

START_TEST(reachable_squares_are_all_listed_nearest_first)
{
    uint64_t random = 3;

    for (int round = 0; round < 1000; round++) {
        test_map map = random_map(&random);
        int limit = round % 9;
        int steps[14 * 14];
        for (int i = 0; i < COUNT_OF(steps); i++) {
            steps[i] = i == map.mover.y * map.grid.width + map.mover.x ? 0 : FAR;
        }
        relax_steps(&map.grid, steps);

        uint32_t expected = 0;
        for (int i = 0; i < COUNT_OF(steps); i++) {
            expected += steps[i] > 0 && steps[i] <= limit;
        }

        ric_square squares[COUNT_OF(steps)];
        ck_assert_uint_eq(ric_grid_reachable(&map.grid, map.scratch, map.mover, limit, NULL, 0), expected);
        ck_assert_uint_eq(ric_grid_reachable(&map.grid, map.scratch, map.mover, limit, squares, expected), expected);

        int previous = 1;
        for (uint32_t i = 0; i < expected; i++) {
            int *listed = &steps[squares[i].y * map.grid.width + squares[i].x];
            ck_assert(*listed >= previous && *listed <= limit);
            previous = *listed;
            *listed = FAR;
        }
        free_map(&map);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_line_visits_the_squares_that_it_crosses_and_knows_its_last);
    tcase_add_test(tests, sight_follows_the_exact_line_both_ways);
    tcase_add_test(tests, a_seam_between_walls_passes_neither_sight_nor_a_step);
    tcase_add_loop_test(tests, nothing_happens_off_the_map, 0, 5);
    tcase_add_test(tests, the_nearest_free_square_is_the_first_of_the_nearest);
    tcase_add_test(tests, reachable_squares_are_all_listed_nearest_first);
}
