#include "grid/drawn_map.h"
#include "support/chance.h"
#include "support/suite.h"

/* Flees from the target one step at a time, as a scene would, and returns whether the mover came to rest. */
static bool flee_to_rest(test_map *map, uint16_t lookahead)
{
    ric_threats threats = {&map->target, 1, lookahead};

    for (int beat = 0; beat < 200; beat++) {
        ric_square step;
        if (ric_grid_flee(&map->grid, map->scratch, map->mover, &threats, &step, 1) == 0) {
            return true;
        }

        ck_assert_uint_eq(ric_distance(map->mover, step), 1);
        ck_assert(ric_grid_can_step(&map->grid, map->mover, ric_direction_to(map->mover, step)));
        *square_at(map, map->mover.x, map->mover.y) = 0;
        *square_at(map, step.x, step.y) = UNIT;
        map->mover = step;
    }

    return false;
}

START_TEST(on_open_ground_a_mover_runs_straight_away)
{
    test_map map = open_map(30, 30);
    ric_square threats[] = {{2, 20}, {10, 15}};
    ric_square steps[3];

    ck_assert_uint_eq(
        ric_grid_flee(&map.grid, map.scratch, (ric_square){12, 15}, &(ric_threats){threats, 2, 8}, steps, 3), 3);
    assert_square(steps[2], 15, 15);
    ck_assert_uint_eq(ric_grid_flee(&map.grid, map.scratch, (ric_square){12, 15}, &(ric_threats){NULL, 0, 8}, steps, 3),
                      0);
    free_map(&map);
}
END_TEST

START_TEST(a_mover_between_two_threats_leaves_sideways)
{
    test_map map = open_map(30, 30);
    ric_square threats[] = {{10, 15}, {16, 15}};
    ric_square steps[3];

    ck_assert_uint_eq(
        ric_grid_flee(&map.grid, map.scratch, (ric_square){12, 15}, &(ric_threats){threats, 2, 0}, steps, 3), 3);
    assert_square(steps[2], 13, 12);
    free_map(&map);
}
END_TEST

START_TEST(lookahead_gets_a_mover_out_of_a_corner_and_through_the_door)
{
    test_map map = drawn_map("@....#........\n"
                             ".....#........\n"
                             "..T..#........\n"
                             ".....#........\n"
                             "..............\n");

    ck_assert(flee_to_rest(&map, 1));
    assert_square(map.mover, 0, 0);

    ck_assert(flee_to_rest(&map, 12));
    ck_assert_int_eq(map.mover.x, 13);
    free_map(&map);
}
END_TEST

START_TEST(fleeing_is_legal_never_loops_and_never_ends_nearer)
{
    uint64_t random = 5;

    for (int round = 0; round < 10000; round++) {
        test_map map = random_map(&random);
        uint32_t before = ric_distance_squared(map.mover, map.target);

        ck_assert_msg(flee_to_rest(&map, (uint16_t)(round % 13)), "round %d", round);
        ck_assert_uint_ge(ric_distance_squared(map.mover, map.target), before);
        free_map(&map);
    }
}
END_TEST

/* With threats that stay put, a mover that is still going after so many moves is going round in circles. */
static bool comes_to_rest(test_map *map, const ric_threats *threats, uint32_t length)
{
    for (int beat = 0; beat < 400; beat++) {
        ric_square steps[3];
        uint32_t count = ric_grid_flee(&map->grid, map->scratch, map->mover, threats, steps, length);
        if (count == 0) {
            return true;
        }

        map->mover = steps[count - 1];
    }

    return false;
}

START_TEST(fleeing_from_several_never_dithers_on_any_ground)
{
    uint64_t random = 8;

    for (int round = 0; round < 15000; round++) {
        test_map map = random_map_between(&random, 4, 30);
        if (round % 3 == 0) {
            add_random_ground(&map, &random);
        }

        int kept = random_between(&random, 0, 3);
        for (int i = 0; i < map.grid.width * map.grid.height; i++) {
            map.squares[i] &= random_between(&random, 1, 3) <= kept ? WALL : 0;
        }
        *square_at(&map, map.mover.x, map.mover.y) = 0;

        ric_square squares[4];
        ric_threats threats = {squares, (uint32_t)random_between(&random, 1, 4), (uint16_t)(round % 13)};
        for (int i = 0; i < COUNT_OF(squares); i++) {
            squares[i] = random_square(&map, &random);
        }

        ck_assert_msg(comes_to_rest(&map, &threats, (uint32_t)random_between(&random, 1, 3)), "round %d", round);
        free_map(&map);
    }
}
END_TEST

START_TEST(flight_keeps_off_what_it_avoids_but_wades_if_it_must)
{
    test_map map = drawn_map("....\n"
                             "T@..\n");
    const uint8_t lava[] = {0, 0, 0, 0, 0, 0, 9, 0};
    const uint8_t mud[] = {3, 3, 3, 3, 3, 3, 3, 3};
    ric_threats threats = {&map.target, 1, 0};
    ric_square step;

    map.grid.avoid = lava;
    ck_assert_uint_eq(ric_grid_flee(&map.grid, map.scratch, map.mover, &threats, &step, 1), 1);
    assert_square(step, 2, 0);

    map.grid.costs = mud;
    ck_assert_uint_eq(ric_grid_flee(&map.grid, map.scratch, map.mover, &threats, &step, 1), 1);
    assert_square(step, 2, 0);
    free_map(&map);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, on_open_ground_a_mover_runs_straight_away);
    tcase_add_test(tests, a_mover_between_two_threats_leaves_sideways);
    tcase_add_test(tests, lookahead_gets_a_mover_out_of_a_corner_and_through_the_door);
    tcase_add_test(tests, fleeing_is_legal_never_loops_and_never_ends_nearer);
    tcase_add_test(tests, fleeing_from_several_never_dithers_on_any_ground);
    tcase_add_test(tests, flight_keeps_off_what_it_avoids_but_wades_if_it_must);
}
