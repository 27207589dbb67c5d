/* The calls that an engine needs beside orders: dice, placing, handles, definitions, endings and memory. */
#include "world/trace.h"

#include <stdlib.h>
#include <string.h>

#define OK(call) ck_assert_int_eq(call, RIC_OK)

/* The units of scene `s`, in the order written. */
enum {
    ME = 1,
    PAL,
    ORC
};

static ric_world *start_yard(void)
{
    return start_scene(
        "rules: {fallen_state: dead}\n"
        "statuses: {blessed: {}, dazed: {beats: 2, can_act: false, until: struck}}\n"
        "damage_types: {cut: {}}\n"
        "weapons: {axe: {damage: {type: cut, min: 1, max: 900}, reach: 3, hooked: true}}\n"
        "terrain: {fire: {glyph: '^', within: 2, effects: [{add_health: -1}]}}\n"
        "techniques: {chop: {beats: 2, fatigue: 4, tags: [heavy, loud], attack: {accuracy: 80%, damage: 1.5}},"
        "  roar: {target: {who: {relation: enemy}, range: 5, all: true, sight: false}, effects: [{set_state: "
        "feared}]}}\n"
        "creatures: {hero: {extends: post, health: 9000, fatigue: 20, rest: 2, speed: 120, weapon: axe,"
        "  attributes: {level: 7}, techniques: [walk, chop, roar]}, orc: {extends: foe, health: 9000}}\n"
        "scenes: {s: {map: \"....#...\\n........\", areas: {gate: {from: [7, 0], to: [7, 1]}}, counters: {gold: 0},"
        "  units: {me: {creature: hero, at: [0, 0], facing: east}, pal: {creature: hero, at: [0, 1], facing: east},"
        "    orc: {creature: orc, at: [2, 0], facing: west}},"
        "  triggers: {bell: {on_enter: gate}}, outcomes: {won: {result: victory, when: {none: {team: blue}}}}},"
        "  next: {extends: s}}");
}

static ric_world *start_running_yard(void)
{
    ric_world *world = start_yard();

    play_to(world, 0, "");

    return world;
}

static const ric_pack *pack_of(const ric_world *world)
{
    return ric_world_describe(world).pack;
}

typedef struct snapshot {
    size_t length;
    char bytes[1 << 14];
} snapshot;

static void take_snapshot(const ric_world *world, snapshot *kept)
{
    OK(ric_world_snapshot(world, kept->bytes, sizeof kept->bytes, &kept->length));
}

/* ---- Dice and snapshots ---- */

/* A seed of 0 keeps the snapshot's dice. */
static int32_t health_after_chops(ric_world *world, const snapshot *kept, uint64_t seed)
{
    OK(ric_world_restore(world, kept->bytes, kept->length));
    OK(seed != 0 ? ric_world_reseed(world, seed) : RIC_OK);

    for (uint32_t beat = 2; beat <= 8; beat += 2) {
        OK(order_use(world, "me", "chop", "orc"));
        play_to(world, beat, "");
    }

    return ric_unit_read_fighter(world, ORC)->health;
}

START_TEST(only_reseeding_gives_a_restored_world_other_dice)
{
    ric_world *world = start_running_yard();
    snapshot kept;

    take_snapshot(world, &kept);

    int32_t first = health_after_chops(world, &kept, 0);
    int32_t reseeded = health_after_chops(world, &kept, 77);

    ck_assert_int_eq(health_after_chops(world, &kept, 0), first);
    ck_assert_int_eq(health_after_chops(world, &kept, 77), reseeded);
    ck_assert_int_ne(reseeded, first);
    ck_assert_int_ne(health_after_chops(world, &kept, 78), reseeded);
}
END_TEST

START_TEST(a_snapshot_fits_only_a_world_of_its_shape)
{
    ric_world *world = start_running_yard();
    ric_world_desc desc = {.scene = id_in(world, RIC_KIND_SCENE, "s"), .extra_units = 2, .seed = 5};
    ric_world *twin = new_world(pack_of(world), desc);
    snapshot kept;

    take_snapshot(world, &kept);
    desc.extra_units = 3;

    ck_assert_int_eq(ric_world_restore(new_world(pack_of(world), desc), kept.bytes, kept.length),
                     RIC_ERROR_BAD_SNAPSHOT);
    ck_assert_int_eq(ric_world_restore(twin, kept.bytes, kept.length - 1), RIC_ERROR_BAD_SNAPSHOT);
    ck_assert_int_eq(ric_world_snapshot(world, kept.bytes, kept.length - 1, &kept.length), RIC_ERROR_NO_ROOM);
    ck_assert_uint_ne(ric_world_hash(twin), ric_world_hash(world));
    OK(ric_world_restore(twin, kept.bytes, kept.length));
    ck_assert_uint_eq(ric_world_hash(twin), ric_world_hash(world));
}
END_TEST

/* ---- Requests ---- */

START_TEST(placing_and_turning_hold_at_once_only_before_the_start)
{
    ric_world *world = start_yard();

    OK(ric_unit_place(world, ME, (ric_square){3, 1}));
    OK(ric_unit_turn(world, ME, RIC_DIRECTION_SOUTH));
    ck_assert_uint_eq(ric_world_unit_at(world, (ric_square){3, 1}), ME);
    ck_assert_int_eq(ric_unit_describe(world, ME).facing, RIC_DIRECTION_SOUTH);
    ck_assert_str_eq(play_to(world, 0, "teleport turn"), "");

    OK(ric_unit_place(world, ME, (ric_square){7, 1}));
    OK(ric_unit_turn(world, ME, RIC_DIRECTION_WEST));
    ck_assert_uint_eq(ric_world_unit_at(world, (ric_square){3, 1}), ME);
    ck_assert_str_eq(play_to(world, 1, "teleport turn trigger"), "0 teleport me 7,1; 0 turn me W; 0 trigger me bell");
}
END_TEST

START_TEST(a_unit_is_placed_beside_a_square_that_is_not_free)
{
    static const ric_square asked[] = {{4, 0}, {2, 0}};
    ric_world *world = start_running_yard();

    ck_assert_int_eq(ric_unit_place(world, ME, (ric_square){8, 0}), RIC_ERROR_BAD_SQUARE);
    ck_assert_int_eq(ric_unit_turn(world, ME, RIC_DIRECTION_NONE), RIC_ERROR_BAD_ARGUMENT);
    OK(ric_unit_place(world, ME, asked[_i]));
    play_to(world, 1, "");
    ck_assert_uint_eq(ric_distance_squared(ric_unit_describe(world, ME).at, asked[_i]), 1);
}
END_TEST

START_TEST(an_interruption_drops_the_technique_and_the_held_order_but_not_a_later_one)
{
    static const char *const events[] = {"1 interrupt me chop", "1 interrupt me chop; 2 technique me roar orc"};
    ric_world *world = start_running_yard();

    OK(order_use(world, "me", "chop", "orc"));
    play_to(world, 1, "");
    OK(order_use(world, "me", "walk", "orc"));
    OK(ric_unit_interrupt(world, ME));
    OK(_i == 1 ? order_use(world, "me", "roar", NULL) : RIC_OK);
    ck_assert_str_eq(play_to(world, 4, "interrupt technique"), events[_i]);
}
END_TEST

START_TEST(a_new_team_changes_who_is_an_enemy)
{
    ric_world *world = start_running_yard();

    ck_assert_int_eq(order_use(world, "me", "chop", "pal"), RIC_ERROR_WRONG_TARGET);
    ck_assert_int_eq(ric_unit_set_team(world, PAL, 99), RIC_ERROR_BAD_ID);
    OK(ric_unit_set_team(world, PAL, id_in(world, RIC_KIND_TEAM, "blue")));
    ck_assert_str_eq(play_to(world, 1, "team"), "0 team pal blue");
    OK(order_use(world, "me", "chop", "pal"));
}
END_TEST

START_TEST(a_begin_event_has_the_orders_aim)
{
    ric_world *world = start_running_yard();
    ric_id walk = id_in(world, RIC_KIND_TECHNIQUE, "walk");
    ric_order orders[] = {{.technique = walk, .area = id_in(world, RIC_KIND_AREA, "gate")},
                          {.technique = walk, .at_square = true, .square = {5, 1}},
                          {.technique = walk, .target = ORC}};

    OK(ric_unit_order(world, ME, &orders[_i]));

    const ric_event *begin = ric_world_step(world).events;
    ck_assert_int_eq(begin->type, RIC_EVENT_BEGIN);
    ck_assert_uint_eq(begin->area, orders[_i].area);
    ck_assert_uint_eq(begin->other, orders[_i].target);
    ck_assert(begin->at_square == orders[_i].at_square);
    ck_assert_mem_eq(&begin->square, &orders[_i].square, sizeof begin->square);
}
END_TEST

/* ---- Removal ---- */

START_TEST(a_removed_unit_is_known_while_its_last_events_are)
{
    ric_world *world = start_running_yard();
    ric_id hero = id_in(world, RIC_KIND_CREATURE, "hero");
    ric_order chop = {.technique = id_in(world, RIC_KIND_TECHNIQUE, "chop"), .target = PAL};

    OK(ric_unit_set_key(world, PAL, 41));
    OK(ric_unit_set_team(world, PAL, id_in(world, RIC_KIND_TEAM, "blue")));
    OK(ric_world_use(world, ME, &chop));
    OK(ric_world_remove_unit(world, PAL));

    ric_step step = ric_world_step(world);
    ck_assert_int_eq(step.events[step.event_count - 2].type, RIC_EVENT_STRIKE);
    ck_assert_int_eq(step.events[step.event_count - 1].type, RIC_EVENT_REMOVE);
    ck_assert_uint_eq(ric_unit_describe(world, PAL).creature, hero);
    ck_assert_uint_eq(ric_unit_describe(world, PAL).key, 41);
    ck_assert_ptr_nonnull(ric_unit_fighter(world, PAL));
    ck_assert_int_eq(ric_unit_read_fighter(world, PAL)->max_health, 9000);
    ck_assert_int_eq(ric_unit_turn(world, PAL, RIC_DIRECTION_WEST), RIC_ERROR_BAD_UNIT);

    ric_world_step(world);
    ck_assert_uint_eq(ric_unit_describe(world, PAL).creature, 0);
    ck_assert_ptr_null(ric_unit_read_fighter(world, PAL));
}
END_TEST

static ric_world *save_and_load(const ric_world *world)
{
    static char bytes[1 << 14];
    static uint64_t room[1 << 14];
    ric_save saved = {.bytes = bytes};
    ric_load_report report;

    OK(ric_world_save(world, bytes, sizeof bytes, &saved.length));
    OK(ric_world_load(pack_of(world), (ric_world *)room, sizeof room, &saved, &report));

    return (ric_world *)room;
}

START_TEST(a_handle_tells_a_unit_from_the_one_that_took_its_number)
{
    ric_world *world = start_running_yard();
    ric_handle handles[3] = {ric_unit_handle(world, PAL)};
    ric_unit_desc newcomer = {.creature = id_in(world, RIC_KIND_CREATURE, "hero")};

    for (uint32_t i = 1; i < 3; i++) {
        ric_unit unit;

        ck_assert_uint_eq(ric_world_find_handle(world, handles[i - 1]), PAL);
        OK(ric_world_remove_unit(world, PAL));
        play_to(world, 2 * i - 1, "");
        OK(ric_world_add_unit(world, &newcomer, &unit));
        play_to(world, 2 * i, "");
        ck_assert_uint_eq(unit, PAL);
        handles[i] = ric_unit_handle(world, unit);
    }

    world = _i == 1 ? save_and_load(world) : world;
    ck_assert_uint_eq(ric_world_find_handle(world, handles[0]), 0);
    ck_assert_uint_eq(ric_world_find_handle(world, handles[1]), 0);
    ck_assert_uint_eq(ric_world_find_handle(world, handles[2]), PAL);
    ck_assert_uint_eq(ric_world_find_handle(world, 0), 0);
    ck_assert_uint_eq(ric_unit_handle(world, 9), 0);
}
END_TEST

/* ---- Between scenes ---- */

START_TEST(the_next_scene_inherits_changes_to_a_world_that_has_ended)
{
    ric_world *world = start_running_yard();
    ric_id level = id_in(world, RIC_KIND_ATTRIBUTE, "level");
    ric_id gold = id_in(world, RIC_KIND_COUNTER, "gold");

    ric_set_health(ric_unit_fighter(world, PAL), 0);
    ric_set_health(ric_unit_fighter(world, ORC), 0);
    play_to(world, 5, "");
    ck_assert_int_eq(last_step().status, RIC_STEP_ENDED);

    ric_set_health(ric_unit_fighter(world, PAL), 30);
    OK(ric_unit_set_state(world, PAL, id_in(world, RIC_KIND_STATE, "alert")));
    OK(ric_unit_add_status(world, PAL, id_in(world, RIC_KIND_STATUS, "blessed"), 0));
    OK(ric_unit_set_attribute(world, ME, level, 8));
    OK(ric_unit_set_known(world, ME, id_in(world, RIC_KIND_TECHNIQUE, "roar"), false));
    OK(ric_world_set_counter(world, gold, 50));
    ck_assert_int_eq(order_use(world, "me", "walk", "pal"), RIC_ERROR_ENDED);
    ck_assert_uint_eq(ric_world_step(world).event_count, 0);

    world = _i == 1 ? save_and_load(world) : world;
    world =
        new_world(pack_of(world), (ric_world_desc){.scene = id_in(world, RIC_KIND_SCENE, "next"), .previous = world});
    ck_assert_str_eq(play_to(world, 0, "spawn status"), "0 spawn me 0,0; 0 spawn pal 0,1; 0 status pal blessed");
    ck_assert(ric_unit_describe(world, PAL).can_act);
    ck_assert_int_eq(ric_unit_read_fighter(world, PAL)->health, 30);
    ck_assert_int_eq(ric_unit_attribute(world, ME, level), 8);
    ck_assert_int_eq(ric_world_counter(world, gold), 50);
    ck_assert_int_eq(order_use(world, "me", "roar", NULL), RIC_ERROR_NOT_KNOWN);
}
END_TEST

/* ---- Definitions ---- */

START_TEST(a_technique_is_described_as_written)
{
    ric_world *world = start_yard();
    const ric_pack *pack = pack_of(world);
    ric_id chop_id = id_in(world, RIC_KIND_TECHNIQUE, "chop");
    ric_technique_info chop = ric_technique_describe(pack, chop_id);
    ric_technique_info roar = ric_technique_describe(pack, id_in(world, RIC_KIND_TECHNIQUE, "roar"));
    ric_technique_info walk = ric_technique_describe(pack, id_in(world, RIC_KIND_TECHNIQUE, "walk"));
    ric_id tags[2] = {0};

    ck_assert(chop.beats == 2 && chop.fatigue == 4 && chop.range == RIC_RANGE_REACH && chop.aim == RIC_AIM_UNIT);
    ck_assert(chop.strikes && chop.needs_sight && !chop.moves && !chop.takes_all);
    ck_assert(chop.accuracy == RIC_ONE / 10 * 8 && chop.damage == RIC_ONE / 2 * 3);
    ck_assert(roar.range == 5 && roar.takes_all && !roar.needs_sight && !roar.strikes);
    ck_assert(walk.range == RIC_RANGE_ANY && walk.moves && walk.aim == RIC_AIM_ANYWHERE);
    ck_assert_uint_eq(ric_technique_describe(pack, 99).beats, 0);

    ck_assert_uint_eq(ric_definition_ids(pack, RIC_KIND_TECHNIQUE, chop_id, RIC_KIND_TAG, tags, 1), 2);
    ck_assert_str_eq(ric_id_text(pack, RIC_KIND_TAG, tags[0]), "heavy");
    ck_assert_uint_eq(tags[1], 0);
}
END_TEST

START_TEST(other_definitions_are_described_as_written)
{
    ric_world *world = start_yard();
    const ric_pack *pack = pack_of(world);
    ric_id hero_id = id_in(world, RIC_KIND_CREATURE, "hero");
    ric_creature_info hero = ric_creature_describe(pack, hero_id);
    ric_weapon_info axe = ric_weapon_describe(pack, hero.weapon);
    ric_status_definition dazed = ric_status_describe(pack, id_in(world, RIC_KIND_STATUS, "dazed"));
    ric_terrain_info fire = ric_terrain_describe(pack, id_in(world, RIC_KIND_TERRAIN, "fire"));

    ck_assert(hero.health == 9000 && hero.fatigue == 20 && hero.rest == 2 && hero.speed == 120);
    ck_assert_uint_eq(hero.team, id_in(world, RIC_KIND_TEAM, "red"));
    ck_assert_int_eq(ric_creature_attribute(pack, hero_id, id_in(world, RIC_KIND_ATTRIBUTE, "level")), 7);
    ck_assert_uint_eq(ric_definition_ids(pack, RIC_KIND_CREATURE, hero_id, RIC_KIND_TECHNIQUE, NULL, 0), 3);
    ck_assert(axe.min_damage == 1 && axe.max_damage == 900 && axe.reach == 3 && axe.hooked);
    ck_assert(dazed.beats == 2 && !dazed.can_act && dazed.until_struck && !dazed.until_strike);
    ck_assert(fire.acts && fire.within == 2 && !fire.solid);
    ck_assert(ric_terrain_describe(pack, id_in(world, RIC_KIND_TERRAIN, "wall")).solid);
    ck_assert_int_eq(ric_creature_describe(pack, 99).health, 0);
    ck_assert_uint_eq(ric_version(), RIC_VERSION);
}
END_TEST

/* ---- Memory ---- */

START_TEST(misaligned_memory_is_refused)
{
    static uint64_t room[1 << 14];
    static char bytes[1 << 14];
    ric_world *world = start_running_yard();
    const ric_pack *pack = pack_of(world);
    void *crooked = (char *)room + _i;
    size_t size = sizeof room - 8;
    ric_save saved = {.bytes = bytes + _i};
    ric_load_report report;

    ck_assert_int_eq(ric_world_init(pack, crooked, size, &(ric_world_desc){.scene = 1}), RIC_ERROR_MISALIGNED);
    ck_assert_int_eq(ric_fighter_init(pack, crooked, size, 0), RIC_ERROR_MISALIGNED);

    /* Bytes may lie anywhere. */
    OK(ric_world_save(world, bytes + _i, sizeof bytes - 8, &saved.length));
    ck_assert_int_eq(ric_world_load(pack, crooked, size, &saved, &report), RIC_ERROR_MISALIGNED);
    OK(ric_world_load(pack, (ric_world *)room, size, &saved, &report));

    OK(ric_fighter_save(pack, ric_unit_read_fighter(world, ME), bytes + _i, sizeof bytes - 8, &saved.length));
    ck_assert_int_eq(ric_fighter_load(pack, crooked, size, &saved, &report), RIC_ERROR_MISALIGNED);

    OK(ric_world_snapshot(world, crooked, size, &saved.length));
    OK(ric_world_restore(world, crooked, saved.length));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, only_reseeding_gives_a_restored_world_other_dice);
    tcase_add_test(tests, a_snapshot_fits_only_a_world_of_its_shape);
    tcase_add_test(tests, placing_and_turning_hold_at_once_only_before_the_start);
    tcase_add_loop_test(tests, a_unit_is_placed_beside_a_square_that_is_not_free, 0, 2);
    tcase_add_loop_test(tests, an_interruption_drops_the_technique_and_the_held_order_but_not_a_later_one, 0, 2);
    tcase_add_test(tests, a_new_team_changes_who_is_an_enemy);
    tcase_add_loop_test(tests, a_begin_event_has_the_orders_aim, 0, 3);
    tcase_add_test(tests, a_removed_unit_is_known_while_its_last_events_are);
    tcase_add_loop_test(tests, a_handle_tells_a_unit_from_the_one_that_took_its_number, 0, 2);
    tcase_add_loop_test(tests, the_next_scene_inherits_changes_to_a_world_that_has_ended, 0, 2);
    tcase_add_test(tests, a_technique_is_described_as_written);
    tcase_add_test(tests, other_definitions_are_described_as_written);
    tcase_add_loop_test(tests, misaligned_memory_is_refused, 1, 4);
}
