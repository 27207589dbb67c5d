/* What a game can ask of a pack. */
#include "support/content.h"
#include "support/suite.h"

#include <string.h>
#include <xxhash.h>

static const char crabs[] = "bodies:\n"
                            "  crab:\n"
                            "    name: Crâbe\n"
                            "    was: [lobster]\n"
                            "    data: {gold: -1.5, code: '007', swims: yes, cry: Click}\n"
                            "    parts:\n"
                            "      shell: {vital: true, capacity: 30}\n"
                            "      claw: {parent: shell, side: left, limb: hand, name: Great claw, data: {loot: 3}}\n"
                            "      leg: {parent: shell, paired: true, count: 3, was: [limb]}\n"
                            "      toe: {parent: leg, count: 2}\n"
                            "  king_crab: {extends: crab, parts: {crown: {parent: shell}, toe: null}}\n"
                            "  red_crab: {extends: crab}\n"
                            "  pattern: {abstract: true, parts: {blob: {}}}\n"
                            "  slime: {extends: pattern}\n"
                            "stances:\n"
                            "  scuttle: {body: crab, exposures: {shell: 1, toe: 1}}\n"
                            "  reign: {body: king_crab, exposures: {crown: 1}}\n"
                            "  spread: {body: pattern, exposures: {blob: 1}}\n";

static uint64_t hash_of(const char *path)
{
    return XXH64(path, strlen(path), 0);
}

START_TEST(ids_are_found_both_ways)
{
    const ric_pack *pack = compile_pack("content", NULL);

    for (int of = 1; of < RIC_KIND_COUNT; of++) {
        for (ric_id id = 1; id <= ric_count(pack, (ric_kind)of); id++) {
            uint64_t stable_id = ric_stable_id(pack, (ric_kind)of, id);

            ck_assert_int_eq(ric_find(pack, (ric_kind)of, ric_id_text(pack, (ric_kind)of, id)), id);
            ck_assert_int_eq(ric_find_stable(pack, (ric_kind)of, stable_id), of != RIC_KIND_PART_TAG ? id : 0);
        }
    }

    ck_assert_int_gt(ric_count(pack, RIC_KIND_TECHNIQUE), 10);
}
END_TEST

START_TEST(stable_ids_are_hashes_and_follow_renames)
{
    const ric_pack *pack = compile_pack(NULL, crabs);
    ric_id crab = id_of(pack, RIC_KIND_BODY, "crab");
    ric_id leg = ric_find_part(pack, crab, "right_leg_2");

    ck_assert(ric_stable_id(pack, RIC_KIND_BODY, crab) == hash_of("bodies/crab"));
    ck_assert_int_eq(ric_find_stable(pack, RIC_KIND_BODY, hash_of("bodies/lobster")), crab);
    ck_assert_int_eq(ric_find_stable(pack, RIC_KIND_STANCE, hash_of("bodies/crab")), 0);

    ck_assert(ric_part(pack, crab, leg).stable_id == hash_of("parts/crab/right_leg_2"));
    ck_assert_int_eq(ric_find_stable_part(pack, crab, hash_of("parts/crab/right_leg_2")), leg);
    ck_assert_int_eq(ric_find_stable_part(pack, crab, hash_of("parts/lobster/right_limb_2")), leg);
    ck_assert_int_eq(ric_find_stable_part(pack, crab + 1, hash_of("parts/lobster/right_limb_2")), 0);
}
END_TEST

START_TEST(names_and_data_are_kept)
{
    const ric_pack *pack = compile_pack(NULL, crabs);
    ric_id crab = id_of(pack, RIC_KIND_BODY, "crab");

    ck_assert_str_eq(ric_name(pack, RIC_KIND_BODY, crab), "Crâbe");
    ck_assert_str_eq(ric_name(pack, RIC_KIND_STANCE, 1), "reign");
    ck_assert_int_eq(ric_data(pack, RIC_KIND_BODY, crab, "gold").number, -1500000);
    ck_assert_int_eq(ric_data(pack, RIC_KIND_BODY, crab, "swims").number, RIC_ONE);
    ck_assert_str_eq(ric_data(pack, RIC_KIND_BODY, crab, "code").text, "007");
    ck_assert_str_eq(ric_data(pack, RIC_KIND_BODY, crab, "cry").text, "Click");
    ck_assert(!ric_data(pack, RIC_KIND_BODY, crab, "cry").is_number);
    ck_assert(!ric_data(pack, RIC_KIND_BODY, crab, "crya").found);
}
END_TEST

START_TEST(parts_are_described)
{
    const ric_pack *pack = compile_pack(NULL, crabs);
    ric_id crab = id_of(pack, RIC_KIND_BODY, "crab");
    ric_id claw = ric_find_part(pack, crab, "left_claw");
    ric_part_info toe = ric_part(pack, crab, ric_find_part(pack, crab, "right_toe_3_2"));

    ck_assert_int_eq(ric_part_count(pack, crab), 20);
    ck_assert_str_eq(ric_id_text(pack, RIC_KIND_PART_TAG, toe.tag), "toe");
    ck_assert_str_eq(ric_part(pack, crab, toe.parent).id_text, "right_leg_3");
    ck_assert_str_eq(toe.name, "right_toe_3_2");
    ck_assert_int_eq(toe.side, RIC_SIDE_RIGHT);
    ck_assert(ric_part(pack, crab, 1).vital && !toe.vital);
    ck_assert(ric_part(pack, crab, 1).capacity == 30 && toe.capacity == 0);

    ck_assert_str_eq(ric_part(pack, crab, claw).name, "Great claw");
    ck_assert_int_eq(ric_part(pack, crab, claw).limb, RIC_LIMB_HAND);
    ck_assert_int_eq(ric_part_data(pack, crab, claw, "loot").number, 3000000);
    ck_assert(!ric_part_data(pack, crab, 1, "loot").found);
}
END_TEST

static ric_chance chance_of(const ric_pack *pack, const char *body, const char *stance, const char *part)
{
    const ric_attack attack = {0};
    ric_defender defender = {.body = id_of(pack, RIC_KIND_BODY, body), .stance = id_of(pack, RIC_KIND_STANCE, stance)};
    ric_chance chances[32];

    ck_assert(ric_stance_fits(pack, defender.stance, defender.body));
    ck_assert_int_eq(ric_hit_odds(pack, &attack, &defender, chances, 32).error, RIC_OK);
    return chances[ric_find_part(pack, defender.body, part)];
}

START_TEST(a_body_takes_the_stances_of_those_it_extends)
{
    const ric_pack *pack = compile_pack(NULL, crabs);

    ck_assert_uint_eq(chance_of(pack, "red_crab", "scuttle", "shell") / 1000, RIC_CERTAIN / 13 / 1000);
    ck_assert_uint_eq(chance_of(pack, "king_crab", "scuttle", "shell"), RIC_CERTAIN);
    ck_assert_uint_eq(chance_of(pack, "slime", "spread", "blob"), RIC_CERTAIN);
    ck_assert(!ric_stance_fits(pack, id_of(pack, RIC_KIND_STANCE, "reign"), id_of(pack, RIC_KIND_BODY, "crab")));
    ck_assert_int_eq(ric_stance_body(pack, id_of(pack, RIC_KIND_STANCE, "spread")),
                     id_of(pack, RIC_KIND_BODY, "slime"));
    ck_assert_int_eq(ric_find(pack, RIC_KIND_BODY, "pattern"), 0);
}
END_TEST

START_TEST(what_the_pack_lacks_gives_nothing)
{
    const ric_pack *pack = compile_pack(NULL, crabs);
    uint32_t set[1] = {0};

    ck_assert_int_eq(ric_find(pack, (ric_kind)99, "crab"), 0);
    ck_assert_int_eq(ric_find(pack, RIC_KIND_BODY, NULL), 0);
    ck_assert_str_eq(ric_name(pack, RIC_KIND_BODY, 99), "");
    ck_assert(!ric_data(pack, RIC_KIND_BODY, 99, "gold").found);
    ck_assert_str_eq(ric_part(pack, 1, 99).id_text, "");
    ck_assert_int_eq(ric_part_count(pack, 99), 0);
    ck_assert_int_eq(ric_default_stance(pack, 99), 0);
    ck_assert_int_eq(ric_part_set_add(pack, 1, 21, set), RIC_ERROR_BAD_ID);
    ck_assert_str_eq(ric_error_text(RIC_ERROR_BAD_ID), "the pack has no such id");
    ck_assert_str_eq(ric_error_text((ric_error)200), "unknown error");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, ids_are_found_both_ways);
    tcase_add_test(tests, stable_ids_are_hashes_and_follow_renames);
    tcase_add_test(tests, names_and_data_are_kept);
    tcase_add_test(tests, parts_are_described);
    tcase_add_test(tests, a_body_takes_the_stances_of_those_it_extends);
    tcase_add_test(tests, what_the_pack_lacks_gives_nothing);
}
