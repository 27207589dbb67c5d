/* A crowd's index, and looking only at the `when`s that are due, must never change an answer. Each recipe is played in
   two worlds, one of which does without both, while a game meddles with them alike. */
#include "support/chance.h"
#include "support/content.h"
#include "support/suite.h"
#include "world/crowd.h"
#include "world/invent.h"
#include "world/trace.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define BEATS 8
#define UNITS 70
#define WATCHERS 20
#define MANY_TEAMS (RIC_SORTED_SIDES + 4)
#define MOST_SQUARES 1200

typedef struct twins {
    ric_world *quick;
    ric_world *plain;
    size_t size;
    int seed;
} twins;

/* Some recipes have more sides, and more filters to count by, than a crowd has places for. */
static bool is_overfull(int seed)
{
    return seed % 7 == 0;
}

static void write_overfull_scene(FILE *out)
{
    (void)fprintf(out, "---\nteams:\n");
    for (uint32_t i = 0; i < MANY_TEAMS; i++) {
        (void)fprintf(out, "  t%u: {}\n", i);
    }

    (void)fprintf(out, "scenes:\n  overfull:\n    extends: crowd\n    triggers:\n");
    for (uint32_t i = 0; i <= RIC_MOST_ROLLS; i++) {
        (void)fprintf(out, "      r%u: {when: {count: {health: {at_most: %u%%}}, at_least: 4}, repeatable: true}\n", i,
                      60 + i);
    }
}

static const ric_pack *pack_with_crowd(int seed)
{
    char *text = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&text, &length);
    FILE *file = fopen("tests/world/crowd.yaml", "rb");

    ck_assert_ptr_nonnull(file);
    free(invent_world((recipe){.seed = seed, .without = ""}));
    (void)fprintf(out, "%s---\n", invented_text());
    for (int byte = 0; (byte = fgetc(file)) != EOF;) {
        (void)fputc(byte, out);
    }

    write_overfull_scene(out);
    (void)fclose(file);
    (void)fclose(out);

    const ric_pack *pack = compile_pack("tests/world/invented.yaml", text);

    free(text);
    return pack;
}

static ric_unit_desc any_unit(const ric_world *world, uint64_t *dice)
{
    static const char *const teams[] = {"red", "red", "red", "blue", "blue", "blue", "wild"};
    char creature[16];

    if (random_between(dice, 0, 3) == 0) {
        (void)snprintf(creature, sizeof creature, "c%d", random_between(dice, 0, INVENTED_UNITS - 1));
    } else {
        (void)snprintf(creature, sizeof creature, "w%d", random_between(dice, 0, WATCHERS - 1));
    }

    ric_unit_desc desc = {.creature = id_of(world->pack, RIC_KIND_CREATURE, creature)};

    desc.team = id_of(world->pack, RIC_KIND_TEAM, teams[random_between(dice, 0, COUNT_OF(teams) - 1)]);
    desc.at.x = (int16_t)random_between(dice, 0, world->layout.width - 1);
    desc.at.y = (int16_t)random_between(dice, 0, world->layout.height - 1);

    return desc;
}

/* Some maps are so wide that a band has several columns, some have walls, and some worlds are too small for a crowd. */
static ric_world *new_crowd(const ric_pack *pack, int seed, size_t *size)
{
    static ric_id terrain[MOST_SQUARES];
    uint64_t dice = (uint64_t)seed;
    uint16_t width = seed % 4 == 0 ? 150 : 24;
    int units = seed % 5 == 0 ? UNITS / 4 : UNITS;
    ric_world_desc desc = {.scene = id_of(pack, RIC_KIND_SCENE, is_overfull(seed) ? "overfull" : "crowd"),
                           .seed = (uint64_t)seed,
                           .width = width,
                           .height = width > RIC_BANDS ? 8 : 24,
                           .terrain = terrain,
                           .extra_units = (uint16_t)(units + 4)};

    for (int i = 0; i < MOST_SQUARES; i++) {
        bool is_wall = seed % 3 == 0 && random_between(&dice, 0, 7) == 0;
        terrain[i] = id_of(pack, RIC_KIND_TERRAIN, is_wall ? "wall" : "floor");
    }

    *size = ric_world_size(pack, &desc);

    ric_world *world = malloc(*size);

    ck_assert_int_eq(ric_world_init(pack, world, *size, &desc), RIC_OK);
    for (int i = 0; i < units; i++) {
        ric_unit_desc unit = any_unit(world, &dice);
        char team[16];

        (void)snprintf(team, sizeof team, "t%u", (uint32_t)i % MANY_TEAMS);
        unit.team = is_overfull(seed) ? id_of(pack, RIC_KIND_TEAM, team) : unit.team;
        ck_assert_int_eq(ric_world_add_unit(world, &unit, NULL), RIC_OK);
    }

    return world;
}

static void do_without_shortcuts(ric_world *world)
{
    world->is_crowded = false;
    world->is_watchful = false;
}

static ric_unit any_number(const ric_world *world, uint64_t *dice)
{
    return (ric_unit)random_between(dice, 1, world->last_unit);
}

static void write_in_fighter(ric_world *world, uint64_t dice)
{
    ric_fighter *fighter = ric_unit_fighter(world, any_number(world, &dice));

    if (fighter != NULL) {
        ric_set_health(fighter, random_between(&dice, 1, fighter->max_health));
    }
}

static void meddle(ric_world *world, uint64_t dice)
{
    ric_unit_desc newcomer = any_unit(world, &dice);
    ric_order order = {.technique = invented_technique(world, random_between(&dice, 0, 5))};
    ric_forecast forecast;

    ric_unit_forecast_order(world, any_number(world, &dice), &order, 8, &forecast);
    ric_unit_place(world, any_number(world, &dice), newcomer.at);
    ric_unit_set_team(world, any_number(world, &dice), newcomer.team);
    ric_world_remove_unit(world, any_number(world, &dice));
    ric_world_add_unit(world, &newcomer, NULL);
    ric_world_set_counter(world, id_of(world->pack, RIC_KIND_COUNTER, "brands"), random_between(&dice, -2, 2));
}

static void play_beat(ric_world *world)
{
    ric_step_status status = RIC_STEP_MORE;

    while (status == RIC_STEP_MORE || status == RIC_STEP_SETTLED) {
        status = ric_world_step(world).status;
    }
}

static void wander_and_come_back(const twins *both)
{
    char *snapshot = malloc(both->size);
    size_t length;

    ck_assert_int_eq(ric_world_snapshot(both->quick, snapshot, both->size, &length), RIC_OK);
    meddle(both->quick, length);
    play_beat(both->quick);
    ck_assert_int_eq(ric_world_restore(both->quick, snapshot, length), RIC_OK);
    free(snapshot);
}

static void save_and_load(ric_world *world, size_t size)
{
    char *bytes = malloc(size);
    ric_save save = {.bytes = bytes};

    ck_assert_int_eq(ric_world_save(world, bytes, size, &save.length), RIC_OK);
    ck_assert_int_eq(ric_world_load(world->pack, world, size, &save, NULL), RIC_OK);
    free(bytes);
}

/* Returns how the step ended. */
static ric_step_status step_together(const twins *both)
{
    ric_step quick = ric_world_step(both->quick);
    ric_step plain = ric_world_step(both->plain);

    if (quick.status != plain.status || quick.event_count != plain.event_count ||
        memcmp(quick.events, plain.events, quick.event_count * sizeof *quick.events) != 0) {
        (void)fprintf(stderr, "%s\n", invented_text());
        ck_abort_msg("recipe %d differs in beat %u", both->seed, plain.beat);
    }

    return plain.status;
}

/* In every other recipe the game writes in fighters, even in the middle of a beat. */
static bool play_beat_together(const twins *both, uint64_t *dice)
{
    ric_step_status status = RIC_STEP_MORE;

    while (status == RIC_STEP_MORE || status == RIC_STEP_SETTLED) {
        uint64_t shared = (uint64_t)random_between(dice, 0, UINT16_MAX);

        if (both->seed % 2 == 1) {
            write_in_fighter(both->quick, shared);
            write_in_fighter(both->plain, shared);
        }

        status = step_together(both);
    }

    return status == RIC_STEP_BEAT;
}

static void play_together(const twins *both)
{
    uint64_t dice = (uint64_t)both->seed;

    for (int beat = 0; beat < BEATS && play_beat_together(both, &dice); beat++) {
        ck_assert_uint_eq(ric_world_hash(both->quick), ric_world_hash(both->plain));

        if (beat % 4 == 1) {
            wander_and_come_back(both);
        } else if (beat % 4 == 3) {
            save_and_load(both->quick, both->size);
        }

        meddle(both->quick, dice);
        meddle(both->plain, dice);
    }
}

START_TEST(shortcuts_change_no_fight)
{
    for (int seed = first_recipe(); seed <= last_recipe(60); seed++) {
        const ric_pack *pack = pack_with_crowd(seed);
        twins both = {.seed = seed};

        both.quick = new_crowd(pack, seed, &both.size);
        both.plain = new_crowd(pack, seed, &both.size);
        do_without_shortcuts(both.plain);
        play_together(&both);

        free(both.quick);
        free(both.plain);
        free_compiled_content();
    }
}
END_TEST

START_TEST(a_crowd_begins_at_its_least_size)
{
    const ric_pack *pack = stage_pack("scenes: {s: {size: [3, 3]}}");

    ck_assert(!new_world(pack, (ric_world_desc){.scene = 1, .extra_units = RIC_LEAST_CROWD - 1})->is_crowded);
    ck_assert(new_world(pack, (ric_world_desc){.scene = 1, .extra_units = RIC_LEAST_CROWD})->is_crowded ==
              RIC_FAVORS_SPEED);
}
END_TEST

START_TEST(a_gap_allows_the_range_that_is_its_root)
{
    for (uint32_t range = 0; range < RIC_ANY_RANGE; range++) {
        ck_assert_uint_eq(ric_range_of_gap(range * range), range);
        ck_assert_uint_eq(ric_range_of_gap(ric_gap_of_range(range)), range);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, shortcuts_change_no_fight);
    tcase_add_test(tests, a_crowd_begins_at_its_least_size);
    tcase_add_test(tests, a_gap_allows_the_range_that_is_its_root);
}
