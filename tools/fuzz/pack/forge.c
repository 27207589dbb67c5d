/* The mutator. Random bytes would almost never open, so it edits tables, and takes back each edit that would get the
   file refused. Asking that is itself the test of the checks, which here run on loose tables. */
#include "file/inspection.h"
#include "loose.h"
#include "pack/catalog.h"
#include "pack/needs.h"

#include <string.h>

enum {
    MOST_EDITS = 10,
    MOST_NEW_ROWS = 4,
    ONE_IN_SO_MANY_IS_BROKEN = 32
};

size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t capacity, unsigned seed);

static uint32_t other_word(uint32_t word, ric_rng *rng)
{
    const uint32_t choices[] = {0,
                                word + 1,
                                word - 1,
                                ric_rng_below(rng, 4),
                                ric_rng_below(rng, 12),
                                ric_rng_below(rng, 64),
                                RIC_MAX_MAP_SIDE - ric_rng_below(rng, 3),
                                word ^ 1U << ric_rng_below(rng, 14),
                                word ^ 1U << ric_rng_below(rng, 32),
                                UINT32_MAX >> ric_rng_below(rng, 32),
                                UINT32_MAX - ric_rng_below(rng, 4),
                                (uint32_t)INT32_MIN + ric_rng_below(rng, 16)};

    return choices[ric_rng_below(rng, sizeof choices / sizeof choices[0])];
}

/* Tables count evenly, since most of a file is text and weights. Those that say what happens count for more. */
static ric_table any_table(ric_rng *rng)
{
    static const ric_table lively[] = {RIC_TABLE_effects,   RIC_TABLE_tests,     RIC_TABLE_triggers,
                                       RIC_TABLE_uses,      RIC_TABLE_creatures, RIC_TABLE_placements,
                                       RIC_TABLE_modifiers, RIC_TABLE_scenes,    RIC_TABLE_behavior_steps};

    return ric_rng_below(rng, 2) == 0 ? lively[ric_rng_below(rng, sizeof lively / sizeof lively[0])]
                                      : (ric_table)ric_rng_below(rng, RIC_TABLE_COUNT);
}

static unsigned char *any_row(loose_pack *draft, ric_table table, ric_rng *rng)
{
    return draft->tables[table] + ric_rng_below(rng, draft->lengths[table]) * row_size_of(table);
}

#define INTEGER_SIZE(name, row, integer, length) sizeof(integer),

/* This counts on a host that has the low byte first, as a pack file does. */
static void change_integer(loose_pack *draft, ric_table table, ric_rng *rng)
{
    static const uint8_t sizes[] = {RIC_TABLES(INTEGER_SIZE)};
    size_t size = sizes[table];
    unsigned char *integer =
        any_row(draft, table, rng) + size * ric_rng_below(rng, (uint32_t)(row_size_of(table) / size));
    uint32_t word = 0;

    memcpy(&word, integer, size);
    word = other_word(word, rng);
    memcpy(integer, &word, size);
}

static void copy_row(loose_pack *draft, ric_table table, ric_rng *rng)
{
    const unsigned char *from = any_row(draft, table, rng);

    memmove(any_row(draft, table, rng), from, row_size_of(table));
}

static void change_length(loose_pack *draft, ric_table table, ric_rng *rng)
{
    uint32_t rows = draft->lengths[table] + ric_rng_below(rng, 2 * MOST_NEW_ROWS + 1);

    resize_table(draft, table, rows > MOST_NEW_ROWS ? rows - MOST_NEW_ROWS : 1);
}

#define KIND_OF_ANY RIC_KIND_NONE
#define KIND_OF_ONE RIC_KIND_NONE
#define KIND_OF_EACH(kind) RIC_KIND_##kind
#define KIND_OF_TABLE(name, row, integer, length) KIND_OF_##length,

/* One id more or fewer, with the rows that must go with it. */
static void change_count(loose_pack *draft, ric_rng *rng)
{
    static const ric_kind kinds[] = {RIC_TABLES(KIND_OF_TABLE)};
    ric_kind kind = (ric_kind)(1 + ric_rng_below(rng, RIC_KIND_COUNT - 1));
    uint32_t change = draft->pack.counts[kind] > 0 && ric_rng_below(rng, 2) == 0 ? UINT32_MAX : 1;
    ric_table entries = RIC_CATALOG_TABLE(ric_layer_of(kind), entries);

    draft->pack.counts[kind] = (uint16_t)(draft->pack.counts[kind] + change);

    for (int i = 0; i < RIC_TABLE_COUNT; i++) {
        if (kinds[i] == kind || (i == (int)entries && kind != RIC_KIND_PART_TAG)) {
            resize_table(draft, (ric_table)i, draft->lengths[i] + change);
        }
    }
}

static void edit(loose_pack *draft, ric_rng *rng)
{
    uint32_t way = ric_rng_below(rng, 16);

    if (way == 0) {
        change_count(draft, rng);
    } else if (way <= 2) {
        change_length(draft, any_table(rng), rng);
    } else if (way <= 5) {
        copy_row(draft, any_table(rng), rng);
    } else {
        change_integer(draft, any_table(rng), rng);
    }
}

/* A forger would put the list of features right, so this does. */
static bool can_be_made_to_open(loose_pack *draft)
{
    ric_inspection inspection = {&draft->pack, 1U << 24};

    if (!ric_has_sound_columns(&inspection) || !ric_has_sound_hit_layer(&inspection) ||
        !ric_has_sound_world_layer(&inspection)) {
        return false;
    }

    ric_feature_bits needed = ric_find_needs(&draft->pack);

    resize_table(draft, RIC_TABLE_features, 1 + sizeof needed.bytes);
    memcpy(draft->tables[RIC_TABLE_features] + 1, needed.bytes, sizeof needed.bytes);
    return true;
}

/* Changes a word of the header, or cuts the file short. */
static size_t break_file(uint8_t *bytes, size_t size, ric_rng *rng)
{
    uint8_t *at = bytes + sizeof(uint32_t) * ric_rng_below(rng, sizeof(ric_file_header) / sizeof(uint32_t));
    uint32_t word = 0;

    if (size < sizeof(ric_file_header) || ric_rng_below(rng, 4) == 0) {
        return ric_rng_below(rng, (uint32_t)size);
    }

    memcpy(&word, at, sizeof word);
    word = other_word(word, rng);
    memcpy(at, &word, sizeof word);
    return size;
}

size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t capacity, unsigned seed)
{
    ric_rng rng = ric_rng_seed(seed);
    loose_pack *forged = ric_rng_below(&rng, ONE_IN_SO_MANY_IS_BROKEN) != 0 ? open_loosely(bytes, size) : NULL;

    if (forged == NULL) {
        return size > 0 ? break_file(bytes, size, &rng) : 0;
    }

    for (uint32_t edits = 1 + ric_rng_below(&rng, MOST_EDITS); edits > 0; edits--) {
        loose_pack *draft = loosen(&forged->pack);

        edit(draft, &rng);

        if (can_be_made_to_open(draft)) {
            free_loose_pack(forged);
            forged = draft;
        } else {
            free_loose_pack(draft);
        }
    }

    /* The fingerprint chooses what is played. */
    forged->pack.fingerprint = seed;

    size_t written = write_loose_pack(forged, bytes, capacity);

    free_loose_pack(forged);
    return written > 0 ? written : size;
}
