/* What must hold for any fighter and any blow. Each test is run from several seeds. */
#include "fighters.h"
#include "support/chance.h"

#include <stdlib.h>

enum {
    SEEDS = 20
};

static ric_id any_id(uint64_t *seed, ric_kind kind)
{
    return (ric_id)random_between(seed, 1, ric_count(rig, kind));
}

static ric_fighter *any_fighter(uint64_t *seed, fighter_memory *memory)
{
    ric_fighter *fighter = make_fighter(memory, ric_id_text(rig, RIC_KIND_BODY, any_id(seed, RIC_KIND_BODY)), NULL);

    ric_wield(rig, fighter, any_id(seed, RIC_KIND_WEAPON));
    fighter->left_handed = random_between(seed, 0, 1);
    return fighter;
}

static ric_blow any_blow(uint64_t *seed)
{
    ric_blow blow = sure_blow("cut", 1, (ric_angle)random_between(seed, 0, RIC_ANGLE_COUNT - 1));

    blow.attack.technique = any_id(seed, RIC_KIND_TECHNIQUE);
    blow.max_damage = 20;
    blow.hook = 300000;
    return blow;
}

/* The test keeps its own list of what was severed, and follows parents to find what went with it. */
static bool is_gone(const bool *severed, ric_id body, ric_id part)
{
    while (part != 0 && !severed[part]) {
        part = ric_part(rig, body, part).parent;
    }

    return part != 0;
}

START_TEST(a_severed_part_and_its_descendants_are_never_hit)
{
    uint64_t seed = (uint64_t)_i;
    fighter_memory memory;
    ric_fighter *fighter = any_fighter(&seed, &memory);
    ric_rng rng = ric_rng_seed(seed);
    bool severed[RIC_MAX_PARTS + 1] = {false};
    ric_id first = (ric_id)random_between(&seed, 2, fighter->part_count);
    int hits = 0;

    ric_sever(rig, fighter, first);
    severed[first] = true;

    for (int i = 0; i < 1000; i++) {
        ric_blow blow = any_blow(&seed);
        ric_result result;

        ck_assert_int_eq(ric_strike(rig, &blow, fighter, &rng, &result), RIC_OK);
        ck_assert(!is_gone(severed, fighter->body, result.part) && !is_gone(severed, fighter->body, result.organ));
        severed[result.part] = result.harm == RIC_HARM_SEVERED;
        hits += result.end == RIC_END_HIT;
    }

    ck_assert_int_gt(hits, 0);
}
END_TEST

START_TEST(a_body_with_nothing_left_is_no_target)
{
    uint64_t seed = (uint64_t)_i;
    fighter_memory memory;
    ric_fighter *fighter = any_fighter(&seed, &memory);
    ric_rng rng = ric_rng_seed(seed);
    ric_blow blow = any_blow(&seed);
    ric_result result;
    ric_preview preview;

    ric_sever(rig, fighter, 1);
    ck_assert_int_eq(ric_strike(rig, &blow, fighter, &rng, &result), RIC_OK);
    ck_assert(result.end == RIC_END_NO_TARGET && result.part == 0 && result.damage == 0);

    ck_assert_int_eq(ric_preview_blow(rig, &blow, fighter, &preview), RIC_OK);
    ck_assert(preview.no_target == RIC_CERTAIN && preview.damage == 0);
}
END_TEST

START_TEST(armor_never_adds_damage)
{
    uint64_t seed = (uint64_t)_i;

    for (int i = 0; i < 200; i++) {
        fighter_memory bare;
        fighter_memory clad;
        ric_blow blow = any_blow(&seed);
        ric_result without;
        ric_result with;

        make_fighter(&bare, i % 2 == 0 ? "humanoid" : "centaur", NULL);
        clad = bare;

        for (int pieces = random_between(&seed, 1, 8); pieces > 0; pieces--) {
            ric_wear(rig, &clad.fighter, any_id(&seed, RIC_KIND_ARMOR), (int16_t)random_between(&seed, -20, 5));
        }

        ric_rng one = ric_rng_seed(seed);
        ric_rng other = one;

        ric_strike(rig, &blow, &bare.fighter, &one, &without);
        ric_strike(rig, &blow, &clad.fighter, &other, &with);

        uint32_t accounted = with.damage;

        for (int layer = 0; layer < with.layer_count; layer++) {
            accounted += with.layers[layer].absorbed;
        }

        ck_assert(with.part == without.part && with.damage <= without.damage && accounted == without.damage);
    }
}
END_TEST

/* Finishing a technique is the only way to a lasting stance, and only when it has an exit stance. */
START_TEST(a_stance_always_comes_back)
{
    const ric_id implying[] = {technique("thrust"), technique("short_thrust"), technique("high_guard")};
    uint64_t seed = (uint64_t)_i;
    fighter_memory memory;
    ric_fighter *man = make_fighter(&memory, "orc", "spear");
    ric_id resting = stance(_i % 2 == 0 ? "prone" : "compact");
    int changes = 0;

    man->stance = resting;
    man->max_health = 1;

    for (int i = 0; i < 500; i++) {
        int move = random_between(&seed, 0, 4);

        ric_set_health(man, move != 0);

        if (move == 1) {
            ric_begin_technique(rig, man, any_id(&seed, RIC_KIND_TECHNIQUE), any_id(&seed, RIC_KIND_TECHNIQUE), NULL);
            ric_interrupt_technique(man);
        } else if (move == 2) {
            ric_finish_technique(rig, man);
        } else {
            ric_begin_technique(rig, man, implying[random_between(&seed, 0, 2)], 0, NULL);
        }

        ck_assert(man->performing || man->stance == resting);
        changes += man->stance != resting;
    }

    ck_assert_int_gt(changes, 0);
}
END_TEST

/* The fighter has exactly the room that it asks for, so that a sanitizer sees any step outside it. */
START_TEST(nothing_overflows_at_the_largest_numbers)
{
    size_t size = ric_fighter_size(rig);
    ric_fighter *colossus = malloc(size);
    ric_rng rng = ric_rng_seed((uint64_t)_i);
    ric_blow blow;
    ric_preview preview;

    ck_assert_int_eq(ric_fighter_init(rig, colossus, size, named(RIC_KIND_BODY, "colossus")), RIC_OK);
    ck_assert_int_eq(colossus->part_count, RIC_MAX_PARTS);
    ric_wear(rig, colossus, named(RIC_KIND_ARMOR, "adamant"), INT16_MAX);
    colossus->max_health = INT32_MAX;

    ric_plan_blow(rig, colossus, technique("cataclysm"), RIC_ANGLE_INSIDE, RIC_ANGLE_INSIDE, &blow);
    ck_assert_uint_eq(blow.accuracy, 12 * RIC_ONE);
    blow.scale = UINT32_MAX;
    blow.protection = UINT16_MAX;

    double mean_force = 65535 / 2.0 * UINT32_MAX / RIC_ONE;
    double mean_protection = 65535 + 0.7 * 100 / 1123 * (65535 + 32767);

    ck_assert_int_eq(ric_preview_blow(rig, &blow, colossus, &preview), RIC_OK);
    ck_assert_double_eq_tol((double)preview.damage / RIC_ONE, mean_force - mean_protection, 100);
    blow.min_damage = UINT16_MAX;

    for (int i = 0; i < 50; i++) {
        ric_result result;

        ric_set_health(colossus, INT32_MAX);
        ck_assert_int_eq(ric_strike(rig, &blow, colossus, &rng, &result), RIC_OK);
        ck_assert_uint_eq(result.force, 281470682);
        ck_assert_uint_eq(ric_wound_of_part(colossus, result.part), UINT16_MAX);
        ck_assert_int_eq(colossus->health, INT32_MAX - (int32_t)result.damage);
    }

    ck_assert_int_eq(ric_set_wound(rig, colossus, RIC_MAX_PARTS, UINT32_MAX), RIC_OK);
    ck_assert_int_ne(ric_state_of_part(colossus, RIC_MAX_PARTS), RIC_PART_SOUND);
    free(colossus);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_unchecked_fixture(tests, compile_rig, NULL);
    tcase_add_loop_test(tests, a_severed_part_and_its_descendants_are_never_hit, 0, SEEDS);
    tcase_add_loop_test(tests, a_body_with_nothing_left_is_no_target, 0, SEEDS);
    tcase_add_loop_test(tests, armor_never_adds_damage, 0, SEEDS);
    tcase_add_loop_test(tests, a_stance_always_comes_back, 0, SEEDS);
    tcase_add_loop_test(tests, nothing_overflows_at_the_largest_numbers, 0, 2);
}
