#include "ricasso/save.h"
#include "ricasso/world.h"
#include "support/content.h"
#include "support/suite.h"

#include <stdlib.h>

enum {
    MOST_A_SIDE = 20,
    SEEDS = 1000,
    WORLD_BYTES = 1 << 21
};

static const ric_pack *pack;
static uint64_t memory[WORLD_BYTES / sizeof(uint64_t)];
static ric_world *const world = (ric_world *)memory;

static ric_unit_desc member(const char *creature, const char *team)
{
    return (ric_unit_desc){.creature = id_of(pack, RIC_KIND_CREATURE, creature),
                           .team = id_of(pack, RIC_KIND_TEAM, team)};
}

static ric_error start(const char *scene, const char *formation, const ric_unit_desc *roster, int count, uint64_t seed)
{
    ric_world_desc desc = {.scene = scene != NULL ? id_of(pack, RIC_KIND_SCENE, scene) : 0,
                           .formation = formation != NULL ? id_of(pack, RIC_KIND_FORMATION, formation) : 0,
                           .roster = roster,
                           .roster_count = (uint16_t)count,
                           .seed = seed};

    return ric_world_init(pack, world, sizeof memory, &desc);
}

static ric_square at(int unit)
{
    return ric_unit_describe(world, (ric_unit)unit).at;
}

static void assert_at(int unit, int x, int y)
{
    ck_assert_msg(at(unit).x == x && at(unit).y == y, "unit %d is at [%d, %d], not [%d, %d]", unit, at(unit).x,
                  at(unit).y, x, y);
}

/* ---- The shipped formations, with their zones written out again here. ---- */

typedef struct shipped {
    const char *scene;
    const char *formation;
    ric_rect party;
    ric_rect foes[2];
} shipped;

static const shipped formations[] = {
    {"arena", "standard", {{10, 15}, {20, 35}}, {{{30, 15}, {40, 35}}, {{30, 15}, {40, 35}}}},
    {"arena", "pincer", {{21, 21}, {29, 29}}, {{{6, 17}, {14, 33}}, {{36, 17}, {44, 33}}}},
    {"arena", "melee", {{0, 0}, {50, 50}}, {{{0, 0}, {50, 50}}, {{0, 0}, {50, 50}}}},
    {"arena", "boss_arena", {{16, 7}, {34, 13}}, {{{19, 19}, {31, 31}}, {{19, 19}, {31, 31}}}},
    {"empty_gatehouse", "gatehouse", {{3, 3}, {11, 11}}, {{{21, 3}, {29, 11}}, {{21, 3}, {29, 11}}}},
};

static bool is_placed_well(int unit, const ric_rect *zone)
{
    ric_square square = at(unit);
    ric_grid grid = ric_world_describe(world).grid;

    for (int other = 1; other < unit; other++) {
        if (ric_distance(square, at(other)) < 2) {
            return false;
        }
    }

    grid.taken = 0;

    return ric_unit_describe(world, (ric_unit)unit).on_stage && ric_grid_is_free(&grid, square) &&
           square.x >= zone->from.x && square.x <= zone->to.x && square.y >= zone->from.y && square.y <= zone->to.y;
}

/* Every size of roster gets every seed, against an opposing one that takes each size in turn. */
START_TEST(nobody_is_stacked_adjacent_or_outside_its_zone)
{
    const shipped *one = &formations[_i];
    pack = compile_pack("content", "scenes: {empty_gatehouse: {extends: arena_gatehouse, units: null}}");

    const ric_unit_desc cast[] = {member("recruit", "party"), member("spearman", "party"),
                                  member("raider", "party"),  member("lone_wolf", "party"),
                                  member("archer", "party"),  member("shield_bearer", "party"),
                                  member("captain", "party"), member("marksman", "party")};
    ric_unit_desc roster[2 * MOST_A_SIDE];
    ric_id foes = id_of(pack, RIC_KIND_TEAM, "foes");
    ric_world_desc desc = {.scene = id_of(pack, RIC_KIND_SCENE, one->scene),
                           .formation = id_of(pack, RIC_KIND_FORMATION, one->formation),
                           .roster = roster};
    ric_rng rng = ric_rng_seed(5);

    for (int run = 0; run < SEEDS * MOST_A_SIDE; run++) {
        int party = 1 + run % MOST_A_SIDE;
        desc.seed = 1 + (uint64_t)run / MOST_A_SIDE;
        desc.roster_count = (uint16_t)(party + 1 + (run + run / MOST_A_SIDE) % MOST_A_SIDE);

        for (int i = 0; i < desc.roster_count; i++) {
            roster[i] = cast[ric_rng_below(&rng, COUNT_OF(cast))];
            roster[i].team = i < party ? roster[i].team : foes;
        }

        bool good = ric_world_init(pack, world, sizeof memory, &desc) == RIC_OK;
        for (int i = 0; good && i < desc.roster_count; i++) {
            good = is_placed_well(i + 1, i < party ? &one->party : &one->foes[(i - party) % 2]);
        }

        if (!good) {
            ck_abort_msg("%s, seed %d, %d of %d", one->formation, (int)desc.seed, party, desc.roster_count);
        }
    }
}
END_TEST

/* ---- Patterns and wishes. Red's zone is 11 by 11 around [5, 5], and Blue is 20 to its east. ---- */

static const char proving_ground[] =
    "statuses: {bold: {}}\n"
    "creatures:\n"
    "  pawn: {}\n"
    "  leader: {spawn: {role: leader}}\n"
    "  flanker: {spawn: {role: flanker}}\n"
    "  support: {spawn: {role: support}}\n"
    "  loner: {spawn: {preference: alone}}\n"
    "  huddler: {spawn: {preference: cluster}}\n"
    "  archer: {spawn: {distance: 23}}\n"
    "formations:\n"
    "  cluster:\n"
    "    teams:\n"
    "      red: {zones: [{from: [0, 0], to: [10, 10]}], spacing: 1}\n"
    "      blue: {zones: [{from: [20, 0], to: [30, 10]}], spacing: 1}\n"
    "  line: {extends: cluster, teams: {red: {pattern: line, spacing: 3, facing: south, statuses: bold}}}\n"
    "  ring: {extends: cluster, teams: {red: {pattern: ring, facing: outward}}}\n"
    "  spread: {extends: cluster, teams: {red: {pattern: spread}}}\n"
    "  random: {extends: cluster, teams: {red: {pattern: random}}}\n"
    "  upright: {extends: cluster, teams: {blue: {zones: [{from: [0, 20], to: [10, 30]}]}}}\n"
    "  tight: {teams: {red: {zones: [{from: [1, 1], to: [4, 3]}]}}}\n"
    "scenes:\n"
    "  camp:\n"
    "    formation: cluster\n"
    "    units:\n"
    "      fixed: {creature: pawn, team: red, at: [5, 5]}\n"
    "      loose: {creature: pawn, team: red, facing: north}\n"
    "      late: {creature: pawn, team: blue, offstage: true}\n"
    "    triggers: {arrive: {on_beat: 1, effects: [{spawn: late}]}}\n";

static void start_pawns(const char *formation, int count, uint64_t seed)
{
    ric_unit_desc roster[MOST_A_SIDE];

    for (int i = 0; i < count; i++) {
        roster[i] = member("pawn", "red");
    }

    ck_assert_int_eq(start(NULL, formation, roster, count, seed), RIC_OK);
}

static uint32_t least_distance(int count)
{
    uint32_t least = UINT32_MAX;

    for (int unit = 1; unit <= count; unit++) {
        for (int other = 1; other < unit; other++) {
            uint32_t distance = ric_distance(at(unit), at(other));
            least = distance < least ? distance : least;
        }
    }

    return least;
}

START_TEST(a_line_fills_from_the_middle_and_then_a_rank_behind)
{
    pack = compile_pack(NULL, proving_ground);
    start_pawns("line", 5, 1);

    assert_at(1, 6, 6);
    assert_at(2, 6, 3);
    assert_at(3, 6, 9);
    assert_at(4, 6, 0);
    assert_at(5, 3, 6);
    ck_assert_int_eq(ric_unit_describe(world, 5).facing, RIC_DIRECTION_SOUTH);
    ck_assert_uint_eq(ric_unit_statuses(world, 5, NULL, 0), 1);
}
END_TEST

START_TEST(a_ring_is_round_and_even)
{
    pack = compile_pack(NULL, proving_ground);
    start_pawns("ring", 8, 1);

    for (int unit = 1; unit <= 8; unit++) {
        ric_square middle = {5, 5};
        ck_assert_uint_eq(ric_distance(at(unit), middle), 5);
        ck_assert_int_eq(ric_unit_describe(world, (ric_unit)unit).facing, ric_direction_to(middle, at(unit)));
    }

    ck_assert_uint_eq(least_distance(8), 4);
}
END_TEST

START_TEST(a_cluster_is_close_and_a_spread_is_not)
{
    pack = compile_pack(NULL, proving_ground);

    for (uint64_t seed = 1; seed <= 100; seed++) {
        start_pawns("cluster", 4, seed);
        assert_at(1, 5, 5);
        ck_assert_uint_le(ric_distance(at(1), at(4)), 2);

        start_pawns("spread", 4, seed);
        ck_assert_uint_ge(least_distance(4), 3);
    }
}
END_TEST

START_TEST(a_random_zone_reaches_every_square_whatever_the_role)
{
    bool seen[11][11] = {{false}};
    int count = 0;
    pack = compile_pack(NULL, proving_ground);
    ric_unit_desc leader = member("leader", "red");

    for (uint64_t seed = 1; seed <= 2000; seed++) {
        ck_assert_int_eq(start(NULL, "random", &leader, 1, seed), RIC_OK);
        count += !seen[at(1).x][at(1).y];
        seen[at(1).x][at(1).y] = true;
    }

    ck_assert_int_eq(count, 11 * 11);
}
END_TEST

START_TEST(roles_and_distances_are_measured_toward_the_enemy)
{
    pack = compile_pack(NULL, proving_ground);
    const ric_unit_desc roster[] = {member("leader", "red"),  member("support", "red"),  member("archer", "red"),
                                    member("leader", "blue"), member("support", "blue"), member("archer", "blue"),
                                    member("flanker", "red"), member("flanker", "red")};
    const int depths[] = {10, 0, 2, 20, 30, 28};

    ck_assert_int_eq(start(NULL, "cluster", roster, COUNT_OF(roster), 1), RIC_OK);
    for (int i = 0; i < 6; i++) {
        ck_assert_int_eq(at(i + 1).x, depths[i]);
    }
    ck_assert_int_eq(abs(at(7).y - at(8).y), 10);

    ric_world_step(world);
    ck_assert_int_eq(ric_unit_describe(world, 1).facing, RIC_DIRECTION_EAST);
    ck_assert_int_eq(ric_unit_describe(world, 4).facing, RIC_DIRECTION_WEST);

    ck_assert_int_eq(start(NULL, "upright", roster, COUNT_OF(roster), 1), RIC_OK);
    for (int i = 0; i < 6; i++) {
        ck_assert_int_eq(at(i + 1).y, depths[i]);
    }
    ck_assert_int_eq(abs(at(7).x - at(8).x), 10);
}
END_TEST

START_TEST(a_preference_overrides_the_pattern)
{
    pack = compile_pack(NULL, proving_ground);
    const ric_unit_desc roster[] = {member("loner", "red"), member("huddler", "red")};

    for (uint64_t seed = 1; seed <= 100; seed++) {
        ck_assert_int_eq(start(NULL, "ring", roster, 2, seed), RIC_OK);
        assert_at(2, 5, 5);
        ck_assert_uint_ge(least_distance(2), 4);
    }
}
END_TEST

START_TEST(a_roster_joins_the_scenes_own_units)
{
    pack = compile_pack(NULL, proving_ground);
    ric_unit_desc hero = member("leader", "red");
    hero.key = 77;

    ck_assert_int_eq(start("camp", NULL, &hero, 1, 1), RIC_OK);
    ck_assert_int_eq(ric_world_find_key(world, 77), 4);
    assert_at(1, 5, 5);
    assert_at(4, 10, 5);
    ck_assert_uint_le(ric_distance(at(1), at(2)), 1);
    ck_assert_int_eq(ric_unit_describe(world, 2).facing, RIC_DIRECTION_NORTH);
    ck_assert(!ric_unit_describe(world, 3).on_stage);

    ric_world_step(world);
    ric_world_step(world);
    assert_at(3, 25, 5);
}
END_TEST

START_TEST(a_roster_survives_a_save)
{
    static uint8_t bytes[4096];
    pack = compile_pack(NULL, proving_ground);
    const ric_unit_desc roster[] = {member("leader", "red"), member("leader", "blue")};
    ric_save save = {.bytes = bytes};

    ck_assert_int_eq(start("camp", "line", roster, 2, 1), RIC_OK);
    ric_square loose = at(2);
    ck_assert_int_eq(ric_world_save(world, bytes, sizeof bytes, &save.length), RIC_OK);
    ck_assert_int_eq(start("camp", NULL, NULL, 0, 2), RIC_OK);

    ck_assert_int_eq(ric_world_load(pack, world, sizeof memory, &save, NULL), RIC_OK);
    assert_at(2, loose.x, loose.y);
    assert_at(5, 20, 5);
    ck_assert_uint_eq(ric_unit_statuses(world, 4, NULL, 0), 1);
}
END_TEST

START_TEST(a_roster_that_does_not_fit_is_refused)
{
    pack = compile_pack(NULL, proving_ground);
    ric_unit_desc red = member("pawn", "red");
    const ric_unit_desc roster[] = {red, red, red, red, red, member("pawn", "blue"), {.creature = 999}};
    ric_world_desc no_such_formation = {.formation = 999};

    ck_assert_int_eq(start(NULL, "tight", roster, 4, 1), RIC_OK);
    ck_assert_int_eq(start(NULL, "tight", roster, 5, 1), RIC_ERROR_ZONE_FULL);
    ck_assert_int_eq(start(NULL, "tight", &roster[5], 1, 1), RIC_ERROR_NO_ZONE);
    ck_assert_int_eq(start(NULL, NULL, roster, 1, 1), RIC_ERROR_NO_ZONE);
    ck_assert_int_eq(start(NULL, "tight", &roster[6], 1, 1), RIC_ERROR_BAD_ID);
    ck_assert_int_eq(start(NULL, "tight", NULL, 1, 1), RIC_ERROR_BAD_ARGUMENT);
    ck_assert_int_eq(ric_world_init(pack, world, sizeof memory, &no_such_formation), RIC_ERROR_BAD_ID);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_set_timeout(tests, 120);
    tcase_add_loop_test(tests, nobody_is_stacked_adjacent_or_outside_its_zone, 0, COUNT_OF(formations));
    tcase_add_test(tests, a_line_fills_from_the_middle_and_then_a_rank_behind);
    tcase_add_test(tests, a_ring_is_round_and_even);
    tcase_add_test(tests, a_cluster_is_close_and_a_spread_is_not);
    tcase_add_test(tests, a_random_zone_reaches_every_square_whatever_the_role);
    tcase_add_test(tests, roles_and_distances_are_measured_toward_the_enemy);
    tcase_add_test(tests, a_preference_overrides_the_pattern);
    tcase_add_test(tests, a_roster_joins_the_scenes_own_units);
    tcase_add_test(tests, a_roster_survives_a_save);
    tcase_add_test(tests, a_roster_that_does_not_fit_is_refused);
}
