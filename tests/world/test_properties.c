/* Random orders on random maps. A board kept from the events alone must obey the rules at every event and end each beat
   as the world does, which shows that no event was lost. */
#include "support/chance.h"
#include "world/trace.h"

#include <stdlib.h>

enum {
    SIDE = 24,
    UNITS = 12,
    BEATS = 40
};

typedef struct board {
    int width;
    int height;
    ric_id wall;
    ric_id terrain[SIDE * SIDE];
    ric_square at[UNITS + 1];
    bool on_stage[UNITS + 1];
    uint64_t hash;
    int moves;
} board;

static bool is_wall(const board *seen, int x, int y)
{
    return x < 0 || y < 0 || x >= seen->width || y >= seen->height || seen->terrain[y * seen->width + x] == seen->wall;
}

static int count_on(const board *seen, ric_square square)
{
    int count = 0;
    for (int unit = 1; unit <= UNITS; unit++) {
        count += seen->on_stage[unit] && seen->at[unit].x == square.x && seen->at[unit].y == square.y;
    }

    return count;
}

/* Check logs each assertion that passes, which would be most of the time taken. */
#define REQUIRE(condition) ((condition) ? (void)0 : (void)ck_abort_msg("%s", #condition))

static void follow_event(board *seen, const ric_event *event)
{
    ric_square to = event->at;
    ric_square from = seen->at[event->unit];
    seen->hash = ric_hash_bytes(event, sizeof *event, seen->hash);

    if (event->type == RIC_EVENT_MOVE) {
        REQUIRE(abs(to.x - from.x) <= 1 && abs(to.y - from.y) <= 1);
        REQUIRE(!is_wall(seen, from.x, to.y) || !is_wall(seen, to.x, from.y));
        seen->moves++;
    }

    if (event->type == RIC_EVENT_MOVE || event->type == RIC_EVENT_TELEPORT || event->type == RIC_EVENT_SPAWN) {
        REQUIRE(seen->on_stage[event->unit] == (event->type != RIC_EVENT_SPAWN));
        REQUIRE(event->type == RIC_EVENT_SPAWN || (from.x == event->from.x && from.y == event->from.y));
        REQUIRE(!is_wall(seen, to.x, to.y));

        /* Between the two halves of a swap, two units seem to share a square. */
        REQUIRE(count_on(seen, to) == 0 || event->type == RIC_EVENT_TELEPORT);
        seen->at[event->unit] = to;
        seen->on_stage[event->unit] = true;
    } else if (event->type == RIC_EVENT_REMOVE) {
        seen->on_stage[event->unit] = false;
    } else if (event->type == RIC_EVENT_TERRAIN) {
        REQUIRE(event->id != seen->wall || count_on(seen, to) == 0);
        seen->terrain[to.y * seen->width + to.x] = event->id;
    }
}

static void compare_with_world(const board *seen, const ric_world *world)
{
    ric_grid grid = ric_world_describe(world).grid;

    for (int unit = 1; unit <= UNITS; unit++) {
        ric_unit_info info = ric_unit_describe(world, unit);
        REQUIRE(info.on_stage == seen->on_stage[unit]);
        REQUIRE(!info.on_stage || (info.at.x == seen->at[unit].x && info.at.y == seen->at[unit].y));
        REQUIRE(ric_grid_can_see(&grid, info.at, seen->at[1]) == ric_grid_can_see(&grid, seen->at[1], info.at));
    }

    for (int i = 0; i < seen->width * seen->height; i++) {
        ric_square square = {(int16_t)(i % seen->width), (int16_t)(i / seen->width)};
        REQUIRE(ric_world_terrain(world, square) == seen->terrain[i]);
        REQUIRE(count_on(seen, square) <= 1);
        REQUIRE(ric_grid_is_free(&grid, square) == (seen->terrain[i] != seen->wall && count_on(seen, square) == 0));
    }
}

static ric_square random_square(uint64_t *random, const board *seen)
{
    int x = random_between(random, -1, seen->width);

    return (ric_square){(int16_t)x, (int16_t)random_between(random, 0, seen->height - 1)};
}

/* Many of these calls are refused, for ids and squares that do not exist. */
static void meddle(ric_world *world, uint64_t *random, const board *seen)
{
    ric_unit unit = (ric_unit)random_between(random, 0, UNITS + 1);
    ric_order order = {.technique = (ric_id)random_between(random, 0, 10)};
    order.square = random_square(random, seen);
    order.at_square = random_between(random, 0, 1);
    order.target = (ric_unit)(order.at_square ? 0 : random_between(random, 0, UNITS + 1));

    ric_unit_desc desc = {.creature = id_in(world, RIC_KIND_CREATURE, "brawler"), .at = order.square};
    desc.team = (ric_id)random_between(random, 1, 2);

    int choice = random_between(random, 0, 19);
    if (choice == 0) {
        ric_world_remove_unit(world, unit);
    } else if (choice < 5) {
        ric_world_add_unit(world, &desc, NULL);
    } else if (choice < 7) {
        ric_world_use(world, choice == 5 ? unit : 0, &order);
    } else {
        ric_unit_order(world, unit, &order);
    }
}

static void ask_questions(ric_world *world)
{
    ric_option options[16];

    for (int unit = 0; unit <= UNITS + 1; unit += 4) {
        ric_unit_options(world, unit, options, 16);
        ric_unit_destinations(world, unit, unit, NULL, 0);
        ric_unit_proximity(world, unit, NULL, 0);
    }
}

/* Plays on with other orders, to anywhere in a beat, and then takes it all back. */
static void make_detour(ric_world *world, uint64_t random, const board *seen)
{
    static char snapshot[1 << 16];
    size_t length = 0;

    REQUIRE(ric_world_snapshot(world, snapshot + 1, sizeof snapshot - 1, &length) == RIC_OK);
    for (int i = 0; i < 12; i++) {
        meddle(world, &random, seen);
        ric_world_step(world);
    }

    REQUIRE(ric_world_restore(world, snapshot + 1, length) == RIC_OK);
}

static board brawl(const ric_pack *pack, uint64_t seed, uint32_t events, bool with_questions)
{
    uint64_t random = seed;
    board seen = {.wall = id_of(pack, RIC_KIND_TERRAIN, "wall")};
    seen.width = random_between(&random, 3, SIDE);
    seen.height = random_between(&random, 3, SIDE);

    int walls = random_between(&random, 0, 40);
    for (int i = 0; i < seen.width * seen.height; i++) {
        seen.terrain[i] = random_between(&random, 0, 99) < walls ? seen.wall : 0;
    }

    ric_world_desc desc = {
        1, seed, (uint16_t)seen.width, (uint16_t)seen.height, seen.terrain, .extra_units = UNITS, .max_events = events};
    ric_world *world = new_world(pack, desc);
    ric_world_set_area(world, id_of(pack, RIC_KIND_AREA, "pit"), (ric_rect){{1, 1}, {2, 2}});

    for (ric_step step = {0}; step.beat < BEATS;) {
        for (int i = step.status == RIC_STEP_BEAT ? 8 : 0; i > 0; i--) {
            meddle(world, &random, &seen);
        }

        if (with_questions) {
            make_detour(world, random, &seen);
        }

        do {
            step = ric_world_step(world);
            for (uint32_t i = 0; i < step.event_count; i++) {
                follow_event(&seen, &step.events[i]);
            }
        } while (step.status == RIC_STEP_MORE);

        REQUIRE(step.status == RIC_STEP_BEAT || step.status == RIC_STEP_SETTLED);
        compare_with_world(&seen, world);

        if (with_questions) {
            ask_questions(world);
        }
    }

    return seen;
}

START_TEST(the_rules_hold_and_no_buffer_question_or_restored_detour_changes_a_fight)
{
    const ric_pack *pack = pack_of_files("tests/world/stage.yaml", "tests/world/brawl.yaml");
    int moves = 0;

    for (uint64_t seed = 0; seed < 60; seed++) {
        board roomy = brawl(pack, seed, 2000, false);
        board cramped = brawl(pack, seed, 1, true);
        ck_assert_msg(roomy.hash == cramped.hash, "seed %d", (int)seed);
        moves += roomy.moves;
    }

    ck_assert_int_gt(moves, 10000);
}
END_TEST

START_TEST(a_copy_of_the_block_plays_on_alike)
{
    ric_world *world =
        start_scene("behaviors: {roam: {steps: [hop]}}\ntechniques: {hop: {effects: [{move: random}]}}\n"
                    "creatures: {flea: {techniques: [hop], behavior: roam}}\n"
                    "scenes: {s: {units: {a: {creature: flea, at: [9, 9]}, b: {creature: flea, at: [9, 8]}}}}");
    const ric_pack *pack = ric_world_describe(world).pack;
    ric_world_desc desc = {.scene = 1, .seed = 1, .extra_units = 2};
    ric_world *copy = new_world(pack, desc);
    ck_assert_str_ne(play_to(copy, 9, "move"), play_to(world, 9, "move"));

    memcpy(copy, world, ric_world_size(pack, &desc));
    const char *events = play_to(world, 30, "move");
    memset(world, 0, ric_world_size(pack, &desc));

    ck_assert_str_eq(play_to(copy, 30, "move"), events);
}
END_TEST

START_TEST(a_snapshot_holds_no_workspace_and_fits_only_its_like)
{
    ric_world *world = start_scene("scenes: {s: {units: {a: {creature: post, at: [9, 9]}}}}");
    const ric_pack *pack = ric_world_describe(world).pack;
    ric_world_desc desc = {.scene = 1, .seed = 2, .extra_units = 2};
    char snapshot[8000];
    size_t length = 0;

    /* Nearly all of it is the terrain of 51 by 51 squares. */
    ck_assert_int_eq(ric_world_snapshot(world, NULL, 0, &length), RIC_ERROR_NO_ROOM);
    ck_assert_uint_lt(length, ric_world_size(pack, &desc) / 5);
    ck_assert_int_eq(ric_world_snapshot(world, snapshot, sizeof snapshot, &length), RIC_OK);

    ck_assert_int_eq(ric_world_restore(new_world(pack, desc), snapshot, length), RIC_OK);
    ck_assert_int_eq(ric_world_restore(new_world(pack, desc), snapshot, length - 1), RIC_ERROR_BAD_SNAPSHOT);
    desc.extra_units++;
    ck_assert_int_eq(ric_world_restore(new_world(pack, desc), snapshot, length), RIC_ERROR_BAD_SNAPSHOT);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_rules_hold_and_no_buffer_question_or_restored_detour_changes_a_fight);
    tcase_add_test(tests, a_snapshot_holds_no_workspace_and_fits_only_its_like);
    tcase_add_test(tests, a_copy_of_the_block_plays_on_alike);
}
