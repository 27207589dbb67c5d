/* What must not change a fight, in invented content: questions, a snapshot, the order in which the scene lists its
   units, and definitions that nothing uses. */
#include "support/chance.h"
#include "support/content.h"
#include "support/suite.h"
#include "world/invent.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define BEATS 12
#define ROOM 64

static void require_same(bool is_same, const char *what, int seed, int beat)
{
    if (!is_same) {
        (void)fprintf(stderr, "%s\n", invented_text());
        ck_abort_msg("recipe %d differs after beat %d: %s", seed, beat, what);
    }
}

static void ask_everything(ric_world *world, uint64_t *dice)
{
    ric_unit unit = (ric_unit)random_between(dice, 1, INVENTED_UNITS);
    ric_order order = invent_order(world, dice, true);
    ric_option options[ROOM];
    ric_unit targets[ROOM];
    ric_square squares[ROOM];
    ric_forecast forecast;
    ric_blow blow;

    ric_unit_check(world, unit, &order);
    ric_world_check_use(world, unit, &order);
    ric_unit_options(world, unit, options, ROOM);
    ric_unit_targets(world, unit, order.technique, targets, ROOM);
    ric_unit_destinations(world, unit, order.technique, squares, ROOM);
    ric_unit_plan_blow(world, unit, order.technique, order.target, &blow);
    ric_unit_forecast_order(world, unit, &order, 64, &forecast);
}

/* Now and then the game has a request waiting, which must survive too. */
static void make_request(ric_world *world, uint64_t *dice)
{
    ric_unit unit = (ric_unit)random_between(dice, 1, INVENTED_UNITS);
    ric_order order = invent_order(world, dice, false);

    if (random_between(dice, 0, 3) == 0) {
        ric_world_use(world, unit, &order);
        ric_unit_place(world, unit, order.square);
    }
}

/* Plays a recipe twice, and meddles with one of the two worlds before each step. */
static void compare_with_meddling(void (*meddle)(ric_world *, uint64_t *))
{
    for (int seed = first_recipe(); seed <= last_recipe(40); seed++) {
        recipe wanted = {.seed = seed, .without = ""};
        ric_world *worlds[] = {invent_world(wanted), invent_world(wanted)};
        uint64_t dice[] = {(uint64_t)seed, (uint64_t)seed};
        uint64_t meddling_dice = 0;

        for (int beat = 0; beat < BEATS; beat++) {
            make_request(worlds[0], &dice[0]);
            make_request(worlds[1], &dice[1]);
            meddle(worlds[1], &meddling_dice);
            require_same(ric_world_hash(worlds[0]) == ric_world_hash(worlds[1]), "at once", seed, beat);

            play_invented_beat(worlds[0], &dice[0]);
            play_invented_beat(worlds[1], &dice[1]);
            require_same(ric_world_hash(worlds[0]) == ric_world_hash(worlds[1]), "a step later", seed, beat);
        }

        free(worlds[0]);
        free(worlds[1]);
        free_compiled_content();
    }
}

static void ask_a_few_times(ric_world *world, uint64_t *dice)
{
    for (int i = 0; i < 4; i++) {
        ask_everything(world, dice);
    }
}

START_TEST(asking_changes_nothing)
{
    compare_with_meddling(ask_a_few_times);
}
END_TEST

static void wander_and_come_back(ric_world *world, uint64_t *dice)
{
    static char snapshot[1 << 15];
    size_t length;

    ck_assert_int_eq(ric_world_snapshot(world, snapshot, sizeof snapshot, &length), RIC_OK);

    uint64_t hash = ric_world_hash(world);
    ric_world_reseed(world, *dice);
    for (int beats = random_between(dice, 1, 5); beats > 0; beats--) {
        play_invented_beat(world, dice);
    }

    ck_assert_uint_ne(ric_world_hash(world), hash);
    ck_assert_int_eq(ric_world_restore(world, snapshot, length), RIC_OK);
}

START_TEST(a_restored_snapshot_plays_on_to_the_same_hash)
{
    compare_with_meddling(wander_and_come_back);
}
END_TEST

/* Says how a unit stands, without any id, since those differ from pack to pack. */
static void describe_unit(const ric_world *world, int index, char *text, size_t room)
{
    const ric_pack *pack = ric_world_describe(world).pack;
    ric_unit unit = invented_unit(world, index);
    ric_unit_info about = ric_unit_describe(world, unit);
    const ric_fighter *fighter = ric_unit_read_fighter(world, unit);
    uint32_t wounds = 0;

    for (ric_id part = 1; part <= fighter->part_count; part++) {
        wounds = wounds * 31 + ric_wound_of_part(fighter, part);
    }

    (void)snprintf(text, room, "u%d of %s at %d, %d facing %d, on stage %d, health %d, wounds %u, %u statuses, busy %u",
                   index, ric_id_text(pack, RIC_KIND_TEAM, about.team), about.at.x, about.at.y, about.facing,
                   about.on_stage, fighter->health, wounds, ric_unit_statuses(world, unit, NULL, 0), about.busy_beats);
}

static void compare_recipes(recipe plain, recipe varied)
{
    ric_world *worlds[] = {invent_world(plain), invent_world(varied)};
    uint64_t dice[] = {(uint64_t)plain.seed, (uint64_t)plain.seed};

    for (int beat = 0; beat < BEATS; beat++) {
        play_invented_beat(worlds[0], &dice[0]);
        play_invented_beat(worlds[1], &dice[1]);

        for (int i = 0; i < INVENTED_UNITS; i++) {
            char texts[2][160];

            describe_unit(worlds[0], i, texts[0], sizeof texts[0]);
            describe_unit(worlds[1], i, texts[1], sizeof texts[1]);
            require_same(strcmp(texts[0], texts[1]) == 0, texts[1], plain.seed, beat);
        }
    }

    free(worlds[0]);
    free(worlds[1]);
    free_compiled_content();
}

START_TEST(the_order_of_a_scenes_units_changes_nothing)
{
    for (int seed = first_recipe(); seed <= last_recipe(60); seed++) {
        compare_recipes((recipe){.seed = seed, .without = "*"},
                        (recipe){.seed = seed, .without = "*", .shuffled = true});
    }
}
END_TEST

START_TEST(unused_definitions_change_nothing)
{
    for (int seed = first_recipe(); seed <= last_recipe(60); seed++) {
        compare_recipes((recipe){.seed = seed, .without = ""}, (recipe){.seed = seed, .without = "", .padded = true});
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, asking_changes_nothing);
    tcase_add_test(tests, a_restored_snapshot_plays_on_to_the_same_hash);
    tcase_add_test(tests, the_order_of_a_scenes_units_changes_nothing);
    tcase_add_test(tests, unused_definitions_change_nothing);
}
