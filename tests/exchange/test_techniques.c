/* Stances, guards, fatigue, pairings and angles. */
#include "fighters.h"
#include "support/chance.h"

#include <stdio.h>
#include <string.h>

static void find_odds(const ric_fighter *fighter, ric_angle angle, ric_chance parts[RIC_MAX_PARTS + 1])
{
    ric_defender defender = ric_as_defender(rig, fighter);

    ck_assert(ric_hit_odds(rig, &(ric_attack){.angle = angle}, &defender, parts, RIC_MAX_PARTS + 1).has_target);
}

static void perform(ric_fighter *fighter, const char *name)
{
    ck_assert_int_eq(ric_begin_technique(rig, fighter, technique(name), 0, NULL), RIC_OK);
    ric_finish_technique(rig, fighter);
}

START_TEST(a_thrust_exposes_the_hands_while_it_lasts)
{
    fighter_memory memory;
    ric_fighter *man = make_fighter(&memory, "humanoid", "longsword");
    ric_chance before[RIC_MAX_PARTS + 1];
    ric_chance during[RIC_MAX_PARTS + 1];
    ric_chance after[RIC_MAX_PARTS + 1];

    find_odds(man, RIC_ANGLE_FRONTAL, before);
    ric_begin_technique(rig, man, technique("thrust"), 0, NULL);
    find_odds(man, RIC_ANGLE_FRONTAL, during);
    ric_finish_technique(rig, man);
    find_odds(man, RIC_ANGLE_FRONTAL, after);

    ck_assert_uint_gt(during[part_of(man, "right_hand")], 5 * before[part_of(man, "right_hand")]);
    ck_assert_uint_gt(during[part_of(man, "left_hand")], before[part_of(man, "left_hand")]);
    ck_assert_mem_eq(before, after, (man->part_count + 1u) * sizeof(ric_chance));
}
END_TEST

START_TEST(a_left_hander_mirrors_a_right_hander)
{
    fighter_memory memory;
    ric_fighter *man = make_fighter(&memory, "humanoid", "arming_sword");
    ric_chance right_handed[RIC_MAX_PARTS + 1];
    ric_chance left_handed[RIC_MAX_PARTS + 1];

    ric_begin_technique(rig, man, technique("thrust"), technique("lunge"), NULL);
    find_odds(man, (ric_angle)_i, right_handed);
    man->left_handed = true;
    find_odds(man, (ric_angle)_i, left_handed);

    for (ric_id part = 1; part <= man->part_count; part++) {
        ric_part_info info = ric_part(rig, man->body, part);
        char twin[64];

        if (info.side == RIC_SIDE_NONE) {
            snprintf(twin, sizeof twin, "%s", info.id_text);
        } else {
            snprintf(twin, sizeof twin, "%s%s", info.side == RIC_SIDE_LEFT ? "right" : "left",
                     strchr(info.id_text, '_'));
        }

        ck_assert_double_eq_tol(right_handed[part], left_handed[part_of(man, twin)], 4);
    }

    ck_assert_uint_gt(left_handed[part_of(man, "left_hand")], left_handed[part_of(man, "right_hand")]);
}
END_TEST

START_TEST(an_exit_stance_is_taken_only_on_finishing)
{
    fighter_memory memory;
    ric_fighter *man = make_fighter(&memory, "humanoid", "bearded_axe");

    ric_begin_technique(rig, man, technique("hook_the_knee"), 0, NULL);
    ric_interrupt_technique(man);
    ric_finish_technique(rig, man);
    ck_assert_int_eq(man->stance, stance("standing_frontwise"));

    perform(man, "hook_the_knee");
    ck_assert_int_eq(man->stance, stance("right_lead"));
}
END_TEST

static const struct {
    const char *body;
    const char *during;
    const char *after;
} stance_lists[] = {
    {"quadruped", "springing", "on_all_fours"},
    {"orc", "compact", "standing_frontwise"},
    {"ooze", "amorphous", "amorphous"},
};

START_TEST(the_first_stance_that_fits_is_used)
{
    fighter_memory memory;
    ric_fighter *fighter = make_fighter(&memory, stance_lists[_i].body, NULL);

    ric_begin_technique(rig, fighter, technique("rear_up"), 0, NULL);
    ck_assert_int_eq(fighter->stance, stance(stance_lists[_i].during));
    ric_finish_technique(rig, fighter);
    ck_assert_int_eq(fighter->stance, stance(stance_lists[_i].after));
}
END_TEST

START_TEST(a_technique_needs_its_parts)
{
    fighter_memory memory;
    ric_fighter *wolf = make_fighter(&memory, "quadruped", NULL);

    ric_sever(rig, wolf, part_of(wolf, "left_hind_leg"));
    ck_assert_int_eq(ric_check_technique(rig, wolf, technique("pounce"), 0, NULL), RIC_ERROR_NEEDS_PART);
    ck_assert_int_eq(ric_check_technique(rig, wolf, technique("bite"), 0, NULL), RIC_OK);

    ric_fighter *man = make_fighter(&memory, "humanoid", NULL);
    ck_assert_int_eq(ric_check_technique(rig, man, technique("bite"), 0, NULL), RIC_ERROR_NEEDS_PART);
}
END_TEST

static ric_chance chance_to_block(const ric_fighter *defender, const char *attack)
{
    ric_blow blow = sure_blow("cut", 1, RIC_ANGLE_FRONTAL);
    ric_preview preview;

    blow.attack.technique = technique(attack);
    ck_assert_int_eq(ric_preview_blow(rig, &blow, defender, &preview), RIC_OK);
    return preview.blocked;
}

START_TEST(feinting_high_and_striking_low_pays)
{
    fighter_memory memory;
    ric_fighter *man = make_fighter(&memory, "humanoid", "arming_sword");

    man->max_fatigue = man->fatigue = 3;
    perform(man, "high_guard");
    ck_assert_int_eq(man->fatigue, 3);
    ck_assert_uint_gt(chance_to_block(man, "downward_slash"), 3 * chance_to_block(man, "leg_sweep"));

    perform(man, "low_guard");
    ck_assert_int_eq(man->fatigue, 1);
    ck_assert_int_eq(ric_begin_technique(rig, man, technique("hanging_guard"), 0, NULL), RIC_ERROR_TIRED);
    ck_assert_int_eq(man->technique, technique("low_guard"));

    perform(man, "middle_guard");
    ck_assert_int_eq(man->fatigue, 0);

    perform(man, "step_back");
    ck_assert_int_eq(man->fatigue, 0);
    ck_assert_uint_eq(chance_to_block(man, "thrust"), 0);
    ck_assert_int_eq(man->footwork, technique("step_back"));
}
END_TEST

START_TEST(no_extended_polearm_from_a_full_crouch)
{
    fighter_memory memory;
    ric_fighter *man = make_fighter(&memory, "humanoid", "spear");
    ric_terms terms;

    ck_assert_int_eq(ric_begin_technique(rig, man, technique("thrust"), technique("full_crouch"), &terms),
                     RIC_ERROR_FORBIDDEN);
    ck_assert_ptr_nonnull(strstr(ric_pairing_reason(rig, terms.pairing), "polearm"));
    ck_assert(!man->performing);
    ck_assert_int_eq(ric_check_technique(rig, man, technique("thrust"), technique("crouch"), NULL), RIC_OK);

    ric_wield(rig, man, named(RIC_KIND_WEAPON, "dagger"));
    ck_assert_int_eq(ric_check_technique(rig, man, technique("thrust"), technique("full_crouch"), NULL), RIC_OK);
}
END_TEST

START_TEST(a_high_guard_with_a_lunge_is_slow_to_recover)
{
    fighter_memory memory;
    ric_fighter *man = make_fighter(&memory, "humanoid", "arming_sword");
    ric_terms terms;

    ck_assert_int_eq(ric_check_technique(rig, man, technique("high_guard"), technique("lunge"), &terms), RIC_OK);
    ck_assert_uint_eq(terms.recovery, 1);
    ck_assert_uint_eq(terms.fatigue, 3 + 2);

    ric_check_technique(rig, man, technique("low_guard"), technique("lunge"), &terms);
    ck_assert(terms.recovery == 0 && terms.pairing == 0);
}
END_TEST

static ric_blow begin_and_plan(ric_fighter *fighter, const char *attack, ric_id footwork)
{
    ric_blow blow;

    ck_assert_int_eq(ric_begin_technique(rig, fighter, technique(attack), footwork, NULL), RIC_OK);
    ck_assert_int_eq(ric_plan_blow(rig, fighter, 0, RIC_ANGLE_FRONTAL, RIC_ANGLE_NONE, &blow), RIC_OK);
    ric_finish_technique(rig, fighter);
    return blow;
}

START_TEST(a_thrust_with_an_advance_has_momentum)
{
    fighter_memory memory;
    ric_fighter *man = make_fighter(&memory, "humanoid", "arming_sword");
    ric_blow driven = begin_and_plan(man, "thrust", technique("step_in"));

    ck_assert_uint_eq(driven.scale, 1250000);
    ck_assert_uint_eq(driven.accuracy, 935000);
    ck_assert_int_eq(driven.damage_type, named(RIC_KIND_DAMAGE_TYPE, "pierce"));

    /* The advance still holds for one more technique, which here is one that extends the thrust. */
    ck_assert_uint_eq(begin_and_plan(man, "short_thrust", 0).scale, 1250000);
    ck_assert_uint_eq(begin_and_plan(man, "thrust", 0).scale, RIC_ONE);
}
END_TEST

START_TEST(a_foe_on_the_inside_is_easier_to_counter)
{
    fighter_memory memory;
    ric_fighter *man = make_fighter(&memory, "humanoid", "arming_sword");
    ric_blow blow;

    ric_plan_blow(rig, man, technique("leg_sweep"), RIC_ANGLE_FRONTAL, RIC_ANGLE_INSIDE, &blow);
    ck_assert_uint_eq(blow.accuracy, 900000);

    ric_plan_blow(rig, man, technique("leg_sweep"), RIC_ANGLE_INSIDE, RIC_ANGLE_FRONTAL, &blow);
    ck_assert_uint_eq(blow.accuracy, 750000);
}
END_TEST

static const struct {
    const char *technique;
    ric_angle from;
    ric_angle to;
} angle_changes[] = {
    {"sidestep_inside", RIC_ANGLE_FRONTAL, RIC_ANGLE_INSIDE},
    {"sidestep_inside", RIC_ANGLE_INSIDE, RIC_ANGLE_INSIDE_FLANK},
    {"sidestep_inside", RIC_ANGLE_INSIDE_FLANK, RIC_ANGLE_REAR},
    {"sidestep_inside", RIC_ANGLE_OUTSIDE, RIC_ANGLE_FRONTAL},
    {"sidestep", RIC_ANGLE_NONE, RIC_ANGLE_OUTSIDE},
    {"sidestep", RIC_ANGLE_REAR, RIC_ANGLE_REAR},
    {"circle_to_flank", RIC_ANGLE_FRONTAL, RIC_ANGLE_OUTSIDE_FLANK},
    {"circle_to_flank", RIC_ANGLE_INSIDE, RIC_ANGLE_INSIDE_FLANK},
    {"circle_to_flank", RIC_ANGLE_OUTSIDE_FLANK, RIC_ANGLE_REAR},
    {"thrust", RIC_ANGLE_INSIDE, RIC_ANGLE_INSIDE},
};

START_TEST(footwork_changes_the_angle)
{
    fighter_memory memory;
    const ric_fighter *foe = make_fighter(&memory, "humanoid", "arming_sword");
    ric_rng rng = ric_rng_seed(1);

    ck_assert_int_eq(ric_change_angle(rig, foe, technique(angle_changes[_i].technique), angle_changes[_i].from, &rng),
                     angle_changes[_i].to);
}
END_TEST

START_TEST(a_buckler_makes_the_outside_harder_to_gain)
{
    fighter_memory memory;
    const ric_fighter *foe = make_fighter(&memory, "humanoid", "sword_and_buckler");
    ric_id sidestep = technique("sidestep");
    ric_rng rng = ric_rng_seed(2);
    uint32_t counts[RIC_ANGLE_COUNT] = {0};
    const double odds[RIC_ANGLE_COUNT] = {[RIC_ANGLE_FRONTAL] = 1, [RIC_ANGLE_OUTSIDE] = 1};

    for (int i = 0; i < 20000; i++) {
        counts[ric_change_angle(rig, foe, sidestep, RIC_ANGLE_FRONTAL, &rng)]++;
    }

    ck_assert(counts_follow_odds(counts, odds, RIC_ANGLE_COUNT));
    ck_assert_int_eq(ric_change_angle(rig, foe, technique("circle_to_flank"), RIC_ANGLE_FRONTAL, &rng),
                     RIC_ANGLE_INSIDE_FLANK);
}
END_TEST

START_TEST(a_bad_id_changes_nothing)
{
    fighter_memory memory;
    ric_fighter *man = make_fighter(&memory, "humanoid", "spear");
    ric_rng rng = ric_rng_seed(3);
    const ric_rng undrawn = rng;
    ric_blow blow = sure_blow("cut", 5, RIC_ANGLE_FRONTAL);
    ric_result result;

    man->stance = stance("amorphous");

    const fighter_memory before = memory;

    ck_assert_int_eq(ric_strike(rig, &blow, man, &rng, &result), RIC_ERROR_WRONG_BODY);
    ck_assert_int_eq(ric_exchange(rig, man, man, (ric_angle)RIC_ANGLE_COUNT, &rng, &result), RIC_ERROR_BAD_ARGUMENT);
    ck_assert_int_eq(ric_begin_technique(rig, man, UINT16_MAX, 0, NULL), RIC_ERROR_BAD_ID);
    ck_assert_int_eq(ric_begin_technique(rig, man, 1, UINT16_MAX, NULL), RIC_ERROR_BAD_ID);
    ck_assert_int_eq(ric_wield(rig, man, UINT16_MAX), RIC_ERROR_BAD_ID);
    ck_assert_int_eq(ric_wear(rig, man, UINT16_MAX, 0), RIC_ERROR_BAD_ID);
    ck_assert_int_eq(ric_sever(rig, man, (ric_id)(man->part_count + 1)), RIC_ERROR_BAD_ID);
    ck_assert_int_eq(ric_set_wound(rig, man, 0, 1), RIC_ERROR_BAD_ID);
    ck_assert_int_eq(ric_fighter_init(rig, man, sizeof memory, UINT16_MAX), RIC_ERROR_BAD_ID);
    ck_assert_mem_eq(memory.room, before.room, sizeof memory.room);
    ck_assert_mem_eq(&rng, &undrawn, sizeof rng);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_unchecked_fixture(tests, compile_rig, NULL);
    tcase_add_test(tests, a_thrust_exposes_the_hands_while_it_lasts);
    tcase_add_loop_test(tests, a_left_hander_mirrors_a_right_hander, 0, RIC_ANGLE_COUNT);
    tcase_add_test(tests, an_exit_stance_is_taken_only_on_finishing);
    tcase_add_loop_test(tests, the_first_stance_that_fits_is_used, 0, COUNT_OF(stance_lists));
    tcase_add_test(tests, a_technique_needs_its_parts);
    tcase_add_test(tests, feinting_high_and_striking_low_pays);
    tcase_add_test(tests, no_extended_polearm_from_a_full_crouch);
    tcase_add_test(tests, a_high_guard_with_a_lunge_is_slow_to_recover);
    tcase_add_test(tests, a_thrust_with_an_advance_has_momentum);
    tcase_add_test(tests, a_foe_on_the_inside_is_easier_to_counter);
    tcase_add_loop_test(tests, footwork_changes_the_angle, 0, COUNT_OF(angle_changes));
    tcase_add_test(tests, a_buckler_makes_the_outside_harder_to_gain);
    tcase_add_test(tests, a_bad_id_changes_nothing);
}
