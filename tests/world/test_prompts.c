/* What an interface asks before an order is given: whom the world waits for, and which way a move would go. */
#include "world/trace.h"

#include <stdio.h>

static const char yard[] =
    "scenes:\n"
    "  yard:\n"
    "    turns: %s\n"
    "    map: |\n"
    "      ..#...\n"
    "      ..#...\n"
    "      ......\n"
    "      ######\n"
    "      ......\n"
    "    units:\n"
    "      ann: {creature: runner, at: [0, 0]}\n"
    "      bo: {creature: slow_runner, at: [0, 4]}\n"
    "      cy: {creature: idler, at: [5, 4], team: blue}\n"
    "    triggers:\n"
    "      slip: {on_step: true, repeatable: true, effects: [{add_status: fallen, if: {chance: %d%%}}]}\n"
    "statuses: {fallen: {can_act: false}}\n"
    "creatures:\n"
    "  runner: {extends: fighter, actions: 2, speed: 120}\n"
    "  slow_runner: {extends: runner, speed: 110}\n"
    "  idler: {extends: runner, speed: 100}\n";

/* All three are the game's, and the world has asked for its first order. */
static ric_world *open_yard(const char *turns, int slip_percent)
{
    char yaml[sizeof yard + 64];

    (void)snprintf(yaml, sizeof yaml, yard, turns, slip_percent);

    const ric_pack *pack = compile_pack("tests/mechanics/base.yaml", yaml);
    ric_world *world = new_world(pack, (ric_world_desc){.scene = id_of(pack, RIC_KIND_SCENE, "yard")});

    for (ric_unit unit = 1; unit <= 3; unit++) {
        ric_unit_set_controlled(world, unit, true);
        ck_assert(!ric_unit_is_awaited(world, unit));
    }

    while (ric_world_step(world).status != RIC_STEP_ORDER) {
    }

    return world;
}

/* As in "12" for the first two units. */
static const char *awaited(const ric_world *world)
{
    static char numbers[8];
    size_t count = 0;

    for (ric_unit unit = 0; unit <= 4; unit++) {
        numbers[count] = (char)('0' + unit);
        count += ric_unit_is_awaited(world, unit);
    }

    numbers[count] = '\0';
    return numbers;
}

static const struct {
    const char *turns;
    const char *at_first;
    const char *once_ann_has_an_order;
    const char *at_the_next_stop;
} waits[] = {
    {"together", "123", "23", "23"},
    {"units", "1", "", "2"},
    {"teams\n    turn_order: [red, blue]", "12", "2", "2"},
};

START_TEST(the_awaited_are_those_who_may_be_ordered_next)
{
    ric_world *world = open_yard(waits[_i].turns, 0);
    ric_order rest = {0};

    ck_assert_str_eq(awaited(world), waits[_i].at_first);
    ck_assert_int_eq(ric_unit_order(world, 1, &rest), RIC_OK);
    ck_assert_str_eq(awaited(world), waits[_i].once_ann_has_an_order);

    ric_step step;

    do {
        step = ric_world_step(world);
    } while (step.status != RIC_STEP_ORDER);

    ck_assert(ric_unit_is_awaited(world, step.unit));
    ck_assert_str_eq(awaited(world), waits[_i].at_the_next_stop);
}
END_TEST

static ric_order dash_to(const ric_world *world, int16_t x, int16_t y)
{
    return (ric_order){.technique = id_in(world, RIC_KIND_TECHNIQUE, "dash"), .square = {x, y}, .at_square = true};
}

START_TEST(a_route_is_the_way_that_is_walked)
{
    ric_world *world = open_yard("units", 0);
    ric_order order = dash_to(world, 5, 0);
    ric_square route[8];
    uint64_t hash = ric_world_hash(world);
    uint32_t walked = 0;

    ck_assert_uint_eq(ric_unit_route(world, 1, &order, route, COUNT_OF(route)), 4);
    ck_assert_uint_eq(ric_world_hash(world), hash);
    ck_assert_int_eq(ric_unit_order(world, 1, &order), RIC_OK);

    ric_step step = ric_world_step(world);

    for (const ric_event *event = step.events; event < step.events + step.event_count; event++) {
        if (event->type == RIC_EVENT_MOVE) {
            ck_assert_mem_eq(&event->at, &route[walked], sizeof event->at);
            walked++;
        }
    }

    ck_assert_uint_eq(walked, 4);
}
END_TEST

START_TEST(a_route_goes_as_far_as_chance_allows)
{
    static const int percents[] = {90, 100};
    ric_world *world = open_yard("units", percents[_i]);
    ric_order order = dash_to(world, 5, 0);

    ck_assert_uint_eq(ric_unit_route(world, 1, &order, NULL, 0), percents[_i] < 100 ? 4 : 1);
}
END_TEST

START_TEST(a_route_keeps_to_its_capacity_and_a_refused_order_has_none)
{
    ric_world *world = open_yard("units", 0);
    ric_order order = dash_to(world, 5, 0);
    ric_order walled_off = dash_to(world, 3, 4);
    ric_square route[2] = {{-1, -1}, {-1, -1}};

    ck_assert_uint_eq(ric_unit_route(world, 1, &order, route, 1), 4);
    ck_assert(route[0].x >= 0 && route[1].x == -1);
    ck_assert_uint_eq(ric_unit_route(world, 1, &walled_off, route, 2), 0);
    ck_assert_uint_eq(ric_unit_route(world, 9, &order, route, 2), 0);
    ck_assert_uint_eq(ric_unit_route(world, 1, NULL, route, 2), 0);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_awaited_are_those_who_may_be_ordered_next, 0, COUNT_OF(waits));
    tcase_add_test(tests, a_route_is_the_way_that_is_walked);
    tcase_add_loop_test(tests, a_route_goes_as_far_as_chance_allows, 0, 2);
    tcase_add_test(tests, a_route_keeps_to_its_capacity_and_a_refused_order_has_none);
}
