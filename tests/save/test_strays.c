/* A name that the saved scene has given up, though another scene keeps it. test_edits.c tries these at random; here are
   saves in format 1, counters that are carried from scene to scene, and what a lenient load does. */
#include "game.h"

#include <stdio.h>

static const char annex[] =
    "\nscenes:\n  annex: {counters: {score: 0, bells: 0}, units: {jem: {creature: guard, at: [0, 0]}}}\n";

#define WITH_ANNEX "\nscenes:\n", annex

static ric_load_report report;

static ric_error try_loading(const ric_pack *pack, ric_save save)
{
    ric_error error = ric_world_load(pack, NULL, 0, &save, &report);

    return error == RIC_ERROR_NO_ROOM ? RIC_OK : error;
}

/* The first is the save that 1.0 wrote, and the second is of the same game today. */
static ric_save keep_in_format(int index)
{
    return index == 0 ? read_fixture("keep_1.save") : save_of(busy_keep(KEEP));
}

START_TEST(a_renamed_counter_is_not_reset)
{
    ck_assert_int_eq(try_loading(KEEP_WITH("score", "tally", WITH_ANNEX), keep_in_format(_i)), RIC_ERROR_MISSING_ID);
    ck_assert_str_eq(report.id, "score");
    ck_assert_int_eq(report.kind, RIC_KIND_COUNTER);
}
END_TEST

START_TEST(a_renamed_unit_is_not_doubled)
{
    const ric_pack *pack = KEEP_WITH("jem", "jim", WITH_ANNEX);
    ric_save save = keep_in_format(_i);

    ck_assert_int_eq(try_loading(pack, save), RIC_ERROR_MISSING_ID);
    ck_assert_str_eq(report.id, "jem");

    save.lenient = true;
    ck_assert_int_eq(try_loading(pack, save), RIC_OK);
    ck_assert_uint_eq(report.dropped, 1);
}
END_TEST

START_TEST(a_scene_follows_its_own_was_while_another_keeps_the_name)
{
    const ric_pack *pack = KEEP_WITH("jem", "jim", "jim: {", "jim: {was: jem, ", WITH_ANNEX);
    ric_world *world = loaded_world(pack, keep_in_format(_i));

    ck_assert_uint_ne(ric_world_find_unit(world, id_of(pack, RIC_KIND_UNIT_NAME, "jim")), 0);
    ck_assert_uint_eq(ric_world_find_unit(world, id_of(pack, RIC_KIND_UNIT_NAME, "jem")), 0);
}
END_TEST

START_TEST(counters_teams_and_attributes_follow_was)
{
    const char *form = "%s\ncreatures: {guard: {team: %s, attributes: {%s: 1}}}\n"
                       "scenes: {a: {counters: {%s: 0}, units: {ann: {creature: guard, at: [0, 0]}}}}\n";
    const char *renames =
        "teams: {watch: {was: town}}\nattributes: {nerve: {was: grit}}\ncounters: {coins: {was: gold}}";
    char text[400];

    snprintf(text, sizeof text, form, "", "town", "grit", "gold");
    ric_world *world = start_world(compile_pack(NULL, text), (ric_world_desc){.scene = 1});
    ric_world_set_counter(world, 1, 9);
    ric_unit_set_attribute(world, 1, 1, 7);
    count_until(world, 1, RIC_EVENT_NONE, 0);

    snprintf(text, sizeof text, form, renames, "watch", "nerve", "coins");
    world = loaded_world(compile_pack(NULL, text), save_of(world));
    ck_assert_int_eq(ric_world_counter(world, 1), 9);
    ck_assert_int_eq(ric_unit_attribute(world, 1, 1), 7);
}
END_TEST

START_TEST(a_counter_may_move_from_a_scene_to_a_definition)
{
    ric_world *world =
        start_world(compile_pack(NULL, "scenes: {a: {counters: {gold: 5}}}"), (ric_world_desc){.scene = 1});

    ric_world_set_counter(world, 1, 9);
    world = loaded_world(compile_pack(NULL, "counters: {gold: {}}\nscenes: {a: {}}"), save_of(world));
    ck_assert_int_eq(ric_world_counter(world, 1), 9);
}
END_TEST

START_TEST(a_scene_may_gain_a_counter_and_a_unit)
{
    const ric_pack *pack = KEEP_WITH("bells: 0", "bells: 0, coins: 4",
                                     "      hal:", "      abe: {creature: guard, at: [2, 2]}\n      hal:", WITH_ANNEX);

    ck_assert_int_eq(ric_world_counter(loaded_world(pack, keep_in_format(_i)), id_of(pack, RIC_KIND_COUNTER, "coins")),
                     4);
}
END_TEST

START_TEST(a_counter_at_0_may_go_but_not_come_back_full_in_format_1)
{
    ck_assert_int_eq(try_loading(KEEP_WITH("bells", "chimes"), keep_in_format(0)), RIC_OK);
    ck_assert_int_eq(try_loading(KEEP_WITH("bells: 0", "bells: 3", "bells", "chimes"), keep_in_format(0)),
                     RIC_ERROR_MISSING_ID);
    ck_assert_str_eq(report.id, "bells");
}
END_TEST

#define JOURNEY(first, other)                           \
    compile_pack(NULL, "scenes:\n"                      \
                       "  a: {counters: {" first "}}\n" \
                       "  b: {}\n"                      \
                       "  c: {counters: {" other "}}\n")

START_TEST(a_carried_counter_needs_the_scene_that_it_came_from_to_keep_it)
{
    const ric_pack *pack = JOURNEY("gold: 5", "gold: 1");
    ric_world *first = start_world(pack, (ric_world_desc){.scene = 1});
    ric_save save = save_of(start_world(pack, (ric_world_desc){.scene = 2, .previous = first}));
    const ric_pack *richer = JOURNEY("gold: 5, gems: 2", "gold: 1");

    ck_assert_int_eq(ric_world_counter(loaded_world(richer, save), id_of(richer, RIC_KIND_COUNTER, "gold")), 5);
    ck_assert_int_eq(try_loading(JOURNEY("coins: 5", "gold: 1"), save), RIC_ERROR_MISSING_ID);

    /* A scene that has its own counter cares nothing for another's. */
    ric_world_set_counter(first, 1, 9);
    ck_assert_int_eq(try_loading(JOURNEY("gold: 5", "coins: 1"), save_of(first)), RIC_OK);
}
END_TEST

void add_tests(TCase *tests)
{
    free_blocks_after(tests);
    tcase_add_loop_test(tests, a_renamed_counter_is_not_reset, 0, 2);
    tcase_add_loop_test(tests, a_renamed_unit_is_not_doubled, 0, 2);
    tcase_add_loop_test(tests, a_scene_follows_its_own_was_while_another_keeps_the_name, 0, 2);
    tcase_add_test(tests, counters_teams_and_attributes_follow_was);
    tcase_add_test(tests, a_counter_may_move_from_a_scene_to_a_definition);
    tcase_add_loop_test(tests, a_scene_may_gain_a_counter_and_a_unit, 0, 2);
    tcase_add_test(tests, a_counter_at_0_may_go_but_not_come_back_full_in_format_1);
    tcase_add_test(tests, a_carried_counter_needs_the_scene_that_it_came_from_to_keep_it);
}
