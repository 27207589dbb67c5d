/* Surfaces, layers, hooks and shields. */
#include "fighters.h"
#include "support/chance.h"

START_TEST(a_breastplate_stops_a_frontal_blow_and_not_a_rear_one)
{
    fighter_memory knight;
    ric_rng rng = ric_rng_seed(1);
    ric_blow frontal = sure_blow("cut", 9, RIC_ANGLE_FRONTAL);
    ric_blow rear = sure_blow("cut", 9, RIC_ANGLE_REAR);

    wear(make_fighter(&knight, "humanoid", NULL), "breastplate");

    ric_result stopped = strike_part(&frontal, &knight, "torso", &rng);
    ck_assert_int_eq(stopped.layers[0].cover, RIC_COVER_MET);
    ck_assert_uint_eq(stopped.layers[0].absorbed, 9);
    ck_assert_uint_eq(stopped.damage, 0);
    ck_assert_int_eq(stopped.harm, RIC_HARM_NONE);

    ric_result through = strike_part(&rear, &knight, "torso", &rng);
    ck_assert_int_eq(through.surface, RIC_SURFACE_BACK);
    ck_assert_int_eq(through.layers[0].cover, RIC_COVER_OPEN);
    ck_assert_uint_eq(through.damage, 9);
    ck_assert_uint_eq(ric_wound_of_part(&knight.fighter, through.part), 9);
}
END_TEST

START_TEST(a_hook_gets_behind_a_greave_three_times_in_ten)
{
    fighter_memory raider;
    fighter_memory knight;
    ric_rng rng = ric_rng_seed(2);
    ric_blow blow;
    uint32_t counts[2] = {0};

    make_fighter(&raider, "humanoid", "bearded_axe");
    wear(make_fighter(&knight, "humanoid", NULL), "greaves");
    ric_plan_blow(rig, &raider.fighter, technique("sure_hook"), RIC_ANGLE_FRONTAL, RIC_ANGLE_NONE, &blow);

    for (int i = 0; i < 50000; i++) {
        fighter_memory struck = knight;
        ric_result result = strike_part(&blow, &struck, "left_knee", &rng);

        if (result.hooked != (result.layers[0].cover == RIC_COVER_OPEN)) {
            ck_abort_msg("the greave is bypassed exactly when the blow hooks");
        }

        counts[result.hooked]++;
    }

    ck_assert(counts_follow_odds(counts, (double[]){0.7, 0.3}, 2));
}
END_TEST

START_TEST(a_hook_takes_both_the_weapon_and_the_technique)
{
    fighter_memory memory;
    ric_blow blow;

    ric_plan_blow(rig, make_fighter(&memory, "humanoid", "arming_sword"), technique("sure_hook"), 0, 0, &blow);
    ck_assert_uint_eq(blow.hook, 0);

    ric_plan_blow(rig, make_fighter(&memory, "humanoid", "billhook"), technique("leg_sweep"), 0, 0, &blow);
    ck_assert_uint_eq(blow.hook, 0);
}
END_TEST

static const struct {
    ric_angle angle;
    ric_surface torso;
    ric_surface outer_arm;
} surfaces[] = {
    {RIC_ANGLE_NONE, RIC_SURFACE_FRONT, RIC_SURFACE_FRONT},
    {RIC_ANGLE_FRONTAL, RIC_SURFACE_FRONT, RIC_SURFACE_FRONT},
    {RIC_ANGLE_INSIDE, RIC_SURFACE_FRONT, RIC_SURFACE_SIDES},
    {RIC_ANGLE_OUTSIDE, RIC_SURFACE_FRONT, RIC_SURFACE_SIDES},
    {RIC_ANGLE_INSIDE_FLANK, RIC_SURFACE_SIDES, RIC_SURFACE_SIDES},
    {RIC_ANGLE_OUTSIDE_FLANK, RIC_SURFACE_SIDES, RIC_SURFACE_SIDES},
    {RIC_ANGLE_REAR, RIC_SURFACE_BACK, RIC_SURFACE_BACK},
};

START_TEST(the_surface_follows_the_angle_and_the_facing)
{
    fighter_memory memory;
    const ric_fighter *man = make_fighter(&memory, "humanoid", NULL);
    ric_angle angle = surfaces[_i].angle;

    ck_assert_int_eq(ric_surface_struck(rig, man->body, part_of(man, "torso"), angle), surfaces[_i].torso);
    ck_assert_int_eq(ric_surface_struck(rig, man->body, part_of(man, "left_arm"), angle), surfaces[_i].outer_arm);
}
END_TEST

START_TEST(layers_absorb_from_the_outside_in)
{
    fighter_memory knight;
    ric_rng rng = ric_rng_seed(3);
    ric_blow blow = sure_blow("cut", 11, RIC_ANGLE_FRONTAL);

    wear(make_fighter(&knight, "humanoid", NULL), "hauberk");
    wear(&knight.fighter, "breastplate");
    wear(&knight.fighter, "gambeson");
    wear(&knight.fighter, "helm");

    ric_result result = strike_part(&blow, &knight, "torso", &rng);
    const char *order[] = {"helm", "breastplate", "hauberk", "gambeson"};
    const uint32_t absorbed[] = {0, 9, 2, 0};

    ck_assert_int_eq(result.layer_count, 4);

    for (int i = 0; i < 4; i++) {
        ck_assert_int_eq(result.layers[i].armor, named(RIC_KIND_ARMOR, order[i]));
        ck_assert_int_eq(result.layers[i].cover, i == 0 ? RIC_COVER_ELSEWHERE : RIC_COVER_MET);
        ck_assert_uint_eq(result.layers[i].absorbed, absorbed[i]);
    }

    ric_take_off(&knight.fighter, named(RIC_KIND_ARMOR, "breastplate"));
    ck_assert_uint_eq(strike_part(&blow, &knight, "torso", &rng).damage, 11 - 4 - 1);
}
END_TEST

START_TEST(a_game_brings_its_own_roll_and_protection)
{
    fighter_memory knight;
    ric_rng rng = ric_rng_seed(4);
    ric_blow blow = sure_blow("cut", 100, RIC_ANGLE_FRONTAL);

    wear(make_fighter(&knight, "humanoid", NULL), "hauberk");
    ric_wear(rig, &knight.fighter, named(RIC_KIND_ARMOR, "hauberk"), 2);
    blow.scale = 1150000;
    blow.protection = 100;

    ric_result result = strike_part(&blow, &knight, "torso", &rng);
    ck_assert_int_eq(result.layer_count, 1);
    ck_assert_uint_eq(result.force, 115);
    ck_assert_uint_eq(result.damage, 115 - (4 + 2) - 100);
}
END_TEST

START_TEST(armor_on_another_body_covers_the_parts_that_both_name)
{
    const char *tags[] = {"torso", "abdomen", "groin", "shoulder", "arm"};
    ric_id centaur = named(RIC_KIND_BODY, "centaur");
    int covered = 0;

    for (ric_id part = 1; part <= ric_part_count(rig, centaur); part++) {
        bool ric_is_named = false;

        for (int i = 0; i < COUNT_OF(tags); i++) {
            ric_is_named |= ric_part(rig, centaur, part).tag == named(RIC_KIND_PART_TAG, tags[i]);
        }

        ck_assert_int_eq(ric_armor_cover(rig, named(RIC_KIND_ARMOR, "hauberk"), centaur, part, RIC_SURFACE_FRONT),
                         ric_is_named ? RIC_COVER_MET : RIC_COVER_ELSEWHERE);
        ck_assert_int_eq(ric_armor_cover(rig, named(RIC_KIND_ARMOR, "greaves"), centaur, part, RIC_SURFACE_FRONT),
                         RIC_COVER_ELSEWHERE);
        covered += ric_is_named;
    }

    ck_assert_int_eq(covered, 6);
}
END_TEST

START_TEST(armor_can_name_one_side_or_one_copy)
{
    fighter_memory memory;
    const ric_fighter *orc = make_fighter(&memory, "orc", NULL);

    for (ric_id part = 1; part <= orc->part_count; part++) {
        bool ric_is_named = part == part_of(orc, "left_finger_2") || part == part_of(orc, "right_thumb");

        ck_assert_int_eq(ric_armor_cover(rig, named(RIC_KIND_ARMOR, "signet"), orc->body, part, RIC_SURFACE_FRONT),
                         ric_is_named ? RIC_COVER_MET : RIC_COVER_ELSEWHERE);
    }
}
END_TEST

START_TEST(a_shield_goes_with_a_free_off_hand)
{
    fighter_memory memory;
    ric_fighter *knight = make_fighter(&memory, "humanoid", "arming_sword");
    ric_rng rng = ric_rng_seed(5);
    ric_blow tap = sure_blow("cut", 0, RIC_ANGLE_FRONTAL);

    wear(knight, "shield");
    ck_assert_int_eq(strike_part(&tap, &memory, "left_forearm", &rng).layers[0].cover, RIC_COVER_MET);
    ck_assert_int_eq(strike_part(&tap, &memory, "right_forearm", &rng).layers[0].cover, RIC_COVER_ELSEWHERE);

    knight->left_handed = true;
    ck_assert_int_eq(strike_part(&tap, &memory, "left_forearm", &rng).layers[0].cover, RIC_COVER_ELSEWHERE);
    ck_assert_int_eq(strike_part(&tap, &memory, "right_forearm", &rng).layers[0].cover, RIC_COVER_MET);
    ck_assert_int_eq(strike_part(&tap, &memory, "torso", &rng).layers[0].cover, RIC_COVER_MET);

    ric_wield(rig, knight, named(RIC_KIND_WEAPON, "longsword"));
    ck_assert_int_eq(strike_part(&tap, &memory, "torso", &rng).layers[0].cover, RIC_COVER_ELSEWHERE);

    ric_wield(rig, knight, 0);
    ric_sever(rig, knight, part_of(knight, "right_wrist"));
    ck_assert_int_eq(strike_part(&tap, &memory, "torso", &rng).layers[0].cover, RIC_COVER_ELSEWHERE);
}
END_TEST

START_TEST(one_piece_too_many_is_refused)
{
    fighter_memory memory;
    ric_fighter *knight = make_fighter(&memory, "humanoid", NULL);

    for (ric_id piece = 1; piece <= RIC_MAX_ARMOR; piece++) {
        ck_assert_int_eq(ric_wear(rig, knight, piece, 0), RIC_OK);
    }

    ck_assert_int_eq(ric_wear(rig, knight, RIC_MAX_ARMOR + 1, 0), RIC_ERROR_NO_ROOM);
    ck_assert_int_eq(ric_wear(rig, knight, 1, 3), RIC_OK);
}
END_TEST

/* The force is roll * scale + bonus, to nearest. Piercing comes off the armor, and never off the game's protection. */
START_TEST(bonus_and_piercing_follow_plain_arithmetic)
{
    uint64_t dice = 1;
    ric_rng rng = ric_rng_seed(1);
    int stops =
        (int)ric_armor_protection(rig, named(RIC_KIND_ARMOR, "breastplate"), named(RIC_KIND_DAMAGE_TYPE, "cut"));

    for (int i = 0; i < 500; i++) {
        fighter_memory knight;
        ric_preview preview;
        int roll = random_between(&dice, 0, 20);
        int tenths_of_scale = random_between(&dice, 0, 30);
        int tenths_of_bonus = random_between(&dice, -100, 100);
        ric_blow blow = sure_blow("cut", (uint16_t)roll, RIC_ANGLE_FRONTAL);

        blow.scale = (ric_factor)tenths_of_scale * (RIC_ONE / 10);
        blow.bonus = (int64_t)tenths_of_bonus * (RIC_ONE / 10);
        blow.piercing = (uint16_t)random_between(&dice, 0, stops + 5);
        blow.protection = (uint16_t)random_between(&dice, 0, 3);

        int tenths = roll * tenths_of_scale + tenths_of_bonus;
        int force = tenths > 0 ? (tenths + 5) / 10 : 0;
        int bare = force > blow.protection ? force - blow.protection : 0;
        int armor = stops > blow.piercing ? stops - blow.piercing : 0;
        int armored = bare > armor ? bare - armor : 0;

        wear(make_fighter(&knight, "humanoid", NULL), "breastplate");
        ck_assert_int_eq(ric_preview_blow(rig, &blow, &knight.fighter, &preview), RIC_OK);

        double gap = (double)preview.gap / RIC_CERTAIN;
        ck_assert_double_eq_tol((double)preview.damage / RIC_ONE, gap * bare + (1 - gap) * armored, 0.001);

        ric_result result = strike_part(&blow, &knight, "torso", &rng);
        ck_assert_int_eq(result.force, force);
        ck_assert_int_eq(result.damage, armored);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_unchecked_fixture(tests, compile_rig, NULL);
    tcase_add_test(tests, a_breastplate_stops_a_frontal_blow_and_not_a_rear_one);
    tcase_add_test(tests, a_hook_gets_behind_a_greave_three_times_in_ten);
    tcase_add_test(tests, a_hook_takes_both_the_weapon_and_the_technique);
    tcase_add_loop_test(tests, the_surface_follows_the_angle_and_the_facing, 0, COUNT_OF(surfaces));
    tcase_add_test(tests, layers_absorb_from_the_outside_in);
    tcase_add_test(tests, bonus_and_piercing_follow_plain_arithmetic);
    tcase_add_test(tests, a_game_brings_its_own_roll_and_protection);
    tcase_add_test(tests, armor_on_another_body_covers_the_parts_that_both_name);
    tcase_add_test(tests, armor_can_name_one_side_or_one_copy);
    tcase_add_test(tests, a_shield_goes_with_a_free_off_hand);
    tcase_add_test(tests, one_piece_too_many_is_refused);
}
