/* What each kind of change to the content does to a save of the busy keep. */
#include "game.h"

#include <string.h>

enum {
    HAL = 1,
    JEM = 3,
    KIT = 4
};

static ric_world *patched(const ric_pack *pack)
{
    return loaded_world(pack, save_of(busy_keep(KEEP)));
}

static ric_id part_of_hal(ric_world *world, const char *part)
{
    ric_id found = ric_find_part(ric_world_describe(world).pack, ric_unit_fighter(world, HAL)->body, part);
    ck_assert_uint_ne(found, 0);

    return found;
}

static uint32_t wound_of_hal(ric_world *world, const char *part)
{
    return ric_wound_of_part(ric_unit_fighter(world, HAL), part_of_hal(world, part));
}

static ric_part_state state_of_hal(ric_world *world, const char *part)
{
    return ric_state_of_part(ric_unit_fighter(world, HAL), part_of_hal(world, part));
}

/* With the yard made the whole map, the next unit to arrive enters it. */
static int firings(ric_world *world, const char *trigger)
{
    const ric_pack *pack = ric_world_describe(world).pack;
    ck_assert_int_eq(ric_world_set_area(world, id_of(pack, RIC_KIND_AREA, "yard"), (ric_rect){{0, 0}, {9, 5}}), RIC_OK);

    return count_until(world, 13, RIC_EVENT_TRIGGER, id_of(pack, RIC_KIND_TRIGGER, trigger));
}

START_TEST(a_part_and_a_trigger_added_in_front_leave_the_wound_and_the_latch_where_they_were)
{
    const ric_pack *pack =
        KEEP_WITH("hand:  {parent", "antler: {parent: trunk}\n      hand:  {parent",
                  "      hail:", "      alarm: {on_enter: yard, effects: [{say: Hey.}]}\n      hail:");
    ric_world *world = patched(pack);

    ck_assert_uint_ne(part_of_hal(world, "shin"), part_of_hal(patched(KEEP), "shin"));
    ck_assert_uint_eq(id_of(pack, RIC_KIND_TRIGGER, "keep/alarm"), id_of(KEEP, RIC_KIND_TRIGGER, "keep/hail"));

    ck_assert_uint_eq(wound_of_hal(world, "shin"), 7);
    ck_assert_uint_eq(wound_of_hal(world, "antler"), 0);
    ck_assert_int_eq(state_of_hal(world, "antler"), RIC_PART_SOUND);
    ck_assert_int_eq(state_of_hal(world, "hand"), RIC_PART_MISSING);
    ck_assert_int_eq(firings(world, "keep/hail"), 0);
    ck_assert_int_eq(firings(patched(pack), "keep/alarm"), 1);
}
END_TEST

/* Every id moves, so the save that the new pack writes is right only if each was mapped. */
START_TEST(a_definition_of_every_kind_added_in_front_changes_nothing)
{
    /* A chance draws on its place in the pack, so the two would roll differently. */
    const ric_pack *old_pack = KEEP_WITH("chance: 20%", "beat: 20");
    const ric_pack *pack = KEEP_WITH(
        "chance: 20%", "beat: 20", "\nbodies:\n", "\nbodies:\n  aa: {parts: {blob: {}}}\n", "\nstances:\n",
        "\nstances:\n  aa: {extends: upright}\n", "\nweapons:\n", "\nweapons:\n  aa: {extends: knife}\n", "\narmor:\n",
        "\narmor:\n  aa: {extends: vest}\n", "\nstates:\n", "\nstates:\n  aa: {}\n", "\nstatuses:\n",
        "\nstatuses:\n  aa: {}\n", "\nterrain:\n", "\nterrain:\n  aa: {glyph: a}\n", "\ntechniques:\n",
        "\ntechniques:\n  aa: {extends: shout}\n", "\nbehaviors:\n", "\nbehaviors:\n  aa: {extends: brawl}\n",
        "\ncreatures:\n", "\ncreatures:\n  aa: {extends: guard, team: aa, attributes: {aa: 1}}\n", "\nscenes:\n",
        "\nscenes:\n  ab: {areas: {aa: {}}, counters: {aa: 1}, units: {aa: {creature: aa, at: [0, 0]}}}\n");
    ric_world *steady = busy_keep(old_pack);
    ric_world *moved = loaded_world(pack, save_of(steady));

    count_until(moved, 30, RIC_EVENT_NONE, 0);
    count_until(steady, 30, RIC_EVENT_NONE, 0);

    /* The trip through the same two packs gives both the same room. */
    assert_same_save(save_of(moved), save_of(loaded_world(pack, save_of(steady))));
}
END_TEST

START_TEST(was_follows_renamed_parts_triggers_and_their_owners)
{
    const ric_pack *pack =
        KEEP_WITH("shin", "calf", "capacity: 20", "capacity: 20, was: [shin]", "figure", "person", "    default_stance",
                  "    was: [figure]\n    default_stance", "hail: {", "challenge: {was: [hail], ", "bell: {",
                  "gong: {was: [bell], ", "  keep:\n", "  castle:\n    was: [keep]\n", "cleaver: {",
                  "axe: {was: [cleaver], ", "thief", "rogue", "rogue: {", "rogue: {was: [thief], ");
    ric_world *world = patched(pack);

    ck_assert_uint_eq(wound_of_hal(world, "calf"), 7);
    ck_assert_uint_eq(ric_unit_fighter(world, HAL)->weapon, id_of(pack, RIC_KIND_WEAPON, "axe"));
    ck_assert_uint_eq(ric_unit_describe(world, JEM).creature, id_of(pack, RIC_KIND_CREATURE, "rogue"));
    ck_assert_int_eq(firings(world, "castle/challenge"), 0);
    ck_assert_int_eq(ric_world_counter(world, id_of(pack, RIC_KIND_COUNTER, "bells")), 1);
}
END_TEST

START_TEST(a_timer_runs_its_triggers_new_effects_at_the_old_time)
{
    const ric_pack *pack = KEEP_WITH("after: 11, effects: [{add_counter: bells, by: 1}",
                                     "after: 30, effects: [{say: Dong.}, {add_counter: bells, by: 40}");
    ric_world *world = patched(pack);

    count_until(world, 12, RIC_EVENT_NONE, 0);
    ck_assert_int_eq(ric_world_counter(world, id_of(pack, RIC_KIND_COUNTER, "bells")), 40);
}
END_TEST

START_TEST(a_spent_trigger_that_is_made_repeatable_fires_again)
{
    ck_assert_int_gt(firings(patched(KEEP_WITH("hail: {", "hail: {repeatable: true, ")), "keep/hail"), 0);
}
END_TEST

START_TEST(wounds_are_judged_by_the_new_body)
{
    ric_world *world = patched(
        KEEP_WITH("capacity: 20", "capacity: 5", "thumb: {parent", "nail: {parent: hand}\n      thumb: {parent"));

    ck_assert_int_eq(state_of_hal(world, "shin"), RIC_PART_DISABLED);
    ck_assert_int_eq(state_of_hal(world, "nail"), RIC_PART_MISSING);
}
END_TEST

START_TEST(units_keep_their_numbers_and_a_new_one_joins_after_them)
{
    const ric_pack *pack = KEEP_WITH("      hal:", "      abe: {creature: guard, at: [2, 2]}\n      hal:");
    ric_world *world = patched(pack);
    ric_unit_info abe = ric_unit_describe(world, 5);

    ck_assert_uint_eq(ric_world_find_unit(world, id_of(pack, RIC_KIND_UNIT_NAME, "hal")), HAL);
    ck_assert_uint_eq(ric_world_find_unit(world, id_of(pack, RIC_KIND_UNIT_NAME, "ivo")), 0);
    ck_assert_uint_eq(ric_world_describe(world).last_unit, 5);
    ck_assert_uint_eq(abe.name, id_of(pack, RIC_KIND_UNIT_NAME, "abe"));
    ck_assert(abe.on_stage && abe.facing != RIC_DIRECTION_NONE);

    /* A unit that comes back as new is made from the placement of its name, not of its number. */
    ric_unit_set_state(world, JEM, id_of(pack, RIC_KIND_STATE, "slain"));
    ck_assert_int_eq(count_until(world, 11, RIC_EVENT_SPAWN, id_of(pack, RIC_KIND_CREATURE, "thief")), 1);
    ck_assert_uint_eq(ric_unit_describe(world, JEM).name, id_of(pack, RIC_KIND_UNIT_NAME, "jem"));
}
END_TEST

START_TEST(a_new_map_and_new_areas_take_effect_under_what_play_changed)
{
    const ric_pack *pack = KEEP_WITH("      #...#....#\n", "      #......#.#\n      #........#\n", "from: [3, 1]",
                                     "from: [2, 1]", "cellar: {from: [8, 4]", "cellar: {from: [1, 1]");
    ric_world *world = patched(pack);
    ric_rect area;

    ck_assert_uint_eq(ric_world_describe(world).grid.height, 7);
    ck_assert_uint_eq(ric_world_terrain(world, (ric_square){7, 2}), id_of(pack, RIC_KIND_TERRAIN, "masonry"));
    ck_assert_uint_eq(ric_world_terrain(world, (ric_square){8, 4}), id_of(pack, RIC_KIND_TERRAIN, "coals"));
    ck_assert_uint_eq(ric_world_terrain(world, (ric_square){0, 2}), 0);
    ck_assert(ric_world_area(world, id_of(pack, RIC_KIND_AREA, "yard"), &area) && area.from.x == 2);
    ck_assert(ric_world_area(world, id_of(pack, RIC_KIND_AREA, "cellar"), &area) && area.from.x == 7);
}
END_TEST

START_TEST(units_are_put_out_of_new_walls_and_onto_a_smaller_map)
{
    const ric_pack *pack =
        KEEP_WITH("#........#", "#.##", "#...#....#", "#.##", "##########", "####", "[3, 1]", "[1, 1]", "[6, 4]",
                  "[1, 2]", "[8, 4]", "[1, 4]", "[8, 1]", "[1, 2]", "[8, 3]", "[1, 3]");
    ric_world *world = patched(pack);

    for (ric_unit unit = HAL; unit <= (ric_unit)JEM; unit += 2) {
        ck_assert(ric_unit_describe(world, unit).on_stage);
        ck_assert_int_le(ric_unit_describe(world, unit).at.x, 1);
        ck_assert_uint_eq(ric_world_unit_at(world, ric_unit_describe(world, unit).at), unit);
    }

    count_until(world, 60, RIC_EVENT_NONE, 0);
}
END_TEST

START_TEST(the_games_own_map_is_not_patched)
{
    ric_save save = save_of(start_world(KEEP, (ric_world_desc){.scene = 1, .width = 10, .height = 6}));
    ric_world *world = loaded_world(KEEP_WITH("#...#....#", "#...##...#"), save);

    ck_assert_uint_eq(ric_world_terrain(world, (ric_square){5, 2}), 0);
}
END_TEST

START_TEST(a_creatures_new_techniques_and_attributes_reach_its_units)
{
    const ric_pack *pack = KEEP_WITH("{nerve: 3}", "{nerve: 4, wit: 2}", "[pace, chop, shout]",
                                     "[pace, chop, shout, yell]", "  shout:", "  yell: {extends: shout}\n  shout:");
    ric_world *world = patched(pack);
    ric_order yell = {.technique = id_of(pack, RIC_KIND_TECHNIQUE, "yell")};
    ric_order shout = {.technique = id_of(pack, RIC_KIND_TECHNIQUE, "shout")};

    ck_assert_int_eq(ric_unit_attribute(world, HAL, id_of(pack, RIC_KIND_ATTRIBUTE, "wit")), 2);
    ck_assert_int_eq(ric_unit_attribute(world, HAL, id_of(pack, RIC_KIND_ATTRIBUTE, "nerve")), -9);
    ck_assert_int_eq(ric_unit_check(world, HAL, &yell), RIC_OK);
    ck_assert_int_eq(ric_unit_check(world, HAL, &shout), RIC_ERROR_NOT_KNOWN);
}
END_TEST

START_TEST(the_world_grows_to_hold_new_statuses)
{
    const ric_pack *pack = KEEP_WITH("\nstatuses:\n", "\nstatuses:\n  wet: {}\n");
    ric_world *world = patched(pack);

    count_until(world, 5, RIC_EVENT_NONE, 0);
    for (ric_id status = 1; status <= 3; status++) {
        ric_unit_add_status(world, HAL, status, 0);
    }

    count_until(world, 6, RIC_EVENT_NONE, 0);
    ck_assert_uint_eq(ric_unit_statuses(world, HAL, NULL, 0), 3);
}
END_TEST

/* Each is renamed with no `was`. */
static const struct {
    const char *old_text;
    const char *new_text;
    const char *id;
    ric_kind kind;
    bool needed;
} losses[] = {
    {"shin", "calf", "shin", RIC_KIND_PART_TAG, false},
    {"hail", "challenge", "keep/hail", RIC_KIND_TRIGGER, false},
    {"bell:", "gong:", "keep/bell", RIC_KIND_TRIGGER, false},
    {"tolling", "pealing", "keep/tolling", RIC_KIND_TRIGGER, false},
    {"ivo", "ivor", "ivo", RIC_KIND_UNIT_NAME, false},
    {"shout", "yell", "shout", RIC_KIND_TECHNIQUE, false},
    {"cleaver", "axe", "cleaver", RIC_KIND_WEAPON, false},
    {"cloak", "cape", "cloak", RIC_KIND_ARMOR, false},
    {"upright", "erect", "upright", RIC_KIND_STANCE, false},
    {"pace", "stride", "pace", RIC_KIND_TECHNIQUE, false},
    {"cursed", "hexed", "cursed", RIC_KIND_STATUS, false},
    {"coals", "embers", "coals", RIC_KIND_TERRAIN, false},
    {"patrol", "rounds", "patrol", RIC_KIND_BEHAVIOR, false},
    {"cellar", "vault", "cellar", RIC_KIND_AREA, false},
    {"score", "tally", "score", RIC_KIND_COUNTER, false},
    {"nerve", "pluck", "nerve", RIC_KIND_ATTRIBUTE, false},
    {"jem", "jim", "jem", RIC_KIND_UNIT_NAME, false},
    {"  keep:", "  castle:", "keep", RIC_KIND_SCENE, true},
    {"thief", "rogue", "thief", RIC_KIND_CREATURE, true},
    {"figure", "person", "figure", RIC_KIND_BODY, true},
    {"fit", "hale", "fit", RIC_KIND_STATE, true},
    {"gang", "mob", "gang", RIC_KIND_TEAM, true},
};

START_TEST(a_missing_id_is_named_and_the_world_is_left_as_it_was)
{
    const ric_pack *old_pack = KEEP;
    const ric_pack *pack = KEEP_WITH(losses[_i].old_text, losses[_i].new_text);
    ric_save save = save_of(busy_keep(old_pack));
    ric_world_desc desc = {.scene = 1, .extra_units = 9};
    ric_save memory = {.bytes = start_world(pack, desc), .length = ric_world_size(pack, &desc)};
    ric_world *world = (ric_world *)copy_of(memory);
    ric_load_report report;

    ck_assert_int_eq(ric_world_load(pack, world, memory.length, &save, &report), RIC_ERROR_MISSING_ID);
    ck_assert_str_eq(report.id, losses[_i].id);
    ck_assert_int_eq(report.kind, losses[_i].kind);
    ck_assert(memcmp(world, memory.bytes, memory.length) == 0);

    uint64_t stable_id = report.kind == RIC_KIND_PART_TAG
                             ? ric_part(old_pack, 1, ric_find_part(old_pack, 1, report.id)).stable_id
                             : ric_stable_id(old_pack, report.kind, id_of(old_pack, report.kind, report.id));
    ck_assert_uint_eq(report.stable_id, stable_id);

    save.lenient = true;
    ric_error error = ric_world_load(pack, world, memory.length, &save, &report);
    ck_assert_int_eq(error, losses[_i].needed ? RIC_ERROR_MISSING_ID : RIC_OK);
    ck_assert_str_eq(report.id, losses[_i].id);
    ck_assert(losses[_i].needed || report.dropped > 0);
    count_until(world, 60, RIC_EVENT_NONE, 0);
}
END_TEST

/* An area as it was drawn, a counter at its first value, a trigger that has not fired, a unit that the game
   removed, and a part that went with its parent. */
START_TEST(what_the_save_does_not_need_can_go)
{
    const ric_pack *pack = KEEP_WITH("yard", "court", "bells", "chimes", "relief", "rescue",
                                     "      ivo: {creature: guard, at: [1, 4]}\n", "", "thumb", "finger");

    ck_assert_uint_eq(ric_world_describe(patched(pack)).last_unit, KIT);
}
END_TEST

#define GATE(own_keys)                                                                                   \
    compile_pack(NULL, "creatures: {guard: {triggers: {greet: {on_beat: 1, effects: [{say: Halt}]}}}}\n" \
                       "scenes: {gate: {units: {ann: {creature: guard, at: [0, 0]" own_keys "}}}}\n")

START_TEST(a_spent_trigger_stays_spent_when_its_unit_gains_one_of_its_own)
{
    const ric_pack *pack = GATE(", triggers: {wave: {on_beat: 1}}");
    ric_world *world = start_world(GATE(""), (ric_world_desc){.scene = 1});
    ric_id greet = id_of(pack, RIC_KIND_TRIGGER, "gate/ann/greet");

    ck_assert_int_eq(count_until(world, 1, RIC_EVENT_TRIGGER, 1), 1);
    ck_assert_int_eq(count_until(loaded_world(pack, save_of(world)), 3, RIC_EVENT_TRIGGER, greet), 0);
}
END_TEST

void add_tests(TCase *tests)
{
    free_blocks_after(tests);
    tcase_add_test(tests, a_part_and_a_trigger_added_in_front_leave_the_wound_and_the_latch_where_they_were);
    tcase_add_test(tests, a_definition_of_every_kind_added_in_front_changes_nothing);
    tcase_add_test(tests, was_follows_renamed_parts_triggers_and_their_owners);
    tcase_add_test(tests, a_timer_runs_its_triggers_new_effects_at_the_old_time);
    tcase_add_test(tests, a_spent_trigger_that_is_made_repeatable_fires_again);
    tcase_add_test(tests, a_spent_trigger_stays_spent_when_its_unit_gains_one_of_its_own);
    tcase_add_test(tests, wounds_are_judged_by_the_new_body);
    tcase_add_test(tests, units_keep_their_numbers_and_a_new_one_joins_after_them);
    tcase_add_test(tests, a_new_map_and_new_areas_take_effect_under_what_play_changed);
    tcase_add_test(tests, units_are_put_out_of_new_walls_and_onto_a_smaller_map);
    tcase_add_test(tests, the_games_own_map_is_not_patched);
    tcase_add_test(tests, a_creatures_new_techniques_and_attributes_reach_its_units);
    tcase_add_test(tests, the_world_grows_to_hold_new_statuses);
    tcase_add_loop_test(tests, a_missing_id_is_named_and_the_world_is_left_as_it_was, 0, COUNT_OF(losses));
    tcase_add_test(tests, what_the_save_does_not_need_can_go);
}
