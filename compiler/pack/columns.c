#include "pack/columns.h"

#include "keys/describe.h"
#include "pack/formula_rows.h"
#include "pack/handlers.h"
#include "resolve/load.h"

#include <string.h>

typedef void handler(compiler *c, const value *written, void *into);

#define PACKER_OF(name) [PACK_##name] = ric_pack_##name,
static handler *const packers[] = {COLUMN_PACKERS(PACKER_OF)};

#define FINISHER_OF(name) [FINISH_##name] = ric_finish_##name##_row,
static handler *const finishers[] = {ROW_FINISHERS(FINISHER_OF)};

static void *offset_by(void *start, size_t column)
{
    return (unsigned char *)start + (column > 0 ? column - 1 : 0);
}

static void put(void *column, uint32_t number)
{
    memcpy(column, &number, sizeof number);
}

uint32_t ric_pack_scalar(compiler *c, const value *written)
{
    if (written != NULL && written->is_formula) {
        return (uint32_t)ric_pack_formula(c, written->formula);
    }

    key_type type = written != NULL ? written->form->type : KEY_INTEGER;
    bool is_text = type == KEY_TEXT || type == KEY_ID || type == KEY_PART;

    return is_text ? ric_table_text(c, symbol_of(written)->text) : ric_number_of(written);
}

/* Packing an item may add to the very table that its list is bound for, so rows are made elsewhere first. */
static void *zeroed_rows(compiler *c, ric_table of, size_t count)
{
    size_t size = count * ric_table_infos[of].row_size + 1;

    return memset(ric_arena_resize(c->memory, NULL, size), 0, size);
}

static void pack_rows(compiler *c, const value *collection, ric_table to, void *column)
{
    unsigned char *rows = zeroed_rows(c, to, collection->count);

    /* The order of units matters, and that of a table of numbers does not. */
    bool is_ordered = collection->form->type == KEY_LIST || collection->form->item->type == KEY_RECORD;
    const value **items = is_ordered ? collection->items : ric_sorted_entries(c, collection);

    for (uint32_t i = 0; i < collection->count; i++) {
        const value *item = items[i];
        void *row = rows + i * ric_table_infos[to].row_size;

        if (item->index != NULL) {
            ric_pack_value(c, item->index, offset_by(row, item->index->key->column));
        }

        ric_pack_value(c, item, offset_by(row, item->key->column));
    }

    ric_span span = ric_table_store(c, to, rows, collection->count);

    memcpy(column, &span, sizeof span);
    ric_arena_resize(c->memory, rows, 0);
}

static void pack_owned_span(compiler *c, const value *map, void *column)
{
    ric_span span = {0, map->count};

    if (map->count > 0) {
        span.first = ric_find_owned(c, c->builder->current, map->key->owns, label_of(map->items[0]))->number;
    }

    memcpy(column, &span, sizeof span);
}

static void pack_inline_list(compiler *c, const value *list, void *column)
{
    uint32_t bits = 0;

    for (uint32_t i = 0; i < list->count; i++) {
        if ((list->form->flags & KEY_BITS) != 0) {
            bits |= 1u << ric_pack_scalar(c, list->items[i]);
            put(column, bits);
        } else if ((list->form->flags & KEY_MASKS) != 0) {
            bits |= ric_pack_scalar(c, list->items[i]);
            put(column, bits);
        } else {
            ric_pack_value(c, list->items[i], (unsigned char *)column + i * sizeof(uint32_t));
        }
    }
}

static void pack_as(compiler *c, const value *written, const key *as, void *column);

static void pack_in_place(compiler *c, const value *written, const key *as, void *column)
{
    if (as->type == KEY_FORMS) {
        pack_as(c, written, written->form, offset_by(column, written->form->column));
    } else if (as->type == KEY_RECORD) {
        ric_pack_record(c, written, as->record, column);
    } else if (as->type == KEY_LIST) {
        pack_inline_list(c, written, column);
    } else if (ric_is_scalar_key(as)) {
        put(column, ric_pack_scalar(c, written));
    }
}

static void pack_as(compiler *c, const value *written, const key *as, void *column)
{
    if (as->pack != NO_PACKER) {
        packers[as->pack](c, written, column);
    } else if (as->owns != NULL) {
        pack_owned_span(c, written, column);
    } else if (as->table == 0) {
        pack_in_place(c, written, as, column);
    } else if (as->type == KEY_LIST || as->type == KEY_MAP) {
        pack_rows(c, written, as->table, column);
    } else {
        void *row = zeroed_rows(c, as->table, 1);

        pack_in_place(c, written, as, row);
        put(column, ric_table_store(c, as->table, row, 1).first);
        ric_arena_resize(c->memory, row, 0);
    }
}

void ric_pack_value(compiler *c, const value *written, void *column)
{
    pack_as(c, written, written->key, column);
}

static void pack_field(compiler *c, const value *record_value, const key *one, void *row)
{
    const value *written = ric_field_of(record_value, one);

    written = written != NULL ? written : ric_default_of(c, one);

    if (written != NULL) {
        ric_pack_value(c, written, offset_by(row, one->column));
    }
}

void ric_pack_record(compiler *c, const value *written, const record *keys, void *row)
{
    for (const key *one = keys->keys; one->type != 0; one++) {
        if (one->column != 0) {
            pack_field(c, written, one, row);
        }
    }

    for (size_t i = 0; i < MAX_RECORD_PARTS && keys->also[i] != NULL; i++) {
        if (keys->also[i]->table == 0) {
            ric_pack_record(c, written, keys->also[i], row);
        }
    }

    if (keys->tag_column != 0) {
        put(offset_by(row, keys->tag_column), keys->tag);
    }

    if (keys->finish != NO_FINISHER) {
        finishers[keys->finish](c, written, row);
    }
}

/* Settings are the only row of their tables, row 0. */
static void pack_table_of(compiler *c, const kind *of, const record *keys)
{
    size_t size = ric_table_infos[keys->table].row_size;
    void *row = zeroed_rows(c, keys->table, 1);
    const definition *settings = of->form == KIND_SETTINGS ? ric_definitions_of(c, of)->all.items[0] : NULL;

    c->builder->layer = keys->table < (ric_table)RIC_LAYER_WORLD ? RIC_LAYER_HIT : RIC_LAYER_WORLD;
    c->builder->current = settings;
    ric_pack_record(c, settings != NULL ? settings->value : NULL, keys, row);
    memcpy(ric_table_row(c, keys->table, 0), row, size);

    FOR_EACH_DEFINITION (one, c, of) {
        if (one != settings) {
            c->builder->current = one;
            ric_pack_record(c, one->value, keys, memset(row, 0, size));
            ric_table_append(c, keys->table, row, 1);
        }
    }

    c->builder->current = NULL;
    ric_arena_resize(c->memory, row, 0);
}

static void pack_tables_of(compiler *c, const kind *of, const record *keys)
{
    if (keys->table != 0) {
        pack_table_of(c, of, keys);
    }

    for (size_t i = 0; i < MAX_RECORD_PARTS && keys->also[i] != NULL; i++) {
        pack_tables_of(c, of, keys->also[i]);
    }
}

void ric_pack_definitions(compiler *c, const kind *of)
{
    if (of->record != NULL) {
        pack_tables_of(c, of, of->record);
    }
}
