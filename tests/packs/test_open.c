/* A pack plays the same from a file as from C, and a file that is not sound does not open. */
#include "content.h"
#include "emit/binary.h"
#include "file/format.h"
#include "support/content.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

enum {
    SEEDS = 3,
    MOST_STEPS = 150
};

static buffer file_of(const char *path, const char *yaml)
{
    compiler *c = try_compiling(path, yaml);
    buffer file = {.memory = c->memory};

    ck_assert_uint_eq(c->diagnostics.errors, 0);
    ric_emit_binary(&c->pack, &file);
    return file;
}

static ric_pack opened(const buffer *file)
{
    ric_pack pack;

    ck_assert_int_eq(ric_pack_open(&pack, file->items, file->count), RIC_OK);
    return pack;
}

static ric_world *world_of(const ric_pack *pack, const ric_world_desc *desc)
{
    size_t size = ric_world_size(pack, desc);
    ric_world *world = calloc(size, 1);

    ck_assert_int_eq(ric_world_init(pack, world, size, desc), RIC_OK);
    return world;
}

/* Returns how many events there were. */
static uint32_t compare_fights(const ric_pack *pack, const ric_world_desc *desc)
{
    ric_world *from_c = world_of(&content_pack, desc);
    ric_world *from_file = world_of(pack, desc);
    uint32_t events = 0;

    for (int i = 0; i < MOST_STEPS; i++) {
        ric_step expected = ric_world_step(from_c);
        ric_step step = ric_world_step(from_file);

        if (step.status != expected.status || step.event_count != expected.event_count ||
            memcmp(step.events, expected.events, step.event_count * sizeof *step.events) != 0) {
            ck_abort_msg("'%s' differs in beat %u", ric_id_text(pack, RIC_KIND_SCENE, desc->scene), step.beat);
        }

        events += step.event_count;
    }

    free(from_c);
    free(from_file);
    return events;
}

START_TEST(every_shipped_scene_gives_the_same_events)
{
    buffer file = file_of("content", NULL);
    ric_pack pack = opened(&file);
    uint32_t events = 0;

    ck_assert_uint_eq(pack.fingerprint, CONTENT_FINGERPRINT);

    for (ric_world_desc desc = {.scene = 1}; desc.scene <= CONTENT_COUNT_SCENE; desc.scene++) {
        for (desc.seed = 1; desc.seed <= SEEDS; desc.seed++) {
            events += compare_fights(&pack, &desc);
        }
    }

    ck_assert_uint_gt(events, 1000);
}
END_TEST

static const char *const inputs[] = {"tests/release/1.0/content", "tests/examples/rescue.yaml",
                                     "tests/workbench/bestiary.yaml", "tests/save/fixtures/keep.yaml"};

START_TEST(what_the_compiler_writes_opens)
{
    buffer file = file_of(inputs[_i], NULL);

    opened(&file);
}
END_TEST

static const char small[] =
    "attributes: {mana: {max: 9}}\n"
    "techniques:\n"
    "  quaff: {effects: [{one_of: [{effects: [{add_attribute: mana, by: user.wit + 1d6, who: user}]}]}]}\n"
    "creatures: {mage: {extends: fighter, attributes: {wit: 5}, techniques: [quaff]}}\n"
    "scenes:\n"
    "  tower:\n"
    "    map: \"..#\\n...\"\n"
    "    units: {ann: {creature: mage, at: [0, 0]}}\n"
    "    triggers: {bell: {on_beat: 2, when: {beat: 4}, effects: [{say: Dong}]}}\n";

static buffer small_file(void)
{
    return file_of("tests/mechanics/base.yaml", small);
}

START_TEST(any_accident_is_refused_and_leaves_the_pack_alone)
{
    buffer file = small_file();
    ric_pack pack = {.fingerprint = 7};
    size_t accepted = 0;

    for (size_t i = 0; i < file.count; i++) {
        accepted += ric_pack_open(&pack, file.items, i) == RIC_OK;
        file.items[i] ^= 1;
        accepted += ric_pack_open(&pack, file.items, file.count) == RIC_OK;
        file.items[i] ^= 1;
    }

    ck_assert_uint_eq(accepted, 0);
    ck_assert_uint_eq(pack.fingerprint, 7);
}
END_TEST

START_TEST(each_refusal_has_its_error)
{
    buffer file = small_file();
    ric_file_header *header = (void *)file.items;
    ric_pack pack;

    ck_assert_mem_eq(file.items, "RICP", 4);
    ck_assert_int_eq(ric_pack_open(NULL, file.items, file.count), RIC_ERROR_BAD_ARGUMENT);
    ck_assert_int_eq(ric_pack_open(&pack, NULL, 0), RIC_ERROR_BAD_PACK);
    ck_assert_int_eq(ric_pack_open(&pack, file.items + 1, file.count - 1), RIC_ERROR_MISALIGNED);

    header->format++;
    ck_assert_int_eq(ric_pack_open(&pack, file.items, file.count), RIC_ERROR_PACK_FORMAT);

    header->format--;
    memcpy(file.items, "PCIR", 4);
    ck_assert_int_eq(ric_pack_open(&pack, file.items, file.count), RIC_ERROR_PACK_FORMAT);
}
END_TEST

/* One word of a table, counted in rows back from its end, and a value that it must not have. */
typedef struct forgery {
    ric_table table;
    uint32_t rows_back;
    size_t row_size;
    size_t column;
    uint32_t value;
} forgery;

#define FORGERY(table, rows_back, column, value)                                                              \
    {                                                                                                         \
        RIC_TABLE_##table, rows_back, sizeof(ric_row_of_##table), offsetof(ric_row_of_##table, column), value \
    }

static const forgery forgeries[] = {
    FORGERY(creatures, 1, weapon, 4),
    FORGERY(creatures, 1, techniques.count, UINT32_MAX),
    FORGERY(creatures, 1, spawn.post, 9),
    FORGERY(tests, 2, if_true, 1),
    FORGERY(formulas, 1, op, RIC_FORMULA_BEAT),
    FORGERY(formulas, 2, op, RIC_FORMULA_CLAMP),
    FORGERY(formulas, 3, first, 1 << 16),
    FORGERY(branches, 1, effects.count, 2),
    FORGERY(triggers, 1, who, RIC_ROLE_USER),
    FORGERY(triggers, 1, subjects.count, 0),
    FORGERY(scenes, 1, height, 1),
    FORGERY(scenes, 1, height, 3),
    FORGERY(effects, 1, distance, INT32_MAX),
    FORGERY(uses, 1, flags, RIC_USE_TRAVELS),
    FORGERY(uses, 1, who, RIC_FAILS),
    FORGERY(uses, 1, cooldown_slot, 1),
    FORGERY(terrain, 1, cost, 2),
    FORGERY(terrain, 1, within, INT32_MAX),
    FORGERY(contests, 1, inside, RIC_ONE + 1),
    FORGERY(pairings, 1, recovery, UINT32_MAX),
    FORGERY(bodies, 1, base, 1),
    FORGERY(exposures, 1, members.count, 1),
};

START_TEST(a_forgery_is_refused)
{
    const forgery *change = &forgeries[_i];
    buffer file = small_file();
    ric_pack pack = opened(&file);
    size_t table = (size_t)((const char *)pack.tables[change->table] - file.items);
    size_t row = (pack.lengths[change->table] - change->rows_back) * change->row_size;

    memcpy(file.items + table + row + change->column, &change->value, sizeof change->value);
    ((ric_file_header *)(void *)file.items)->checksum = ric_file_checksum(file.items, file.count);
    ck_assert_int_eq(ric_pack_open(&pack, file.items, file.count), RIC_ERROR_BAD_PACK);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, every_shipped_scene_gives_the_same_events);
    tcase_add_loop_test(tests, what_the_compiler_writes_opens, 0, COUNT_OF(inputs));
    tcase_add_test(tests, any_accident_is_refused_and_leaves_the_pack_alone);
    tcase_add_test(tests, each_refusal_has_its_error);
    tcase_add_loop_test(tests, a_forgery_is_refused, 0, COUNT_OF(forgeries));
}
