#include "game.h"

#include <stdlib.h>

static int compare_hashes(const void *left, const void *right)
{
    return (*(const uint64_t *)left > *(const uint64_t *)right) - (*(const uint64_t *)left < *(const uint64_t *)right);
}

START_TEST(the_room_that_a_world_has_and_unused_content_play_no_part)
{
    ric_world_desc roomy = {
        .scene = 1, .seed = 3, .extra_units = 9, .max_events = 1, .max_queued = 999, .max_statuses = 9};
    ric_world *worlds[] = {start_world(KEEP, (ric_world_desc){.scene = 1, .seed = 3}), start_world(KEEP, roomy),
                           start_world(KEEP_WITH("\nweapons:\n", "\nweapons:\n  aa: {extends: knife}\n"), roomy)};

    for (uint32_t beat = 1; beat < 30; beat++) {
        for (size_t i = 0; i < COUNT_OF(worlds); i++) {
            count_until(worlds[i], beat, RIC_EVENT_NONE, 0);
            ck_assert_uint_eq(ric_world_hash(worlds[i]), ric_world_hash(worlds[0]));
        }
    }
}
END_TEST

START_TEST(restoring_a_snapshot_and_stepping_gives_the_same_hash)
{
    ric_world *world = busy_keep(KEEP);
    size_t length = 0;

    ric_world_snapshot(world, NULL, 0, &length);

    void *snapshot = new_block(length);
    uint64_t before = ric_world_hash(world);

    ck_assert_int_eq(ric_world_snapshot(world, snapshot, length, &length), RIC_OK);
    count_until(world, 20, RIC_EVENT_NONE, 0);

    uint64_t after = ric_world_hash(world);

    ck_assert_uint_ne(after, before);
    ck_assert_int_eq(ric_world_restore(world, snapshot, length), RIC_OK);
    ck_assert_uint_eq(ric_world_hash(world), before);

    count_until(world, 20, RIC_EVENT_NONE, 0);
    ck_assert_uint_eq(ric_world_hash(world), after);
}
END_TEST

START_TEST(a_load_does_not_hold_an_attribute_to_a_bound_that_has_moved)
{
    const ric_pack *pack = compile_pack(NULL, "attributes: {mana: {max: 9 - 2 * beat}}\n"
                                              "creatures: {mage: {attributes: {mana: 3}}}\n"
                                              "scenes: {s: {units: {a: {creature: mage, at: [0, 0]}}}}");
    ric_world *world = start_world(pack, (ric_world_desc){.scene = 1});

    count_until(world, 5, RIC_EVENT_NONE, 0);

    ric_world *loaded = loaded_world(pack, save_of(world));

    ck_assert_int_eq(ric_unit_attribute(loaded, 1, 1), 3);
    ck_assert_uint_eq(ric_world_hash(loaded), ric_world_hash(world));
}
END_TEST

START_TEST(each_small_change_gives_another_hash)
{
    const ric_pack *pack = KEEP;
    ric_world *world = busy_keep(pack);
    uint64_t hashes[8] = {ric_world_hash(world)};
    size_t count = 1;

#define AFTER(change) ((void)(change), hashes[count++] = ric_world_hash(world))
    AFTER(ric_unit_fighter(world, 1)->health--);
    AFTER(ric_set_wound(pack, ric_unit_fighter(world, 1), 1, 1));
    AFTER(ric_world_set_counter(world, 1, 77));
    AFTER(ric_world_set_terrain(world, (ric_square){8, 2}, id_of(pack, RIC_KIND_TERRAIN, "coals")));
    AFTER(ric_unit_set_attribute(world, 3, 1, 77));
    AFTER(ric_unit_order(world, 3, &(ric_order){0}));
    AFTER(ric_unit_add_status(world, 3, 1, 0));

    qsort(hashes, count, sizeof *hashes, compare_hashes);

    for (size_t i = 1; i < count; i++) {
        ck_assert_uint_ne(hashes[i - 1], hashes[i]);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    free_blocks_after(tests);
    tcase_add_test(tests, the_room_that_a_world_has_and_unused_content_play_no_part);
    tcase_add_test(tests, restoring_a_snapshot_and_stepping_gives_the_same_hash);
    tcase_add_test(tests, a_load_does_not_hold_an_attribute_to_a_bound_that_has_moved);
    tcase_add_test(tests, each_small_change_gives_another_hash);
}
