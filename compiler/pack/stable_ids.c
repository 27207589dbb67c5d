#include "pack/stable_ids.h"

#include "base/content_limits.h"
#include "pack/catalog.h"

#include <stdlib.h>
#include <xxhash.h>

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

ric_split_u64 ric_claim_definition(compiler *c, const definition *one)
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
