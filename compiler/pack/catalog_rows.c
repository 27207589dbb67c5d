#include "pack/catalog_rows.h"

#include "base/ascii.h"
#include "pack/catalog.h"
#include "pack/stable_ids.h"

#include <string.h>

#define KIND_CONSTANT(name, layer, order) #name,
static const char *const kind_constants[] = {"", RIC_KINDS(KIND_CONSTANT)};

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

static void pack_entry(compiler *c, const definition *one)
{
    ric_entry_row row = {.stable_id = ric_claim_definition(c, one)};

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
