/* The preview, against real exchanges and against plain arithmetic. */
#include "fighters.h"
#include "support/chance.h"

#include <math.h>
#include <string.h>

typedef struct tally {
    uint32_t stories[6]; /* missed, blocked, no target, stopped by armor, wounded, disabled or severed */
    uint32_t gaps[2];
    double damage;
    double squared_damage;
} tally;

static void add_to_tally(tally *seen, const ric_result *result)
{
    bool met = false;

    if (result->end != RIC_END_HIT) {
        seen->stories[result->end == RIC_END_MISSED ? 0 : 1 + (result->end == RIC_END_NO_TARGET)]++;
        return;
    }

    for (int i = 0; i < result->layer_count; i++) {
        met |= result->layers[i].cover == RIC_COVER_MET;
    }

    seen->stories[3 + (result->harm != RIC_HARM_NONE) + (result->harm > RIC_HARM_WOUNDED)]++;
    seen->gaps[!met]++;
    seen->damage += result->damage;
    seen->squared_damage += (double)result->damage * result->damage;
}

static const struct {
    const char *weapon;
    const char *attack;
    ric_angle angle;
    const char *guard;
    int exchanges;
} bouts[] = {
    {"bearded_axe", "hook_the_knee", RIC_ANGLE_FRONTAL, "low_guard", 1000000},
    {"longsword", "downward_slash", RIC_ANGLE_INSIDE, "hanging_guard", 100000},
    {"spear", "thrust", RIC_ANGLE_OUTSIDE_FLANK, "middle_guard", 100000},
};

START_TEST(the_preview_agrees_with_real_exchanges)
{
    fighter_memory raider;
    fighter_memory knight;
    fighter_memory struck;
    ric_rng rng = ric_rng_seed((uint64_t)_i);
    ric_blow blow;
    ric_preview preview;
    tally seen = {0};
    int exchanges = bouts[_i].exchanges;

    make_fighter(&raider, "humanoid", bouts[_i].weapon);
    wear(make_fighter(&knight, "humanoid", "arming_sword"), "hauberk");
    wear(&knight.fighter, "greaves");
    wear(&knight.fighter, "cuirass");
    wear(&knight.fighter, "shield");
    ric_set_wound(rig, &knight.fighter, part_of(&knight.fighter, "left_knee"), 7);
    ric_set_wound(rig, &knight.fighter, part_of(&knight.fighter, "right_shin"), 20);
    ric_sever(rig, &knight.fighter, part_of(&knight.fighter, "left_foot"));
    ric_begin_technique(rig, &knight.fighter, technique(bouts[_i].guard), technique("crouch"), NULL);
    ric_begin_technique(rig, &raider.fighter, technique(bouts[_i].attack), technique("step_in"), NULL);

    ck_assert_int_eq(ric_plan_blow(rig, &raider.fighter, 0, bouts[_i].angle, RIC_ANGLE_NONE, &blow), RIC_OK);
    ck_assert_int_eq(ric_preview_blow(rig, &blow, &knight.fighter, &preview), RIC_OK);

    for (int i = 0; i < exchanges; i++) {
        ric_result result;

        memcpy(&struck, &knight, RIC_FIGHTER_SIZE(knight.fighter.part_count));
        ric_exchange(rig, &raider.fighter, &struck.fighter, bouts[_i].angle, &rng, &result);
        add_to_tally(&seen, &result);
    }

    const double stories[] = {preview.missed,
                              preview.blocked,
                              preview.no_target,
                              preview.hit - preview.wounds,
                              preview.wounds - preview.disables,
                              preview.disables};
    double mean = seen.damage / exchanges;
    double standard_error = sqrt((seen.squared_damage / exchanges - mean * mean) / exchanges);

    ck_assert_uint_eq(preview.missed + preview.blocked + preview.no_target + preview.hit, RIC_CERTAIN);
    ck_assert(counts_follow_odds(seen.stories, stories, 6));
    ck_assert(counts_follow_odds(seen.gaps, (double[]){RIC_CERTAIN - preview.gap, preview.gap}, 2));
    ck_assert_double_eq_tol((double)preview.damage / RIC_ONE, mean, 5 * standard_error);
}
END_TEST

START_TEST(expected_damage_is_the_mean_over_every_roll)
{
    RIC_FIGHTER_MEMORY(0) ghost;
    uint64_t seed = 7;

    ric_fighter_init(rig, &ghost.fighter, sizeof ghost, 0);

    for (int i = 0; i < 2000; i++) {
        int widest = i % 20 == 0 ? UINT16_MAX : 40;
        ric_blow blow = sure_blow("cut", (uint16_t)random_between(&seed, 0, widest), RIC_ANGLE_NONE);
        ric_preview preview;
        uint64_t total = 0;
        uint64_t wounding = 0;

        blow.max_damage = (uint16_t)random_between(&seed, blow.min_damage, widest);
        blow.scale = i % 3 == 0 ? 50000u * (uint32_t)random_between(&seed, 0, 60)
                                : (uint32_t)random_between(&seed, 0, 3000000) << (i % 11);
        blow.protection = (uint16_t)random_between(&seed, 0, widest / 2);

        for (uint64_t roll = blow.min_damage; roll <= blow.max_damage; roll++) {
            uint64_t force = (roll * blow.scale + 500000) / 1000000;

            total += force > blow.protection ? force - blow.protection : 0;
            wounding += force > blow.protection;
        }

        uint64_t rolls = blow.max_damage - blow.min_damage + 1u;

        ck_assert_int_eq(ric_preview_blow(rig, &blow, &ghost.fighter, &preview), RIC_OK);
        ck_assert_uint_eq(preview.damage, total * RIC_ONE / rolls);
        ck_assert_uint_eq(preview.wounds, (wounding * RIC_CERTAIN + rolls - 1) / rolls);
    }
}
END_TEST

START_TEST(parts_are_struck_as_previewed_behind_cover)
{
    fighter_memory knight;
    fighter_memory struck;
    ric_rng rng = ric_rng_seed(3);
    ric_blow blow = sure_blow("cut", 1, RIC_ANGLE_FRONTAL);
    ric_chance chances[RIC_MAX_PARTS + 1];
    double odds[RIC_MAX_PARTS + 1];
    uint32_t counts[RIC_MAX_PARTS + 1] = {0};
    size_t length = make_fighter(&knight, "humanoid", NULL)->part_count + 1U;
    double total = 0;

    blow.hidden[RIC_HEIGHT_LOW] = RIC_ONE;
    blow.hidden[RIC_HEIGHT_MID] = RIC_ONE / 2;
    ck_assert_int_eq(ric_preview_parts(rig, &blow, &knight.fighter, chances, length - 1), RIC_ERROR_NO_ROOM);
    ck_assert_int_eq(ric_preview_parts(rig, &blow, &knight.fighter, chances, length), RIC_OK);
    ck_assert_uint_eq(chances[part_of(&knight.fighter, "left_knee")], 0);

    for (int i = 0; i < 50000; i++) {
        ric_result result;

        memcpy(&struck, &knight, RIC_FIGHTER_SIZE(knight.fighter.part_count));
        ric_strike(rig, &blow, &struck.fighter, &rng, &result);
        counts[result.part] += result.end == RIC_END_HIT;
    }

    for (size_t part = 0; part < length; part++) {
        odds[part] = chances[part];
        total += odds[part];
    }

    ck_assert_double_eq_tol(total, RIC_CERTAIN, (double)length);
    ck_assert(counts_follow_odds(counts, odds, length));

    make_fighter(&knight, "humanoid", NULL);
    blow.hidden[RIC_HEIGHT_MID] = blow.hidden[RIC_HEIGHT_HIGH] = RIC_ONE;
    ck_assert_int_eq(ric_preview_parts(rig, &blow, &knight.fighter, chances, length), RIC_OK);
    ck_assert_uint_eq(chances[part_of(&knight.fighter, "head")], 0);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_unchecked_fixture(tests, compile_rig, NULL);
    tcase_add_loop_test(tests, the_preview_agrees_with_real_exchanges, 0, COUNT_OF(bouts));
    tcase_add_test(tests, parts_are_struck_as_previewed_behind_cover);
    tcase_add_test(tests, expected_damage_is_the_mean_over_every_roll);
}
