#include "pack/table.h"

#include "base/ascii.h"
#include "resolve/definition.h"

#include <string.h>

#define TABLE_INFO(name, row, integer, length) {#name, sizeof(row), sizeof(integer)},
const table_info ric_table_infos[RIC_TABLE_COUNT] = {RIC_TABLES(TABLE_INFO)};

_Static_assert(RIC_TABLE_COUNT == RIC_TABLE_SLOTS, "ricasso/format.h is stale: configure with BUILD_TESTING on");

void ric_table_label(compiler *c, ric_table of, uint32_t row, const char *text)
{
    table_rows *labeled = &c->builder->tables[of];
    row_label *last = labeled->labels.count > 0 ? &labeled->labels.items[labeled->labels.count - 1] : NULL;
    const char *automatic = c->builder->current != NULL ? c->builder->current->id->text : NULL;

    if (last == NULL || last->row < row) {
        PUSH(c->memory, &labeled->labels, ((row_label){row, text}));
    } else if (last->row == row && last->text == automatic) {
        last->text = text;
    }
}

uint32_t ric_table_append(compiler *c, ric_table to, const void *rows, size_t count)
{
    table_rows *filling = &c->builder->tables[to];
    size_t size = count * ric_table_infos[to].row_size;
    uint32_t first = filling->count;

    if (count > 0) {
        RESERVE(c->memory, &filling->bytes, size);
        memcpy(filling->bytes.items + filling->bytes.count, rows, size);
        filling->bytes.count += size;
        filling->count += (uint32_t)count;
        ric_table_label(c, to, first, c->builder->current != NULL ? c->builder->current->id->text : NULL);
    }

    return first;
}

void *ric_table_row(compiler *c, ric_table of, uint32_t row)
{
    return c->builder->tables[of].bytes.items + row * ric_table_infos[of].row_size;
}

void ric_copy_integers(const compiler *c, ric_table of, size_t first, size_t count, uint32_t *into)
{
    const void *integers = c->builder->tables[of].bytes.items;
    size_t size = ric_table_infos[of].integer_size;

    if (size == sizeof(uint32_t)) {
        memcpy(into, (const uint32_t *)integers + first, count * size);
        return;
    }

    for (size_t i = 0; i < count; i++) {
        into[i] = size == 1 ? ((const uint8_t *)integers)[first + i] : ((const uint16_t *)integers)[first + i];
    }
}

static hash_slot *stored_slot(compiler *c, ric_table in, const void *rows, size_t size)
{
    return ric_map_slot(c->memory, &c->builder->stored, ric_hash_bytes(rows, size, (uint64_t)in));
}

ric_span ric_table_store(compiler *c, ric_table to, const void *rows, size_t count)
{
    if (count == 0) {
        return (ric_span){0, 0};
    }

    size_t size = count * ric_table_infos[to].row_size;
    hash_slot *slot = stored_slot(c, to, rows, size);
    uint32_t first = (uint32_t)slot->number;

    if (first == 0 || first + count > c->builder->tables[to].count ||
        memcmp(ric_table_row(c, to, first), rows, size) != 0) {
        first = ric_table_append(c, to, rows, count);
        slot->number = first;
    }

    return (ric_span){first, (uint32_t)count};
}

ric_text ric_table_text(compiler *c, const char *text)
{
    return *text != '\0' ? ric_table_store(c, RIC_CATALOG_TABLE(c->builder->layer, text), text, strlen(text) + 1).first
                         : 0;
}

void ric_table_share_text(compiler *c, ric_text suffix)
{
    ric_table pool = RIC_CATALOG_TABLE(c->builder->layer, text);
    const char *text = ric_table_row(c, pool, suffix);
    hash_slot *slot = stored_slot(c, pool, text, strlen(text) + 1);

    slot->number = slot->number != 0 ? slot->number : suffix;
}

void ric_add_constant(compiler *c, const char *heading, char *name, uint32_t number, place at)
{
    pack_builder *builder = c->builder;
    size_t length = 0;

    for (; name[length] != '\0'; length++) {
        name[length] = (char)(name[length] == '/' ? '_' : to_upper(name[length]));
    }

    hash_slot *earlier = ric_map_slot(c->memory, &builder->constant_names, ric_hash_bytes(name, length, 0));

    if (earlier->number != 0) {
        diagnostic *error = ric_report_once(c, CODE_ID_COLLISION, at, "two things would have the C constant %s", name);

        ric_add_note(c, ric_add_hint(c, error, "rename one of them"), builder->constants.items[earlier->number - 1].at,
                     "this is the other");
        return;
    }

    PUSH(c->memory, &builder->constants, ((constant){name, number, heading, at}));
    earlier->number = builder->constants.count;
}
