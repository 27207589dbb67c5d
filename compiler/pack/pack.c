#include "pack/pack.h"

#include "pack/body_rows.h"
#include "pack/catalog_rows.h"
#include "pack/columns.h"
#include "pack/former_names.h"
#include "pack/needs.h"
#include "pack/queue_rows.h"
#include "pack/range_rows.h"
#include "pack/slot_rows.h"
#include "pack/stable_ids.h"
#include "pack/unit_rows.h"

#include <string.h>

/* The fingerprint depends on this. */
enum {
    INTEGERS_PER_HASH = 1024
};

static void start_tables(compiler *c)
{
    for (int i = 0; i < RIC_TABLE_COUNT; i++) {
        ric_table_append(c, (ric_table)i, ric_arena_take(c->memory, 1, ric_table_infos[i].row_size), 1);
        ric_table_label(c, (ric_table)i, 0, "none");
    }
}

/* Hashes the integers with their low bytes first, so that a compiler on any machine gives the same fingerprint. */
static uint64_t hash_table(const compiler *c, ric_table of, uint64_t hash)
{
    size_t count = c->builder->tables[of].bytes.count / ric_table_infos[of].integer_size;

    if (ric_table_infos[of].integer_size == 1) {
        return ric_hash_bytes(c->builder->tables[of].bytes.items, count, hash);
    }

    for (size_t first = 0; first < count; first += INTEGERS_PER_HASH) {
        size_t taken = count - first < INTEGERS_PER_HASH ? count - first : INTEGERS_PER_HASH;
        uint32_t integers[INTEGERS_PER_HASH];
        unsigned char bytes[INTEGERS_PER_HASH][sizeof(uint32_t)];

        ric_copy_integers(c, of, first, taken, integers);

        for (size_t i = 0; i < taken; i++) {
            bytes[i][0] = (unsigned char)integers[i];
            bytes[i][1] = (unsigned char)(integers[i] >> 8);
            bytes[i][2] = (unsigned char)(integers[i] >> 16);
            bytes[i][3] = (unsigned char)(integers[i] >> 24);
        }

        hash = ric_hash_bytes(bytes, taken * sizeof *bytes, hash);
    }

    return hash;
}

/* Good until a table next grows. */
static void point_at_tables(compiler *c)
{
    uint32_t *lengths = NEW_ARRAY(c->memory, uint32_t, RIC_TABLE_COUNT);

    c->pack.lengths = lengths;

    for (int i = 0; i < RIC_TABLE_COUNT; i++) {
        c->pack.tables[i] = c->builder->tables[i].bytes.items;
        lengths[i] = c->builder->tables[i].count;
    }
}

static void pack_features(compiler *c)
{
    point_at_tables(c);

    ric_feature_bits bits = ric_find_needs(&c->pack);

    c->builder->current = NULL;
    ric_table_label(c, RIC_TABLE_features, ric_table_append(c, RIC_TABLE_features, bits.bytes, sizeof bits.bytes),
                    "features");
}

static void seal_pack(compiler *c)
{
    point_at_tables(c);
    c->pack.fingerprint = RIC_TABLE_FORMAT;

    for (int i = 0; i < RIC_TABLE_COUNT; i++) {
        c->pack.fingerprint = hash_table(c, (ric_table)i, c->pack.fingerprint);
    }
}

void ric_pack_content(compiler *c)
{
    start_tables(c);

    c->builder->layer = RIC_LAYER_HIT;
    ric_pack_bodies(c);

    for (const kind_definitions *of = c->kinds; of->kind != NULL; of++) {
        ric_pack_definitions(c, of->kind);
    }

    ric_pack_variants(c);
    ric_pack_entries(c);
    ric_pack_former_names(c);
    ric_pack_stable_index(c);
    ric_pack_cooldown_slots(c);
    ric_pack_queue_sizes(c);
    ric_pack_trigger_ranges(c);
    pack_features(c);
    seal_pack(c);
}
