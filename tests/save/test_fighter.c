/* A lone fighter, with no world. */
#include "game.h"

#include <string.h>

static ric_fighter *armed_fighter(const ric_pack *pack)
{
    ric_fighter *fighter = new_block(ric_fighter_size(pack));

    ric_fighter_init(pack, fighter, ric_fighter_size(pack), id_of(pack, RIC_KIND_BODY, "humanoid"));
    fighter->max_health = 200;
    ric_set_health(fighter, 200);
    ric_wield(pack, fighter, id_of(pack, RIC_KIND_WEAPON, "arming_sword"));

    return fighter;
}

START_TEST(a_fighter_comes_back_byte_for_byte_after_every_blow)
{
    const ric_pack *pack = compile_pack("content/core", NULL);
    size_t size = ric_fighter_size(pack);
    ric_fighter *pair[2] = {armed_fighter(pack), armed_fighter(pack)};
    ric_rng rng = ric_rng_seed((uint64_t)_i);
    int harmed = 0;

    for (int i = 0; i < _i; i++) {
        ric_wear(pack, pair[0], (ric_id)(1 + ric_rng_below(&rng, ric_count(pack, RIC_KIND_ARMOR))), (int16_t)(i - 3));
    }

    for (int i = 0; i < 300; i++) {
        ric_fighter *defender = pair[i % 2];
        ric_fighter *attacker = pair[1 - i % 2];
        ric_result result = {0};
        ric_id technique = (ric_id)(1 + ric_rng_below(&rng, ric_count(pack, RIC_KIND_TECHNIQUE)));

        ric_finish_technique(pack, attacker);
        ric_begin_technique(pack, attacker, technique, 0, NULL);
        ric_exchange(pack, attacker, defender, RIC_ANGLE_FRONTAL, &rng, &result);
        harmed += result.harm != RIC_HARM_NONE;

        ric_save save = save_of_fighter(pack, defender);
        ric_fighter *loaded = new_block(size);
        ck_assert_int_eq(ric_fighter_load(pack, loaded, size, &save, NULL), RIC_OK);
        ck_assert(memcmp(loaded, defender, size) == 0);
    }

    ck_assert_int_gt(harmed, 0);
}
END_TEST

START_TEST(a_fighter_outlives_a_patch_and_says_what_room_it_needs)
{
    const ric_pack *old_pack = KEEP;
    const ric_pack *pack = KEEP_WITH("hand:  {parent", "antler: {parent: trunk, count: 9}\n      hand:  {parent");
    ric_save save = save_of_fighter(old_pack, ric_unit_fighter(busy_keep(old_pack), 1));
    ric_load_report report;

    ck_assert_int_eq(
        ric_fighter_load(pack, new_block(ric_fighter_size(old_pack)), ric_fighter_size(old_pack), &save, &report),
        RIC_ERROR_NO_ROOM);

    ric_fighter *fighter = new_block(report.size);
    ck_assert_int_eq(ric_fighter_load(pack, fighter, report.size, &save, NULL), RIC_OK);
    ck_assert_uint_eq(ric_wound_of_part(fighter, ric_find_part(pack, fighter->body, "shin")), 7);

    ric_save before = {.bytes = copy_of((ric_save){.bytes = fighter, .length = report.size}), .length = report.size};
    ck_assert_int_eq(ric_fighter_load(KEEP_WITH("shin", "calf"), fighter, before.length, &save, &report),
                     RIC_ERROR_MISSING_ID);
    ck_assert_str_eq(report.id, "shin");
    ck_assert(memcmp(fighter, before.bytes, before.length) == 0);
}
END_TEST

START_TEST(a_fighter_that_could_not_be_loaded_is_not_saved)
{
    const ric_pack *pack = compile_pack("content/core", NULL);
    ric_fighter *fighter = armed_fighter(pack);
    uint8_t bytes[512];

    fighter->fatigue = -1;
    ck_assert_int_eq(ric_fighter_save(pack, fighter, bytes, sizeof bytes, NULL), RIC_ERROR_BAD_ARGUMENT);

    fighter->fatigue = 0;
    fighter->stance = UINT16_MAX;
    ck_assert_int_eq(ric_fighter_save(pack, fighter, bytes, sizeof bytes, NULL), RIC_ERROR_BAD_ID);
}
END_TEST

START_TEST(neither_sort_of_save_loads_as_the_other)
{
    const ric_pack *pack = KEEP;
    ric_world *world = busy_keep(pack);
    ric_save of_world = save_of(world);
    ric_save of_fighter = save_of_fighter(pack, ric_unit_fighter(world, 1));

    ck_assert_int_eq(ric_fighter_load(pack, NULL, 0, &of_world, NULL), RIC_ERROR_BAD_SAVE);
    ck_assert_int_eq(ric_world_load(pack, NULL, 0, &of_fighter, NULL), RIC_ERROR_BAD_SAVE);
}
END_TEST

void add_tests(TCase *tests)
{
    free_blocks_after(tests);
    tcase_add_loop_test(tests, a_fighter_comes_back_byte_for_byte_after_every_blow, 0, 12);
    tcase_add_test(tests, a_fighter_outlives_a_patch_and_says_what_room_it_needs);
    tcase_add_test(tests, a_fighter_that_could_not_be_loaded_is_not_saved);
    tcase_add_test(tests, neither_sort_of_save_loads_as_the_other);
}
