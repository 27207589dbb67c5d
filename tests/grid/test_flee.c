#include "grid/drawn_map.h"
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

void add_tests(TCase *tests)
{
    tcase_add_test(tests, on_open_ground_a_mover_runs_straight_away);
    tcase_add_test(tests, a_mover_between_two_threats_leaves_sideways);
    tcase_add_test(tests, lookahead_gets_a_mover_out_of_a_corner_and_through_the_door);
    tcase_add_test(tests, fleeing_is_legal_never_loops_and_never_ends_nearer);
}
