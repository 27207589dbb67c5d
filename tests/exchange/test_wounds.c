/* Capacity, severing, organs, and what a wounded fighter can still do. */
#include "fighters.h"
#include "support/chance.h"

static ric_part_state state_of(const ric_fighter *fighter, const char *part)
{
    return ric_state_of_part(fighter, part_of(fighter, part));
}

START_TEST(a_part_is_disabled_at_its_capacity_and_takes_the_limb_below)
{
    fighter_memory memory;
    ric_fighter *man = make_fighter(&memory, "humanoid", NULL);
    ric_rng rng = ric_rng_seed(1);
    ric_blow heavy = sure_blow("crush", 11, RIC_ANGLE_FRONTAL);
    ric_blow light = sure_blow("crush", 1, RIC_ANGLE_FRONTAL);

    ck_assert_int_eq(strike_part(&heavy, &memory, "left_knee", &rng).harm, RIC_HARM_WOUNDED);
    ck_assert_uint_eq(man->pace, RIC_ONE);

    ck_assert_int_eq(strike_part(&light, &memory, "left_knee", &rng).harm, RIC_HARM_DISABLED);
    ck_assert_int_eq(state_of(man, "left_toe_1"), RIC_PART_DISABLED);
    ck_assert_int_eq(state_of(man, "left_thigh"), RIC_PART_SOUND);
    ck_assert_uint_eq(man->pace, 625000);
    ck_assert_int_eq(strike_part(&light, &memory, "left_knee", &rng).harm, RIC_HARM_WOUNDED);

    ric_set_wound(rig, man, part_of(man, "left_knee"), 11);
    ck_assert_int_eq(state_of(man, "left_toe_1"), RIC_PART_SOUND);
    ck_assert_uint_eq(man->pace, RIC_ONE);
}
END_TEST

START_TEST(only_a_cut_severs_and_only_what_can_be)
{
    fighter_memory memory;
    ric_fighter *man = make_fighter(&memory, "humanoid", NULL);
    ric_rng rng = ric_rng_seed(2);
    ric_blow cut = sure_blow("cut", 30, RIC_ANGLE_FRONTAL);
    ric_blow stab = sure_blow("pierce", 30, RIC_ANGLE_FRONTAL);

    ck_assert_int_eq(strike_part(&cut, &memory, "left_thigh", &rng).harm, RIC_HARM_DISABLED);
    ck_assert_int_eq(strike_part(&stab, &memory, "left_wrist", &rng).harm, RIC_HARM_DISABLED);
    ck_assert_int_eq(strike_part(&cut, &memory, "left_wrist", &rng).harm, RIC_HARM_SEVERED);
    ck_assert_int_eq(state_of(man, "left_thumb"), RIC_PART_MISSING);

    ric_set_wound(rig, man, part_of(man, "left_wrist"), 0);
    ck_assert_int_eq(state_of(man, "left_wrist"), RIC_PART_MISSING);
    ck_assert_int_eq(ric_regrow(rig, man, part_of(man, "left_hand")), RIC_ERROR_BAD_ARGUMENT);
    ck_assert_int_eq(ric_regrow(rig, man, part_of(man, "left_wrist")), RIC_OK);
    ck_assert_int_eq(state_of(man, "left_thumb"), RIC_PART_SOUND);
    ck_assert(!man->maimed);
}
END_TEST

START_TEST(pace_falls_with_each_leg_and_not_with_a_toe)
{
    fighter_memory memory;
    ric_fighter *spider = make_fighter(&memory, "spider", NULL);

    ric_sever(rig, spider, part_of(spider, "left_claw_1"));
    ck_assert_uint_eq(spider->pace, RIC_ONE);

    ric_sever(rig, spider, part_of(spider, "left_leg_1"));
    ric_sever(rig, spider, part_of(spider, "right_leg_4"));
    ck_assert_uint_eq(spider->pace, RIC_ONE - 750000 / 4);

    ric_fighter *man = make_fighter(&memory, "humanoid", NULL);

    ric_sever(rig, man, part_of(man, "left_foot"));
    ric_sever(rig, man, part_of(man, "right_knee"));
    ck_assert_uint_eq(man->pace, 250000);
}
END_TEST

static const struct {
    const char *weapon;
    bool left_handed;
    const char *disabled;
    ric_error expected;
} holds[] = {
    {"arming_sword", false, "right_hand", RIC_ERROR_CANNOT_HOLD},
    {"arming_sword", false, "right_elbow", RIC_ERROR_CANNOT_HOLD},
    {"arming_sword", false, "right_finger_1", RIC_OK},
    {"arming_sword", false, "left_hand", RIC_OK},
    {"arming_sword", true, "left_hand", RIC_ERROR_CANNOT_HOLD},
    {"arming_sword", true, "right_hand", RIC_OK},
    {"longsword", false, "left_hand", RIC_ERROR_CANNOT_HOLD},
    {"teeth", false, "right_hand", RIC_OK},
};

START_TEST(a_disabled_hand_cannot_hold)
{
    fighter_memory memory;
    ric_fighter *man = make_fighter(&memory, "humanoid", holds[_i].weapon);

    man->left_handed = holds[_i].left_handed;
    ric_set_wound(rig, man, part_of(man, holds[_i].disabled), 99);
    ck_assert_int_eq(ric_check_technique(rig, man, technique("thrust"), 0, NULL), holds[_i].expected);
    ck_assert_int_eq(ric_check_technique(rig, man, technique("step_back"), 0, NULL), RIC_OK);
    ck_assert(holds[_i].expected == RIC_OK || ric_as_defender(rig, man).grip == 0);
}
END_TEST

START_TEST(losing_a_vital_part_fells_and_interrupts)
{
    fighter_memory memory;
    ric_fighter *man = make_fighter(&memory, "humanoid", "spear");
    ric_rng rng = ric_rng_seed(3);
    ric_blow cut = sure_blow("cut", 15, RIC_ANGLE_FRONTAL);

    ric_begin_technique(rig, man, technique("thrust"), 0, NULL);
    ck_assert(strike_part(&cut, &memory, "neck", &rng).felled);
    ck_assert(man->down && !man->performing);
    ck_assert_int_eq(man->stance, stance("standing_frontwise"));
    ck_assert_int_eq(ric_check_technique(rig, man, technique("step_back"), 0, NULL), RIC_ERROR_DOWN);
    ck_assert(!strike_part(&cut, &memory, "torso", &rng).felled);
}
END_TEST

START_TEST(a_hydra_falls_with_its_last_head)
{
    fighter_memory memory;
    ric_fighter *hydra = make_fighter(&memory, "hydra", NULL);

    ric_sever(rig, hydra, part_of(hydra, "neck_1"));
    ric_set_wound(rig, hydra, part_of(hydra, "head_3"), 5);
    ck_assert(!hydra->down);

    ric_sever(rig, hydra, part_of(hydra, "neck_2"));
    ck_assert(hydra->down);

    ric_regrow(rig, hydra, part_of(hydra, "neck_1"));
    ck_assert(!hydra->down);
}
END_TEST

START_TEST(a_fighter_with_no_body_loses_only_health)
{
    RIC_FIGHTER_MEMORY(0) memory;
    ric_fighter *ghost = &memory.fighter;
    ric_rng rng = ric_rng_seed(4);
    ric_blow blow = sure_blow("cut", 6, RIC_ANGLE_REAR);
    ric_result result;

    ck_assert_int_eq(ric_fighter_init(rig, ghost, sizeof memory, named(RIC_KIND_BODY, "orc")), RIC_ERROR_NO_ROOM);
    ck_assert_int_eq(ric_fighter_init(rig, ghost, sizeof memory, 0), RIC_OK);
    ghost->max_health = 10;
    ric_set_health(ghost, 99);

    ck_assert_int_eq(ric_strike(rig, &blow, ghost, &rng, &result), RIC_OK);
    ck_assert(result.end == RIC_END_HIT && result.part == 0 && !result.felled);
    ck_assert_int_eq(ghost->health, 4);

    ric_strike(rig, &blow, ghost, &rng, &result);
    ck_assert(result.felled && ghost->health == 0);

    ric_set_health(ghost, 1);
    ck_assert(!ghost->down);
}
END_TEST

/* From the inside, core makes organs half again as likely. The urn's would then total 135%. */
static const struct {
    const char *body;
    const char *part;
    const char *organs[2];
    ric_angle angle;
    double odds[3];
} organ_cases[] = {
    {"urn", "shell", {"ashes", "ring"}, RIC_ANGLE_FRONTAL, {0.6, 0.3, 0.1}},
    {"urn", "shell", {"ashes", "ring"}, RIC_ANGLE_INSIDE, {2, 1, 0}},
    {"humanoid", "abdomen", {"liver", "gut"}, RIC_ANGLE_OUTSIDE, {0.15, 0.3, 0.55}},
    {"humanoid", "abdomen", {"liver", "gut"}, RIC_ANGLE_INSIDE, {0.225, 0.45, 0.325}},
};

START_TEST(damage_passes_on_to_organs_with_their_chances)
{
    fighter_memory fresh;
    const ric_fighter *whole = make_fighter(&fresh, organ_cases[_i].body, NULL);
    ric_id first = part_of(whole, organ_cases[_i].organs[0]);
    ric_id second = part_of(whole, organ_cases[_i].organs[1]);
    ric_rng rng = ric_rng_seed(5);
    ric_blow blow = sure_blow("pierce", 3, organ_cases[_i].angle);
    uint32_t counts[3] = {0};

    for (int i = 0; i < 20000; i++) {
        fighter_memory struck = fresh;
        ric_result result = strike_part(&blow, &struck, organ_cases[_i].part, &rng);

        counts[0] += result.organ == first && ric_wound_of_part(&struck.fighter, first) == 3;
        counts[1] += result.organ == second && ric_wound_of_part(&struck.fighter, second) == 3;
        counts[2] += result.organ == 0;
    }

    ck_assert_uint_eq(counts[0] + counts[1] + counts[2], 20000);
    ck_assert(counts_follow_odds(counts, organ_cases[_i].odds, 3));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_unchecked_fixture(tests, compile_rig, NULL);
    tcase_add_test(tests, a_part_is_disabled_at_its_capacity_and_takes_the_limb_below);
    tcase_add_test(tests, only_a_cut_severs_and_only_what_can_be);
    tcase_add_test(tests, pace_falls_with_each_leg_and_not_with_a_toe);
    tcase_add_loop_test(tests, a_disabled_hand_cannot_hold, 0, COUNT_OF(holds));
    tcase_add_test(tests, losing_a_vital_part_fells_and_interrupts);
    tcase_add_test(tests, a_hydra_falls_with_its_last_head);
    tcase_add_test(tests, a_fighter_with_no_body_loses_only_health);
    tcase_add_loop_test(tests, damage_passes_on_to_organs_with_their_chances, 0, COUNT_OF(organ_cases));
}
