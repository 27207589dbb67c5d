/* Picks and samplers follow the exact odds, and refuse what they cannot do. */
#include "support/chance.h"
#include "support/content.h"
#include "support/suite.h"

#define DUEL "tests/examples/duel.yaml"

enum {
    DRAWS = 200000,
    SLOTS = 53
};

typedef struct scene {
    const ric_pack *pack;
    ric_attack attack;
    ric_defender defender;
    uint32_t missing[RIC_PART_SET_WORDS(SLOTS)];
    double odds[SLOTS]; /* [0] is a block */
} scene;

static ric_id any_id(uint64_t *state, const ric_pack *pack, ric_kind of)
{
    return (ric_id)random_between(state, 0, ric_count(pack, of));
}

static void set_scene(scene *set, uint64_t seed)
{
    const ric_pack *pack = compile_pack(DUEL, NULL);
    ric_id humanoid = id_of(pack, RIC_KIND_BODY, "humanoid");
    ric_chance chances[SLOTS];

    *set = (scene){.pack = pack};
    set->attack.technique = any_id(&seed, pack, RIC_KIND_TECHNIQUE);
    set->attack.angle = (ric_angle)random_between(&seed, 0, RIC_ANGLE_REAR);
    set->defender = (ric_defender){.body = humanoid, .left_handed = seed % 2 == 0};
    set->defender.technique = any_id(&seed, pack, RIC_KIND_TECHNIQUE);
    set->defender.footwork = any_id(&seed, pack, RIC_KIND_TECHNIQUE);
    set->defender.grip = any_id(&seed, pack, RIC_KIND_GRIP);

    if (random_between(&seed, 0, 1) == 0) {
        ric_part_set_add(pack, humanoid, (ric_id)random_between(&seed, 2, SLOTS - 1), set->missing);
        set->defender.missing = set->missing;
    }

    ric_odds odds = ric_hit_odds(pack, &set->attack, &set->defender, chances, SLOTS);

    ck_assert(odds.has_target);
    set->odds[0] = (double)odds.blocked * RIC_CERTAIN;

    for (int i = 1; i < SLOTS; i++) {
        set->odds[i] = (double)chances[i] * (RIC_CERTAIN - odds.blocked);
    }
}

static void tally(uint32_t *counts, ric_hit hit)
{
    if (hit.end != (hit.part != 0 ? RIC_END_HIT : RIC_END_BLOCKED) || hit.error != RIC_OK) {
        ck_abort_msg("part %d came with end %d and error %d", hit.part, hit.end, hit.error);
    }

    counts[hit.part]++;
}

START_TEST(picks_and_samples_follow_the_odds)
{
    uint32_t counts[4][SLOTS] = {{0}};
    ric_sampler_slot slots[SLOTS];
    ric_sampler sampler;
    ric_rng rng = ric_rng_seed((uint64_t)_i);
    scene set;

    set_scene(&set, (uint64_t)_i);
    ck_assert_int_eq(ric_prepare_sampler(set.pack, &set.attack, &set.defender, slots, SLOTS, &sampler), RIC_OK);

    for (uint32_t i = 0; i < DRAWS; i++) {
        uint32_t evenly_spaced = i * (UINT32_MAX / DRAWS);

        tally(counts[0], ric_pick_hit(set.pack, &set.attack, &set.defender, &rng));
        tally(counts[1], ric_pick_hit_from(set.pack, &set.attack, &set.defender, evenly_spaced));
        tally(counts[2], ric_sample(&sampler, &rng));
        tally(counts[3], ric_sample_from(&sampler, evenly_spaced));
    }

    for (int way = 0; way < 4; way++) {
        ck_assert_msg(counts_follow_odds(counts[way], set.odds, SLOTS), "way %d", way);
    }
}
END_TEST

START_TEST(a_body_with_nothing_left_is_no_target)
{
    const ric_pack *pack = compile_pack(DUEL, NULL);
    uint32_t missing[2] = {0};
    const ric_attack attack = {0};
    const ric_defender defender = {.body = id_of(pack, RIC_KIND_BODY, "humanoid"), .missing = missing};
    ric_sampler_slot slots[SLOTS];
    ric_sampler sampler;

    ric_part_set_add(pack, defender.body, 1, missing);
    ric_prepare_sampler(pack, &attack, &defender, slots, SLOTS, &sampler);
    ck_assert_int_eq(ric_pick_hit_from(pack, &attack, &defender, 0).end, RIC_END_NO_TARGET);
    ck_assert_int_eq(ric_sample_from(&sampler, UINT32_MAX).end, RIC_END_NO_TARGET);
    ck_assert(!ric_hit_odds(pack, &attack, &defender, NULL, 0).has_target);
}
END_TEST

START_TEST(bad_arguments_are_refused)
{
    const ric_pack *pack = compile_pack(DUEL, NULL);
    ric_id prone = id_of(pack, RIC_KIND_STANCE, "prone");
    const struct {
        ric_attack attack;
        ric_defender defender;
        ric_error error;
    } cases[] = {
        {{0}, {0}, RIC_ERROR_BAD_ID},
        {{0}, {.stance = 5}, RIC_ERROR_BAD_ID},
        {{0}, {.body = 3}, RIC_ERROR_BAD_ID},
        {{.technique = 9}, {.stance = prone}, RIC_ERROR_BAD_ID},
        {{0}, {.stance = prone, .technique = 9}, RIC_ERROR_BAD_ID},
        {{0}, {.stance = prone, .footwork = 9}, RIC_ERROR_BAD_ID},
        {{0}, {.stance = prone, .grip = 3}, RIC_ERROR_BAD_ID},
        {{.angle = (ric_angle)RIC_ANGLE_COUNT}, {.stance = prone}, RIC_ERROR_BAD_ARGUMENT},
        {{0}, {.stance = prone, .body = id_of(pack, RIC_KIND_BODY, "ooze")}, RIC_ERROR_WRONG_BODY},
    };

    for (int i = 0; i < COUNT_OF(cases); i++) {
        ric_hit hit = ric_pick_hit_from(pack, &cases[i].attack, &cases[i].defender, 0);

        ck_assert_int_eq(hit.error, cases[i].error);
        ck_assert_int_eq(hit.end, RIC_END_NONE);
        ck_assert_int_eq(ric_hit_odds(pack, &cases[i].attack, &cases[i].defender, NULL, 0).error, cases[i].error);
    }
}
END_TEST

START_TEST(an_array_that_is_too_short_is_refused)
{
    ric_chance chances[SLOTS - 1];
    ric_sampler_slot slots[SLOTS - 1];
    ric_sampler sampler;
    scene set;

    set_scene(&set, 1);
    ck_assert_int_eq(ric_hit_odds(set.pack, &set.attack, &set.defender, chances, SLOTS - 1).error, RIC_ERROR_NO_ROOM);
    ck_assert_int_eq(ric_prepare_sampler(set.pack, &set.attack, &set.defender, slots, SLOTS - 1, &sampler),
                     RIC_ERROR_NO_ROOM);
    ck_assert_int_eq(ric_sample_from(&sampler, 7).error, RIC_ERROR_BAD_ARGUMENT);
}
END_TEST

/* The authors' algorithm, as they state it, beside our rearranged one. */
START_TEST(the_generator_is_xoshiro128_plus_plus)
{
    ric_rng rng = {{1, 2, 3, 4}};
    uint32_t s[4] = {1, 2, 3, 4};

    for (int i = 0; i < 1000; i++) {
        uint32_t sum = s[0] + s[3];
        uint32_t shifted = s[1] << 9;

        ck_assert_uint_eq(ric_rng_next(&rng), (sum << 7 | sum >> 25) + s[0]);
        s[2] ^= s[0];
        s[3] ^= s[1];
        s[1] ^= s[2];
        s[0] ^= s[3];
        s[2] ^= shifted;
        s[3] = s[3] << 11 | s[3] >> 21;
    }
}
END_TEST

/* With this bound, scaling alone would make every third result twice as likely as the others. */
START_TEST(bounded_draws_are_unbiased)
{
    const double even[3] = {1, 1, 1};
    uint32_t counts[3] = {0};
    ric_rng rng = ric_rng_seed(1);
    ric_rng zeroed = {{0}};

    for (int i = 0; i < 30000; i++) {
        counts[ric_rng_below(&rng, 3u << 30) % 3]++;
    }

    ck_assert(counts_follow_odds(counts, even, 3));
    ck_assert_uint_eq(ric_rng_below(&rng, 0), 0);
    ck_assert_uint_eq(ric_rng_below(&zeroed, 3), 0);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, picks_and_samples_follow_the_odds, 0, 16);
    tcase_add_test(tests, a_body_with_nothing_left_is_no_target);
    tcase_add_test(tests, bad_arguments_are_refused);
    tcase_add_test(tests, an_array_that_is_too_short_is_refused);
    tcase_add_test(tests, the_generator_is_xoshiro128_plus_plus);
    tcase_add_test(tests, bounded_draws_are_unbiased);
}
