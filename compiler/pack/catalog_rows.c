#include "pack/catalog_rows.h"

#include "base/ascii.h"
#include "base/content_limits.h"
#include "pack/catalog.h"

#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

#define KIND_CONSTANT(name, layer, order) #name,
static const char *const kind_constants[] = {"", RIC_KINDS(KIND_CONSTANT)};

ric_split_u64 ric_split_number(uint64_t number)
{
    return (ric_split_u64){(uint32_t)number, (uint32_t)(number >> 32)};
}

/* A number without quotes keeps no text, so that 0.5 and 50% give the same pack. */
static ric_datum_row datum_row(compiler *c, const value *datum)
{
    decimal ignored;
    const char *text = symbol_of(datum)->text;
    ric_datum_row row = {.key = ric_table_text(c, label_of(datum)->text), .is_number = datum->is_number};

    if (!datum->at->quoted && (is_same_in_any_case(text, "true") || is_same_in_any_case(text, "false"))) {
        text = datum->number.digits != 0 ? "true" : "false";
    }

    row.text = datum->at->quoted || !ric_decimal_read(text, &ignored) ? ric_table_text(c, text) : 0;
    row.number = ric_split_number((uint64_t)ric_decimal_units(datum->number, 6));
    return row;
}

static ric_span pack_data(compiler *c, const value *data)
{
    uint32_t count = count_of(data);

    if (count == 0) {
        return (ric_span){0, 0};
    }

    const value **sorted = ric_sorted_entries(c, data);
    ric_datum_row *rows = NEW_ARRAY(c->memory, ric_datum_row, count);

    for (uint32_t i = 0; i < count; i++) {
        rows[i] = datum_row(c, sorted[i]);
    }

    return ric_table_store(c, RIC_CATALOG_TABLE(c->builder->layer, data), rows, count);
}

ric_details_row ric_details_of(compiler *c, const value *written)
{
    const value *name = FIELD(written, details, name);
    ric_details_row row = {0};

    row.name = name != NULL ? ric_table_text(c, symbol_of(name)->text) : 0;
    row.data = pack_data(c, FIELD(written, details, data));
    return row;
}

static uint32_t pack_details(compiler *c, const value *written)
{
    ric_details_row row = ric_details_of(c, written);

    if (row.name == 0 && row.data.count == 0) {
        return 0;
    }

    return ric_table_store(c, RIC_CATALOG_TABLE(c->builder->layer, details), &row, 1).first;
}

uint64_t ric_stable_id_of(compiler *c, const char *kind_name, const char *owner, const char *id)
{
    buffer *path = &c->scratch;

    ric_buffer_clear(path);
    ric_buffer_add(path, kind_name);
    ric_buffer_add(path, "/");
    ric_buffer_add(path, owner != NULL ? owner : "");
    ric_buffer_add(path, owner != NULL ? "/" : "");
    ric_buffer_add(path, id);

    return XXH64(path->items, path->count, 0);
}

ric_split_u64 ric_claim_stable_id(compiler *c, const char *kind_name, const char *owner, const char *id, const node *at)
{
    uint64_t stable_id = ric_stable_id_of(c, kind_name, owner, id);
    hash_slot *claim = ric_map_slot(c->memory, &c->builder->stable_ids, stable_id);
    const node *earlier = claim->constant;

    claim->constant = at;

    if (earlier != NULL) {
        diagnostic *error = ric_report_once(c, CODE_ID_COLLISION, at->at, "two things would have the stable id of '%s'",
                                            c->scratch.items);

        ric_add_note(c, ric_add_hint(c, error, "a save could not tell them apart"), earlier->at, "this is the other");
    }

    return ric_split_number(stable_id);
}

void ric_index_stable_id(compiler *c, ric_split_u64 stable_id, ric_kind of, uint32_t id)
{
    ric_stable_row row = {stable_id, (uint32_t)of, id};

    PUSH(c->memory, &c->builder->stable_rows[c->builder->layer == RIC_LAYER_WORLD], row);
}

bool ric_count_former_id(compiler *c, const node *at)
{
    if (++c->builder->former_ids > MAX_FORMER_IDS) {
        ric_refuse(c, at->at, "with every copy and owner counted, `was` gives more than 500,000 former ids, the limit");
    }

    return !c->refused;
}

const node *ric_id_in_history(const value *written, uint32_t index)
{
    const value *former = FIELD(written, details, was);

    if (index == 0) {
        return written->label;
    }

    return index <= count_of(former) ? former->items[index - 1]->at : NULL;
}

/* Claims the definition's ids, past and present, under one of its owner's. Returns the present one's. */
static ric_split_u64 claim_history(compiler *c, const definition *one, const char *owner)
{
    ric_split_u64 present = {0};

    for (uint32_t i = 0; ric_id_in_history(one->value, i) != NULL; i++) {
        const node *id = ric_id_in_history(one->value, i);
        bool is_former = i > 0 || (owner != NULL && owner != one->owner->id->text);

        if (is_former && !ric_count_former_id(c, id)) {
            break;
        }

        ric_split_u64 stable_id = ric_claim_stable_id(c, one->kind->name, owner, id->text->text, id);

        ric_index_stable_id(c, stable_id, one->kind->runtime, one->number);
        present = i == 0 ? stable_id : present;
    }

    return present;
}

/* A variant goes by "scene/unit", and either of those may have been renamed. */
static void claim_under_former_variants(compiler *c, const definition *one)
{
    const value *scene = one->owner->owner->value;
    const value *unit = one->owner->placement;

    for (uint32_t i = 0; !c->refused && ric_id_in_history(scene, i) != NULL; i++) {
        for (uint32_t j = i == 0; !c->refused && ric_id_in_history(unit, j) != NULL; j++) {
            claim_history(
                c, one,
                JOIN(c->memory, '/', ric_id_in_history(scene, i)->text->text, ric_id_in_history(unit, j)->text->text));
        }
    }
}

static ric_split_u64 claim_definition(compiler *c, const definition *one)
{
    if (one->value == NULL) {
        node *name = NEW(c->memory, node);

        name->at = one->at;

        ric_split_u64 stable_id = ric_claim_stable_id(c, one->kind->name, NULL, one->id->text, name);

        ric_index_stable_id(c, stable_id, one->kind->runtime, one->number);
        return stable_id;
    }

    for (uint32_t i = 1; one->owner != NULL && !c->refused && ric_id_in_history(one->owner->value, i) != NULL; i++) {
        claim_history(c, one, ric_id_in_history(one->owner->value, i)->text->text);
    }

    if (one->owner != NULL && one->owner->placement != NULL) {
        claim_under_former_variants(c, one);
    }

    return claim_history(c, one, one->owner != NULL ? one->owner->id->text : NULL);
}

static void pack_entry(compiler *c, const definition *one)
{
    ric_entry_row row = {.stable_id = claim_definition(c, one)};

    row.id = ric_table_text(c, one->id->text);
    row.details = pack_details(c, one->value);
    ric_table_append(c, RIC_CATALOG_TABLE(c->builder->layer, entries), &row, 1);
}

static void pack_kind_entries(compiler *c, const kind *of)
{
    const definition_list *all = &ric_definitions_of(c, of)->concrete;
    const char *constant_name = kind_constants[of->runtime];

    c->builder->layer = ric_layer_of(of->runtime);
    c->pack.counts[of->runtime] = (uint16_t)all->count;
    ric_add_constant(c, of->name, ric_arena_format(c->memory, "COUNT_%s", constant_name), (uint32_t)all->count,
                     (place){0});

    FOR_EACH_IN (one, all) {
        if (of->form != KIND_OWNED && one->number > 1 &&
            strcmp(all->items[one->number - 2]->id->text, one->id->text) > 0) {
            *(uint8_t *)ric_table_row(c, RIC_TABLE_features, 0) = RIC_IDS_UNSORTED;
        }

        c->builder->current = one;
        ric_add_constant(c, of->name, JOIN(c->memory, '_', constant_name, one->id->text), one->number, one->at);

        if (of->runtime == RIC_KIND_PART_TAG) {
            ric_text text = ric_table_text(c, one->id->text);

            ric_table_append(c, RIC_TABLE_part_tags, &text, 1);
        } else {
            pack_entry(c, one);
        }
    }

    c->builder->current = NULL;
}

void ric_pack_entries(compiler *c)
{
    for (int runtime = 1; runtime < RIC_KIND_COUNT; runtime++) {
        const kind *of = ric_kind_of_runtime((ric_kind)runtime);

        if (of != NULL) {
            pack_kind_entries(c, of);
        }
    }
}

static int compare_stable_rows(const void *left_row, const void *right_row)
{
    uint64_t left = ric_join_u64(((const ric_stable_row *)left_row)->stable_id);
    uint64_t right = ric_join_u64(((const ric_stable_row *)right_row)->stable_id);

    return (left > right) - (left < right);
}

void ric_pack_stable_index(compiler *c)
{
    static const ric_table tables[] = {RIC_TABLE_hit_stable, RIC_TABLE_world_stable};

    for (size_t i = 0; i < LENGTH_OF(tables); i++) {
        ric_stable_row *rows = c->builder->stable_rows[i].items;
        size_t count = c->builder->stable_rows[i].count;

        if (count > 0) {
            qsort(rows, count, sizeof *rows, compare_stable_rows);
        }

        for (size_t j = 0; j < count; j++) {
            const kind *of =
                rows[j].kind != RIC_KIND_NONE ? ric_kind_of_runtime((ric_kind)rows[j].kind) : &ric_body_kind;
            uint32_t number = rows[j].kind != RIC_KIND_NONE ? rows[j].id : rows[j].id >> 16;

            c->builder->current = ric_definitions_of(c, of)->concrete.items[number - 1];
            ric_table_append(c, tables[i], &rows[j], 1);
        }

        ((ric_stable_row *)ric_table_row(c, tables[i], 0))->id = (uint32_t)count;
    }

    c->builder->current = NULL;
}
