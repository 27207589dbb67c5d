/* A guide is asked about all the chance in a blow, and the weights that it is shown are those of play. */
#include "fighters.h"
#include "hit/fighter_state.h"
#include "hit/lots.h"

#include <math.h>

enum {
    DEEPEST = 8
};

/* Follows every path of choices in turn, as an odometer does. */
typedef struct every_path {
    ric_guide guide;
    uint32_t taken[DEEPEST];
    uint32_t offered[DEEPEST];
    uint32_t depth;
    double chance;
} every_path;

static uint32_t follow_path(ric_guide *guide, const ric_lots *lots)
{
    every_path *path = (every_path *)guide;
    uint32_t count = 0;
    uint32_t chosen = 0;
    ric_lots_walk walk;

    for (ric_start_lots(lots, &walk); ric_next_lot(&walk); count++) {
        if (count == path->taken[path->depth]) {
            chosen = walk.lot;
            path->chance *= (double)walk.weight / walk.total;
        }
    }

    path->offered[path->depth++] = count;

    return chosen;
}

static bool next_path(every_path *path)
{
    while (path->depth > 0 && ++path->taken[path->depth - 1] == path->offered[path->depth - 1]) {
        path->taken[--path->depth] = 0;
    }

    return path->depth > 0;
}

START_TEST(every_path_of_a_blow_adds_up_to_its_preview_and_to_play)
{
    fighter_memory raider;
    fighter_memory knight;
    ric_blow blow;
    ric_preview preview;

    make_fighter(&raider, "humanoid", "bearded_axe");
    wear(make_fighter(&knight, "humanoid", "arming_sword"), "greaves");
    ck_assert_int_eq(ric_begin_technique(rig, &knight.fighter, technique("low_guard"), 0, NULL), RIC_OK);
    ric_plan_blow(rig, &raider.fighter, technique(_i == 0 ? "hook_the_knee" : "thrust"), RIC_ANGLE_INSIDE, 0, &blow);
    ric_preview_blow(rig, &blow, &knight.fighter, &preview);

    every_path path = {.guide = {.choose = follow_path}};
    ric_dice dice = {NULL, &path.guide};
    double ends[RIC_END_MISSED + 1] = {0};
    double damage = 0;
    double organs = 0;

    do {
        fighter_memory struck = knight;
        ric_result result;

        path.depth = 0;
        path.chance = 1;
        ric_deal_blow(rig, &blow, &struck.fighter, &dice, &result);
        ends[result.end] += path.chance;
        damage += path.chance * result.damage;
        organs += path.chance * (result.organ != 0);
    } while (next_path(&path));

    ck_assert_double_eq_tol(ends[RIC_END_HIT], (double)preview.hit / RIC_CERTAIN, 1e-6);
    ck_assert_double_eq_tol(ends[RIC_END_BLOCKED], (double)preview.blocked / RIC_CERTAIN, 1e-6);
    ck_assert_double_eq_tol(ends[RIC_END_MISSED], (double)preview.missed / RIC_CERTAIN, 1e-6);
    ck_assert_double_eq_tol(damage, (double)preview.damage / RIC_ONE, 1e-4);

    ric_rng rng = ric_rng_seed(1);
    int blows = 100000;
    int reached = 0;

    for (int i = 0; i < blows; i++) {
        fighter_memory struck = knight;
        ric_result result;

        ric_strike(rig, &blow, &struck.fighter, &rng, &result);
        reached += result.organ != 0;
    }

    ck_assert(_i == 0 || organs > 0.01);
    ck_assert_double_le(fabs(organs - (double)reached / blows), 4 * sqrt(organs / blows));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, compile_rig, NULL);
    tcase_add_loop_test(tests, every_path_of_a_blow_adds_up_to_its_preview_and_to_play, 0, 2);
}
