/* What a game can ask of a world, and do to it. */
#include "world/invent.h"
#include "world/trace.h"

#include <stdlib.h>

static ric_world *start_room(void)
{
    return start_scene(
        "statuses: {dazed: {beats: 2, can_act: false}}\n"
        "techniques: {hex: {target: {who: {relation: enemy}, range: 4}, effects: [{set_state: feared}]},"
        "  blink: {effects: [{teleport: toward, squares: 2}]}}\n"
        "creatures: {witch: {extends: walker, techniques: [walk, hex, blink]}}\n"
        "scenes: {s: {map: \"..#......\\n.........\", areas: {door: {}}, guests: [hero],"
        "  units: {me: {creature: witch, at: [0, 0], facing: east}, near: {creature: foe, at: [2, 1], facing: east},"
        "    hidden: {creature: foe, at: [4, 0]}, far: {creature: foe, at: [8, 1]}},"
        "  triggers: {greet: {on_enter: door, who: {unit: hero}}}}}");
}

START_TEST(a_refusal_says_why)
{
    ric_world *world = start_room();

    ck_assert_int_eq(order_use(world, "me", "dash", "far"), RIC_ERROR_NOT_KNOWN);
    ck_assert_int_eq(order_use(world, "me", "hex", "me"), RIC_ERROR_WRONG_TARGET);
    ck_assert_int_eq(order_use(world, "me", "hex", "far"), RIC_ERROR_OUT_OF_RANGE);
    ck_assert_int_eq(order_use(world, "me", "hex", "hidden"), RIC_ERROR_OUT_OF_SIGHT);
    ck_assert_int_eq(order_use(world, "me", "walk", NULL), RIC_ERROR_NO_TARGET);
    ck_assert_int_eq(ric_unit_order(world, 9, &(ric_order){0}), RIC_ERROR_BAD_UNIT);
    ck_assert_int_eq(ric_unit_order(world, 1, &(ric_order){.technique = 99}), RIC_ERROR_BAD_ID);
    ck_assert_int_eq(ric_unit_order(world, 1, &(ric_order){.at_square = true, .square = {9, 0}}), RIC_ERROR_BAD_SQUARE);
    ck_assert_int_eq(order_use(world, "me", "hex", "near"), RIC_OK);
}
END_TEST

START_TEST(only_a_target_that_the_game_left_open_is_picked_again)
{
    static const char *const targets[] = {NULL, "a"};
    static const char *const events[] = {"2 technique me hex b", "2 fail me hex"};
    ric_world *world =
        start_scene("techniques: {hex: {beats: 2, target: {who: {relation: enemy}}}}\n"
                    "creatures: {witch: {extends: post, techniques: [hex]}}\n"
                    "scenes: {s: {units: {me: {creature: witch, at: [0, 0]}, a: {creature: foe, at: [1, 0]},"
                    "  b: {creature: foe, at: [2, 0]}}}}");

    ck_assert_int_eq(order_use(world, "me", "hex", targets[_i]), RIC_OK);
    play_to(world, 1, "");
    ck_assert_int_eq(ric_world_remove_unit(world, unit_in(world, "a")), RIC_OK);
    ck_assert_str_eq(play_to(world, 2, "technique fail"), events[_i]);
}
END_TEST

START_TEST(healing_restores_a_disabled_part_but_not_a_severed_one)
{
    ric_world *world =
        start_scene("bodies: {crab: {parts: {shell: {}, claw: {parent: shell, count: 2, capacity: 10}}}}\n"
                    "stances: {low: {body: crab, exposures: {shell: 1}}}\n"
                    "creatures: {crab: {extends: post, body: crab, stance: low}}\n"
                    "scenes: {s: {units: {me: {creature: crab, at: [0, 0]}},"
                    "  triggers: {t: {when: {beat: 1}, effects: [{heal_wounds: 4, who: {unit: me}}]}}}}");
    const ric_pack *pack = ric_world_describe(world).pack;
    ric_fighter *crab = ric_unit_fighter(world, 1);

    ric_set_wound(pack, crab, 1, 3);
    ric_set_wound(pack, crab, 2, 12);
    ric_sever(pack, crab, 3);
    play_to(world, 1, "");

    ck_assert_uint_eq(ric_wound_of_part(crab, 1), 0);
    ck_assert_uint_eq(ric_wound_of_part(crab, 2), 8);
    ck_assert_int_eq(ric_state_of_part(crab, 2), RIC_PART_SOUND);
    ck_assert_int_eq(ric_state_of_part(crab, 3), RIC_PART_MISSING);
}
END_TEST

/* The three bits of `_i`: whether the grip or the stance is bad, a hand is lost, and the blow is already begun. */
START_TEST(a_bad_id_written_into_a_fighter_strikes_no_blow)
{
    ric_world *world = start_scene(
        "bodies: {ape: {parts: {trunk: {}, hand: {parent: trunk, paired: true, limb: hand}}}}\n"
        "stances: {low: {body: ape, exposures: {trunk: 1, hand: 1}}}\ngrips: {fist: {hands: 1}}\n"
        "damage_types: {blunt: {}}\nweapons: {rock: {damage: {type: blunt, min: 1, max: 1}, reach: 1, grip: fist}}\n"
        "techniques: {bash: {beats: 2, attack: {}}}\nbehaviors: {fight: {steps: [bash]}}\n"
        "creatures: {ape: {extends: post, body: ape, stance: low, weapon: rock, techniques: [bash], behavior: fight}}\n"
        "scenes: {s: {units: {me: {creature: ape, at: [0, 0]}, it: {creature: ape, team: blue, at: [1, 0]}}}}");
    const ric_pack *pack = ric_world_describe(world).pack;

    play_to(world, (_i & 4) != 0, "");

    for (ric_unit unit = 1; unit <= 2; unit++) {
        ric_fighter *ape = ric_unit_fighter(world, unit);

        if (_i & 2) {
            ck_assert_int_eq(ric_sever(pack, ape, ric_find_part(pack, ape->body, "left_hand")), RIC_OK);
        }

        *(_i & 1 ? &ape->grip : &ape->stance) = UINT16_MAX;
    }

    ck_assert_str_eq(play_to(world, 4, "strike"), "");
}
END_TEST

START_TEST(the_game_brings_its_own_units_to_the_next_scene)
{
    ric_world *first = start_scene("creatures: {hero: {extends: post, health: 9}}\nscenes: {s: {}}");
    ric_world *second = new_world(ric_world_describe(first).pack, (ric_world_desc){.extra_units = 1});
    ric_unit_desc desc = {.creature = id_in(first, RIC_KIND_CREATURE, "hero"), .key = 77};

    ck_assert_int_eq(ric_world_add_unit(first, &desc, NULL), RIC_OK);
    ck_assert_int_eq(ric_world_add_unit(first, &desc, NULL), RIC_OK);
    ric_set_health(ric_unit_fighter(first, 1), 0);
    ric_set_health(ric_unit_fighter(first, 2), 4);
    play_to(first, 1, "");

    desc = (ric_unit_desc){.creature = desc.creature, .previous = first, .forerunner = 3};
    ck_assert_int_eq(ric_world_add_unit(second, &desc, NULL), RIC_ERROR_BAD_UNIT);
    desc.forerunner = 1;
    ck_assert_int_eq(ric_world_add_unit(second, &desc, NULL), RIC_ERROR_OFFSTAGE);
    desc.forerunner = 2;
    ck_assert_int_eq(ric_world_add_unit(second, &desc, NULL), RIC_OK);
    ck_assert_int_eq(ric_unit_fighter(second, ric_world_find_key(second, 77))->health, 4);
}
END_TEST

START_TEST(a_menu_can_be_built)
{
    ric_world *world = start_room();
    ric_option options[3];
    ric_unit targets[4];
    ric_proximity others[3];

    ck_assert_uint_eq(ric_unit_options(world, 1, options, 3), 3);
    ck_assert(options[0].aim == RIC_AIM_ANYWHERE && options[0].refusal == RIC_OK);
    ck_assert(options[1].aim == RIC_AIM_UNIT && options[1].refusal == RIC_OK && options[1].beats == 1);

    ck_assert_uint_eq(ric_unit_targets(world, 1, id_in(world, RIC_KIND_TECHNIQUE, "hex"), targets, 4), 1);
    ck_assert_uint_eq(targets[0], unit_in(world, "near"));
    ck_assert_uint_eq(ric_unit_destinations(world, 1, id_in(world, RIC_KIND_TECHNIQUE, "walk"), NULL, 0), 3);
    ck_assert_uint_eq(ric_unit_destinations(world, 1, id_in(world, RIC_KIND_TECHNIQUE, "blink"), NULL, 0), 3);

    ck_assert_uint_eq(ric_unit_proximity(world, 1, others, 3), 3);
    ck_assert(others[0].enemy && others[0].in_sight && others[0].distance == 2);
    ck_assert(others[0].arc == RIC_ARC_FRONT && others[0].exposes == RIC_ARC_BACKSTAB && !others[1].in_sight);
}
END_TEST

START_TEST(a_beat_waits_for_a_controlled_unit)
{
    ric_world *world = start_room();
    ric_unit_set_controlled(world, 1, true);

    ck_assert_str_eq(play_to(world, 5, "begin"), "");
    ck_assert(last_step().status == RIC_STEP_ORDER && last_step().unit == 1 && last_step().beat == 1);
    ck_assert_int_eq(ric_world_step(world).status, RIC_STEP_ORDER);

    ck_assert_int_eq(order_use(world, "me", "hex", "near"), RIC_OK);
    ck_assert_int_eq(ric_unit_set_state(world, unit_in(world, "near"), id_in(world, RIC_KIND_STATE, "dead")), RIC_OK);
    ck_assert_str_eq(play_to(world, 5, "remove refuse"), "1 remove near; 1 refuse me hex");
    ck_assert_int_eq(ric_unit_set_state(world, unit_in(world, "near"), 1), RIC_ERROR_OFFSTAGE);

    ck_assert_int_eq(order_use(world, "me", "walk", "far"), RIC_OK);
    ck_assert_str_eq(play_to(world, 5, "move"), "1 move me 1,1");
    ck_assert_uint_eq(last_step().beat, 2);
}
END_TEST

START_TEST(units_come_and_go_in_the_middle_of_a_fight)
{
    ric_world *world = start_room();
    ric_unit_desc desc = {.creature = id_in(world, RIC_KIND_CREATURE, "post"), .at = {8, 1}, .key = 77};
    ric_unit unit;
    desc.name = id_in(world, RIC_KIND_UNIT_NAME, "hero");
    play_to(world, 2, "");

    ck_assert_int_eq(ric_world_set_area(world, id_in(world, RIC_KIND_AREA, "door"), (ric_rect){{7, 0}, {8, 1}}),
                     RIC_OK);
    ck_assert_int_eq(ric_world_add_unit(world, &desc, &unit), RIC_OK);
    ck_assert_int_eq(ric_world_add_unit(world, &desc, NULL), RIC_ERROR_BAD_ARGUMENT);
    ck_assert_str_eq(play_to(world, 2, "spawn trigger"), "2 spawn hero 8,0; 2 trigger hero greet");
    ck_assert_int_eq(last_step().status, RIC_STEP_SETTLED);
    ck_assert_uint_eq(ric_world_find_key(world, 77), unit);

    ck_assert_int_eq(ric_world_remove_unit(world, unit), RIC_OK);
    ck_assert_str_eq(play_to(world, 2, "remove"), "2 remove hero");
    ck_assert_uint_eq(ric_world_unit_at(world, (ric_square){8, 0}), 0);

    desc.name = 0;
    ck_assert_int_eq(ric_world_add_unit(world, &desc, NULL), RIC_OK);
    ck_assert_int_eq(ric_world_add_unit(world, &desc, NULL), RIC_OK);
    ck_assert_int_eq(ric_world_add_unit(world, &desc, NULL), RIC_ERROR_NO_ROOM);
}
END_TEST

START_TEST(a_trap_applies_a_technique_from_its_square)
{
    ric_world *world = start_room();
    ric_order trap = {.technique = id_in(world, RIC_KIND_TECHNIQUE, "hex"), .square = {7, 0}, .at_square = true};

    ck_assert_int_eq(ric_world_use(world, 0, &trap), RIC_OK);
    ck_assert_str_eq(play_to(world, 0, "state"), "0 state far feared");
}
END_TEST

START_TEST(a_paused_beat_refuses_changes)
{
    const ric_pack *pack = ric_world_describe(start_room()).pack;
    ric_world *world = new_world(pack, (ric_world_desc){.scene = 1, .max_events = 1});

    ck_assert_int_eq(ric_world_step(world).status, RIC_STEP_MORE);
    ck_assert_int_eq(order_use(world, "me", "hex", "near"), RIC_ERROR_BUSY);
    ck_assert_int_eq(ric_world_remove_unit(world, 1), RIC_ERROR_BUSY);
}
END_TEST

START_TEST(a_bad_description_is_refused)
{
    const ric_pack *pack = ric_world_describe(start_room()).pack;
    ric_world_desc desc = {.scene = 1, .width = 3, .height = 1};
    size_t size = ric_world_size(pack, &desc);
    ric_world *world = malloc(size);

    ck_assert_int_eq(ric_world_init(pack, world, size - 1, &desc), RIC_ERROR_NO_ROOM);
    ck_assert_int_eq(ric_world_init(pack, world, size, &desc), RIC_ERROR_BAD_SQUARE);
    ck_assert_uint_eq(ric_world_size(pack, &(ric_world_desc){.scene = 2}), 0);
    ck_assert_uint_eq(ric_world_size(pack, &(ric_world_desc){.width = 1025, .height = 1}), 0);
    ck_assert_uint_eq(ric_world_size(pack, &(ric_world_desc){.extra_units = 4097}), 0);
    ck_assert_uint_gt(ric_world_size(pack, &(ric_world_desc){.width = 1024, .height = 1024, .extra_units = 4096}), 0);
    free(world);
}
END_TEST

static uint32_t constant_named(const compiler *c, const char *name)
{
    size_t index = 0;
    while (strcmp(c->builder->constants.items[index].name, name) != 0) {
        ck_assert_uint_lt(++index, c->builder->constants.count);
    }

    return c->builder->constants.items[index].number;
}

/* Or a flight would break ties by what the map once had, and so differ after a load or a forecast. */
START_TEST(costs_go_with_the_last_costly_square)
{
    ric_world *world = start_scene("terrain: {bog: {glyph: b, cost: 2, avoid: 1}}\nscenes: {s: {size: [3, 3]}}");
    ric_square square = {1, 1};

    ck_assert_int_eq(ric_world_set_terrain(world, square, id_in(world, RIC_KIND_TERRAIN, "bog")), RIC_OK);
    ck_assert_ptr_nonnull(ric_world_describe(world).grid.costs);
    ck_assert_ptr_nonnull(ric_world_describe(world).grid.avoid);

    ck_assert_int_eq(ric_world_set_terrain(world, square, id_in(world, RIC_KIND_TERRAIN, "floor")), RIC_OK);
    ck_assert_ptr_null(ric_world_describe(world).grid.costs);
    ck_assert_ptr_null(ric_world_describe(world).grid.avoid);
}
END_TEST

START_TEST(the_generated_sizes_are_enough)
{
    compiler *c = try_compiling("tests/world/cases/rescue.yaml", NULL);
    size_t scene = constant_named(c, "WORLD_SIZE");
    size_t more = 99 * constant_named(c, "WORLD_SIZE_PER_UNIT") + 77 * 33 * constant_named(c, "WORLD_SIZE_PER_SQUARE");
    ric_world_desc larger = {.scene = 1, .width = 77, .height = 33, .extra_units = 99};

    ck_assert_uint_ge(scene, ric_world_size(&c->pack, &(ric_world_desc){.scene = 1}));
    ck_assert_uint_ge(scene + more, ric_world_size(&c->pack, &larger));
    ck_assert_uint_lt(scene + more, ric_world_size(&c->pack, &larger) * 11 / 10);
}
END_TEST

static void check_sizes_of_scene(const compiler *c, ric_id scene)
{
    static const uint16_t extras[] = {0, 1, 2, 7, 64, 1000};
    static const uint16_t sides[] = {0, 1, 3, 52, 1024};

    for (int i = 0; i < COUNT_OF(extras) * COUNT_OF(sides); i++) {
        uint16_t side = sides[i % COUNT_OF(sides)];
        ric_world_desc desc = {
            .scene = scene, .width = side, .height = side, .extra_units = extras[i / COUNT_OF(sides)]};
        size_t promised = constant_named(c, "WORLD_SIZE") +
                          (size_t)desc.extra_units * constant_named(c, "WORLD_SIZE_PER_UNIT") +
                          (size_t)side * side * constant_named(c, "WORLD_SIZE_PER_SQUARE");
        size_t needed = ric_world_size(&c->pack, &desc);

        ck_assert_msg(needed <= promised && (needed > 0 || side > 0), "%s, %u more units, side %u: %zu of %zu",
                      ric_id_text(&c->pack, RIC_KIND_SCENE, scene), desc.extra_units, side, needed, promised);
    }
}

static void check_sizes_of_scenes(const compiler *c)
{
    ck_assert_uint_gt(ric_count(&c->pack, RIC_KIND_SCENE), 0);

    for (ric_id scene = 1; scene <= ric_count(&c->pack, RIC_KIND_SCENE); scene++) {
        check_sizes_of_scene(c, scene);
    }
}

START_TEST(the_generated_sizes_hold_every_scene_with_any_extras)
{
    check_sizes_of_scenes(try_compiling("content", NULL));

    for (int seed = first_recipe(); seed <= last_recipe(30); seed++) {
        free(invent_world((recipe){.seed = seed, .without = "", .padded = true}));
        check_sizes_of_scenes(try_compiling("tests/world/invented.yaml", invented_text()));
        free_compiled_content();
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_generated_sizes_hold_every_scene_with_any_extras);
    tcase_add_test(tests, a_refusal_says_why);
    tcase_add_loop_test(tests, only_a_target_that_the_game_left_open_is_picked_again, 0, 2);
    tcase_add_test(tests, healing_restores_a_disabled_part_but_not_a_severed_one);
    tcase_add_loop_test(tests, a_bad_id_written_into_a_fighter_strikes_no_blow, 0, 8);
    tcase_add_test(tests, the_game_brings_its_own_units_to_the_next_scene);
    tcase_add_test(tests, a_menu_can_be_built);
    tcase_add_test(tests, a_beat_waits_for_a_controlled_unit);
    tcase_add_test(tests, units_come_and_go_in_the_middle_of_a_fight);
    tcase_add_test(tests, a_trap_applies_a_technique_from_its_square);
    tcase_add_test(tests, a_paused_beat_refuses_changes);
    tcase_add_test(tests, costs_go_with_the_last_costly_square);
    tcase_add_test(tests, the_generated_sizes_are_enough);
    tcase_add_test(tests, a_bad_description_is_refused);
}
