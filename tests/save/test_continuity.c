/* Saving and loading, at any moment, changes nothing that happens afterward. */
#include "game.h"
#include "support/chance.h"

#include <string.h>

#define MOST_STEPS 200

/* Two worlds that go in step. The second is saved, wiped and loaded at every chance. */
typedef struct twins {
    const ric_pack *pack;
    ric_world *steady;
    ric_world *reloaded;
    size_t size;
} twins;

static twins start_twins(const ric_pack *pack, ric_world_desc desc)
{
    return (twins){pack, start_world(pack, desc), start_world(pack, desc), ric_world_size(pack, &desc)};
}

static void reload(twins *pair)
{
    ric_save save = save_of(pair->reloaded);
    assert_same_save(save, save_of(pair->steady));

    memset(pair->reloaded, 0xa5, pair->size);
    ck_assert_int_eq(ric_world_load(pair->pack, pair->reloaded, pair->size, &save, NULL), RIC_OK);
    ck_assert_uint_eq(ric_world_hash(pair->reloaded), ric_world_hash(pair->steady));
}

static ric_step step_both(twins *pair)
{
    ric_step expected = ric_world_step(pair->steady);
    ric_step step = ric_world_step(pair->reloaded);

    ck_assert_int_eq(step.status, expected.status);
    ck_assert_uint_eq(step.unit, expected.unit);
    ck_assert_uint_eq(step.outcome, expected.outcome);
    ck_assert_uint_eq(step.next_scene, expected.next_scene);
    ck_assert_uint_eq(step.event_count, expected.event_count);
    ck_assert_msg(memcmp(step.events, expected.events, step.event_count * sizeof(ric_event)) == 0,
                  "the events differ at beat %u", (unsigned)step.beat);

    return step;
}

static ric_step play_out(twins *pair)
{
    ric_step step = {.status = RIC_STEP_BEAT};

    for (int i = 0; i < MOST_STEPS && step.status != RIC_STEP_ENDED; i++) {
        if (step.status != RIC_STEP_MORE) {
            reload(pair);
        }

        step = step_both(pair);
    }

    return step;
}

START_TEST(every_shipped_scene_goes_on_the_same_from_every_beat)
{
    const ric_pack *pack = compile_pack("content", NULL);
    ck_assert_uint_ge(ric_count(pack, RIC_KIND_SCENE), 4);

    for (ric_id scene = 1; scene <= ric_count(pack, RIC_KIND_SCENE); scene++) {
        twins pair = start_twins(pack, (ric_world_desc){.scene = scene, .seed = (uint64_t)_i});
        play_out(&pair);
    }
}
END_TEST

/* Gives the number of scenes played, since a defeat ends the journey. */
static int travel(const ric_pack *pack, uint64_t seed)
{
    ric_world_desc desc = {.scene = id_of(pack, RIC_KIND_SCENE, "old_man_willow"), .seed = seed};
    twins pair = start_twins(pack, desc);
    int scenes = 1;

    for (; play_out(&pair).next_scene != 0; scenes++) {
        reload(&pair);
        desc.scene = step_both(&pair).next_scene;

        desc.previous = pair.steady;
        pair.steady = start_world(pack, desc);
        desc.previous = pair.reloaded;
        pair.reloaded = start_world(pack, desc);
        pair.size = ric_world_size(pack, &desc);
    }

    return scenes;
}

START_TEST(a_journey_goes_on_from_a_save_between_scenes)
{
    const ric_pack *pack = compile_pack("content/shire", NULL);
    int scenes = 0;

    for (uint64_t seed = 1; seed <= 30 && scenes < 4; seed++) {
        scenes = travel(pack, seed);
    }

    ck_assert_int_eq(scenes, 4);
}
END_TEST

static ric_id any_id(const ric_pack *pack, ric_kind of, uint64_t *luck)
{
    return (ric_id)random_between(luck, 0, ric_count(pack, of));
}

/* Makes one call of any that a game can, with arguments that are often refused. */
static ric_error meddle(const ric_pack *pack, ric_world *world, uint64_t luck)
{
    ric_unit unit = (ric_unit)random_between(&luck, 1, 6);
    ric_square square = {(int16_t)random_between(&luck, 0, 9), (int16_t)random_between(&luck, 0, 5)};
    int amount = random_between(&luck, -20, 200);
    ric_order order = {.square = square, .at_square = amount % 2 == 0};
    order.technique = any_id(pack, RIC_KIND_TECHNIQUE, &luck);
    order.target = (ric_unit)random_between(&luck, 0, 4);
    order.area = any_id(pack, RIC_KIND_AREA, &luck);
    order.facing = (uint8_t)random_between(&luck, 0, 8);
    ric_unit_desc desc = {.creature = any_id(pack, RIC_KIND_CREATURE, &luck), .at = square, .key = luck};
    desc.name = any_id(pack, RIC_KIND_UNIT_NAME, &luck);
    desc.behavior = any_id(pack, RIC_KIND_BEHAVIOR, &luck);
    ric_fighter *fighter = ric_unit_fighter(world, ric_world_find_handle(world, ric_unit_handle(world, unit)));

    int call = random_between(&luck, 0, 23);

    switch (fighter != NULL ? call : 0) {
    case 0:
        return ric_world_add_unit(world, &desc, NULL);
    case 1:
        return ric_world_use(world, amount > 100 ? unit : 0, &order);
    case 2:
        return ric_world_set_area(world, order.area, (ric_rect){square, {9, 5}});
    case 3:
        return ric_world_set_counter(world, any_id(pack, RIC_KIND_COUNTER, &luck), amount);
    case 4:
        return ric_world_set_terrain(world, square, any_id(pack, RIC_KIND_TERRAIN, &luck));
    case 5:
        return ric_world_remove_unit(world, unit);
    case 6:
        return ric_unit_order(world, unit, &order);
    case 7:
        return ric_unit_set_state(world, unit, any_id(pack, RIC_KIND_STATE, &luck));
    case 8:
        return ric_unit_add_status(world, unit, any_id(pack, RIC_KIND_STATUS, &luck), (uint16_t)(amount & 7));
    case 9:
        return ric_unit_remove_status(world, unit, any_id(pack, RIC_KIND_STATUS, &luck));
    case 10:
        return ric_unit_set_controlled(world, unit, amount > 50);
    case 11:
        return ric_unit_set_speed(world, unit, (uint16_t)amount);
    case 12:
        return ric_unit_set_attribute(world, unit, any_id(pack, RIC_KIND_ATTRIBUTE, &luck), amount);
    case 13:
        return ric_unit_set_known(world, unit, order.technique, amount > 50);
    case 14:
        return ric_wear(pack, fighter, any_id(pack, RIC_KIND_ARMOR, &luck), (int16_t)(amount % 3));
    case 15:
        return ric_set_wound(pack, fighter, order.target, (uint32_t)amount % 70);
    case 16:
        return ric_sever(pack, fighter, order.target);
    case 17:
        fighter->max_health = amount < 0 ? 0 : amount;
        return RIC_OK;
    case 18:
        return ric_unit_set_team(world, unit, any_id(pack, RIC_KIND_TEAM, &luck));
    case 19:
        return ric_unit_place(world, unit, square);
    case 20:
        return ric_unit_turn(world, unit, order.facing);
    case 21:
        return ric_unit_interrupt(world, unit);
    case 22:
        return ric_world_reseed(world, luck);
    default:
        return ric_wield(pack, fighter, any_id(pack, RIC_KIND_WEAPON, &luck));
    }
}

START_TEST(all_that_a_game_does_is_saved)
{
    const ric_pack *pack = KEEP;
    uint64_t luck = (uint64_t)_i;
    ric_world_desc desc = {.scene = _i % 5 != 0, .seed = luck, .extra_units = 3, .max_events = _i % 2 == 0 ? 2 : 0};
    ric_id terrain[12 * 7];
    for (int i = 0; i < COUNT_OF(terrain); i++) {
        terrain[i] = any_id(pack, RIC_KIND_TERRAIN, &luck);
    }

    if (_i % 3 == 0) {
        desc.width = 12;
        desc.height = 7;
        desc.terrain = terrain;
    }

    twins pair = start_twins(pack, desc);
    ric_step step = {.status = RIC_STEP_BEAT};

    for (int i = 0; i < MOST_STEPS && step.status != RIC_STEP_ENDED; i++) {
        if (step.status == RIC_STEP_ORDER) {
            reload(&pair);
            ck_assert_uint_eq(step_both(&pair).unit, step.unit);
            ric_unit_order(pair.steady, step.unit, &(ric_order){0});
            ric_unit_order(pair.reloaded, step.unit, &(ric_order){0});
        }

        while (step.status != RIC_STEP_MORE && random_between(&luck, 0, 2) > 0) {
            ck_assert_int_eq(meddle(pack, pair.reloaded, luck * 31), meddle(pack, pair.steady, luck * 31));
            reload(&pair);
        }

        step = step_both(&pair);
    }
}
END_TEST

START_TEST(a_spent_trigger_stays_spent_and_a_timer_keeps_its_time)
{
    const ric_pack *pack = KEEP;
    ric_world *world = loaded_world(pack, save_of(busy_keep(pack)));
    ric_id bells = id_of(pack, RIC_KIND_COUNTER, "bells");

    ck_assert_int_eq(count_until(world, 11, RIC_EVENT_COUNTER, bells), 0);
    ck_assert_int_eq(count_until(world, 12, RIC_EVENT_COUNTER, bells), 1);

    ric_id hail = id_of(pack, RIC_KIND_TRIGGER, "keep/hail");
    ric_unit_desc intruder = {.creature = 1, .at = {5, 4}};
    ck_assert_int_eq(ric_world_add_unit(world, &intruder, NULL), RIC_OK);
    ck_assert_int_eq(count_until(world, 60, RIC_EVENT_TRIGGER, hail), 0);
}
END_TEST

START_TEST(the_largest_world_comes_back)
{
    const ric_pack *pack = KEEP;
    ric_world_desc desc = {.width = RIC_MAX_MAP_SIDE, .height = RIC_MAX_MAP_SIDE, .extra_units = RIC_MAX_UNITS};
    ric_world *world = start_world(pack, desc);
    ric_square corner = {RIC_MAX_MAP_SIDE - 1, RIC_MAX_MAP_SIDE - 1};

    for (int i = 0; i < RIC_MAX_UNITS; i++) {
        ric_unit_desc unit = {.creature = 1, .at = {(int16_t)(corner.x - i % 64), (int16_t)(corner.y - i / 64)}};
        ric_world_add_unit(world, &unit, NULL);
    }
    ric_world_set_terrain(world, corner, id_of(pack, RIC_KIND_TERRAIN, "coals"));

    ric_world *loaded = loaded_world(pack, save_of(world));
    ck_assert_uint_eq(ric_world_describe(loaded).last_unit, RIC_MAX_UNITS);
    ck_assert_uint_eq(ric_world_terrain(loaded, corner), id_of(pack, RIC_KIND_TERRAIN, "coals"));
    assert_same_save(save_of(loaded), save_of(world));
}
END_TEST

START_TEST(a_world_in_the_middle_of_a_beat_is_not_saved)
{
    ric_world *world = start_world(KEEP, (ric_world_desc){.scene = 1, .max_events = 1});

    ck_assert_int_eq(ric_world_step(world).status, RIC_STEP_MORE);
    ck_assert_int_eq(ric_world_save(world, NULL, 0, NULL), RIC_ERROR_BUSY);
}
END_TEST

START_TEST(a_world_that_has_failed_is_not_saved)
{
    ric_world *world = start_world(KEEP, (ric_world_desc){.scene = 1, .max_queued = 1});

    for (int i = 0; i < MOST_STEPS; i++) {
        ric_world_step(world);
    }

    ck_assert_int_eq(ric_world_step(world).status, RIC_STEP_FAILED);
    ck_assert_int_eq(ric_world_save(world, NULL, 0, NULL), RIC_ERROR_ENDED);
}
END_TEST

void add_tests(TCase *tests)
{
    free_blocks_after(tests);
    tcase_add_loop_test(tests, every_shipped_scene_goes_on_the_same_from_every_beat, 1, 4);
    tcase_add_test(tests, a_journey_goes_on_from_a_save_between_scenes);
    tcase_add_loop_test(tests, all_that_a_game_does_is_saved, 0, 30);
    tcase_add_test(tests, a_spent_trigger_stays_spent_and_a_timer_keeps_its_time);
    tcase_add_test(tests, the_largest_world_comes_back);
    tcase_add_test(tests, a_world_in_the_middle_of_a_beat_is_not_saved);
    tcase_add_test(tests, a_world_that_has_failed_is_not_saved);
}
