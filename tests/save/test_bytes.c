/* The format itself: saves that must open forever, and bytes that must not open at all. */
#include "game.h"
#include "save/reader.h"
#include "support/chance.h"

#include <string.h>

#define ROOM (1U << 18)

START_TEST(the_checksum_is_the_standard_one)
{
    ck_assert_uint_eq(ric_save_checksum((const uint8_t *)"123456789", 9), 0xcbf43926U);
}
END_TEST

enum {
    FINGERPRINT_TAG = 1,
    FLAG_TAG = 21,
    LAST_TAG_OF_FORMAT_1 = 77
};

static bool is_in_format_1(uint32_t type, uint32_t tag)
{
    return ric_field_numbered(tag)->shape == ric_record_row_of(type)->shape &&
           !(tag == FLAG_TAG && (type == RIC_RECORD_COUNTER || type == RIC_RECORD_ATTRIBUTE));
}

/* The same records, alike in every field that format 1 has but the fingerprint. */
static void assert_same_in_format_1(const ric_pack *pack, ric_save old, ric_save again)
{
    ric_load_report report;
    ric_reader was;
    ric_reader is;

    ric_open_save(&was, pack, &old, &report, RIC_RECORD_WORLD);
    ric_open_save(&is, pack, &again, &report, RIC_RECORD_WORLD);
    was.last_unit = is.last_unit = was.record.world.last_unit;

    /* The queue may have been given more room. */
    ck_assert_uint_ge(is.record.world.max_jobs, was.record.world.max_jobs);
    is.record.world.max_jobs = was.record.world.max_jobs;

    for (bool has_more = true; has_more;) {
        ck_assert_uint_eq(was.type, is.type);

        for (uint32_t tag = FINGERPRINT_TAG + 1; tag <= LAST_TAG_OF_FORMAT_1; tag++) {
            const ric_field *field = ric_field_numbered(tag);

            if (is_in_format_1(was.type, tag)) {
                ck_assert_mem_eq((char *)&was.record + field->offset, (char *)&is.record + field->offset, field->size);
            }
        }

        has_more = ric_read_record(&was);
        ck_assert(has_more == ric_read_record(&is));
    }

    ck_assert(was.error == RIC_OK && is.error == RIC_OK);
}

/* The file is never made again. A later format adds a file of its own, and a test like this. */
START_TEST(a_save_of_format_1_opens_whole)
{
    const ric_pack *pack = KEEP;
    ric_world *world = loaded_world(pack, read_fixture("keep_1.save"));
    const ric_fighter *hal = ric_unit_fighter(world, 1);

    ck_assert_uint_eq(ric_world_describe(world).beat, 4);
    ck_assert_int_eq(ric_world_counter(world, id_of(pack, RIC_KIND_COUNTER, "score")), -5);
    ck_assert_uint_eq(ric_world_find_key(world, UINT64_MAX - 1), 1);
    ck_assert_uint_eq(ric_wound_of_part(hal, ric_find_part(pack, hal->body, "shin")), 7);
    ck_assert(ric_unit_describe(world, 3).on_stage && !ric_unit_describe(world, 4).on_stage);

    assert_same_in_format_1(pack, read_fixture("keep_1.save"), save_of(world));

    ck_assert_int_eq(ric_world_step(world).status, RIC_STEP_SETTLED);
    ck_assert_int_eq(count_until(world, 12, RIC_EVENT_COUNTER, id_of(pack, RIC_KIND_COUNTER, "bells")), 1);
}
END_TEST

START_TEST(that_save_has_every_record_of_format_1)
{
    ric_save save = read_fixture("keep_1.save");
    ric_load_report report;
    ric_reader reader;
    uint32_t seen = 0;

    ric_open_save(&reader, KEEP, &save, &report, RIC_RECORD_WORLD);
    reader.last_unit = reader.record.world.last_unit;
    do {
        seen |= 1U << reader.type;
    } while (ric_read_record(&reader));

    ck_assert_uint_eq(seen, (2U << RIC_RECORD_REMOVE_STATUS) - 2);
}
END_TEST

START_TEST(the_enums_that_are_saved_keep_their_values)
{
    const int saved[][2] = {{RIC_PHASE_OPENING, 0},   {RIC_PHASE_NEW_BEAT, 1}, {RIC_PHASE_ASK, 2},
                            {RIC_WAITING, 0},         {RIC_ON_STAGE, 1},       {RIC_GONE, 2},
                            {RIC_DIRECTION_NORTH, 1}, {RIC_DIRECTION_EAST, 3}, {RIC_DIRECTION_NORTHWEST, 8}};

    for (int i = 0; i < COUNT_OF(saved); i++) {
        ck_assert_int_eq(saved[i][0], saved[i][1]);
    }
}
END_TEST

/* Tries the bytes as both sorts of save. Returns the world's result, and checks that a failure wrote nothing. */
static ric_error try_loading(const ric_pack *pack, void *memory, const uint8_t *bytes, size_t length)
{
    static const uint8_t untouched[ROOM];
    ric_save save = {.bytes = bytes, .length = length};
    ric_error error = ric_world_load(pack, memory, ROOM, &save, NULL);

    if (error != RIC_OK && ric_fighter_load(pack, memory, ROOM, &save, NULL) == RIC_OK) {
        ck_abort_msg("a spoiled save loaded as a fighter");
    }
    if (error != RIC_OK && memcmp(memory, untouched, 4096) != 0) {
        ck_abort_msg("a failed load wrote to the world");
    }

    return error;
}

static void *empty_room(void)
{
    return memset(new_block(ROOM), 0, ROOM);
}

/* Of a world, and then of a fighter. */
static ric_save sample_save(const ric_pack *pack, int sort)
{
    ric_world *world = busy_keep(pack);

    return sort == 0 ? save_of(world) : save_of_fighter(pack, ric_unit_fighter(world, 1));
}

START_TEST(a_save_that_is_cut_short_or_runs_on_is_refused)
{
    const ric_pack *pack = KEEP;
    ric_save save = sample_save(pack, _i);
    void *memory = empty_room();

    for (size_t length = 0; length < save.length; length++) {
        uint8_t *bytes = copy_of((ric_save){.bytes = save.bytes, .length = length});
        ck_assert_int_eq(try_loading(pack, memory, bytes, length), RIC_ERROR_BAD_SAVE);
    }

    uint8_t *longer = memcpy(new_block(save.length + 1), save.bytes, save.length);
    ck_assert_int_eq(try_loading(pack, memory, longer, save.length + 1), RIC_ERROR_BAD_SAVE);
}
END_TEST

START_TEST(a_save_with_any_byte_changed_is_refused)
{
    static const uint8_t changes[] = {1, 2, 4, 8, 16, 32, 64, 128, 255};
    const ric_pack *pack = KEEP;
    ric_save save = sample_save(pack, _i);
    uint8_t *bytes = copy_of(save);
    void *memory = empty_room();

    for (size_t at = 0; at < save.length; at++) {
        for (int i = 0; i < COUNT_OF(changes); i++) {
            bytes[at] ^= changes[i];
            ck_assert_int_eq(try_loading(pack, memory, bytes, save.length), RIC_ERROR_BAD_SAVE);
            bytes[at] ^= changes[i];
        }
    }
}
END_TEST

START_TEST(changes_under_a_good_checksum_are_refused_or_give_a_world_that_plays)
{
    const ric_pack *pack = KEEP;
    ric_save save = sample_save(pack, 0);
    ric_world *world = empty_room();
    uint64_t luck = 1;
    int loaded = 0;

    for (int round = 0; round < 4000; round++) {
        uint8_t *bytes = copy_of(save);
        bytes[random_between(&luck, 13, (int)save.length - 5)] = (uint8_t)random_between(&luck, 0, round % 2 ? 255 : 9);
        reseal(bytes, save.length);
        if (try_loading(pack, world, bytes, save.length) != RIC_OK) {
            continue;
        }

        loaded++;
        ck_assert_int_eq(ric_world_save(world, NULL, 0, NULL), RIC_ERROR_NO_ROOM);
        for (int i = 0; i < 12; i++) {
            ric_world_step(world);
        }
        memset(world, 0, ROOM);
    }

    ck_assert_int_gt(loaded, 400);
}
END_TEST

/* The format's number, the first record's first tag, and the type of the last record. */
START_TEST(what_a_later_version_adds_is_told_from_damage)
{
    const ric_pack *pack = KEEP;
    ric_save save = sample_save(pack, 0);
    uint8_t *bytes = memcpy(new_block(save.length + 2), save.bytes, save.length);
    const size_t places[] = {4, RIC_SAVE_HEADER + 1, save.length - RIC_SAVE_TRAILER};
    size_t length = save.length + (_i == 2 ? 2 : 0);

    bytes[places[_i]] = 127;
    reseal(bytes, length);
    ck_assert_int_eq(try_loading(pack, empty_room(), bytes, length), RIC_ERROR_NEWER_SAVE);
}
END_TEST

START_TEST(too_little_room_is_measured_and_left_alone)
{
    const ric_pack *pack = KEEP;
    ric_world *world = busy_keep(pack);
    ric_save save = save_of(world);
    uint8_t *memory = empty_room();
    ric_load_report report;
    size_t length = 0;

    ck_assert_int_eq(ric_world_save(world, memory, save.length - 1, &length), RIC_ERROR_NO_ROOM);
    ck_assert_uint_eq(length, save.length);

    size_t size = ric_world_size(pack, &(ric_world_desc){.scene = 1});
    ck_assert_int_eq(ric_world_load(pack, (ric_world *)memory, size - 1, &save, &report), RIC_ERROR_NO_ROOM);
    ck_assert_uint_eq(report.size, size);
    ck_assert(memcmp(memory, empty_room(), ROOM) == 0);
}
END_TEST

void add_tests(TCase *tests)
{
    free_blocks_after(tests);
    tcase_add_test(tests, the_checksum_is_the_standard_one);
    tcase_add_test(tests, a_save_of_format_1_opens_whole);
    tcase_add_test(tests, that_save_has_every_record_of_format_1);
    tcase_add_test(tests, the_enums_that_are_saved_keep_their_values);
    tcase_add_loop_test(tests, a_save_that_is_cut_short_or_runs_on_is_refused, 0, 2);
    tcase_add_loop_test(tests, a_save_with_any_byte_changed_is_refused, 0, 2);
    tcase_add_test(tests, changes_under_a_good_checksum_are_refused_or_give_a_world_that_plays);
    tcase_add_loop_test(tests, what_a_later_version_adds_is_told_from_damage, 0, 3);
    tcase_add_test(tests, too_little_room_is_measured_and_left_alone);
}
