#include "resolve/resolve.h"

#include "resolve/kept_ids.h"
#include "resolve/load.h"

#include <stdlib.h>
#include <string.h>

static int compare_ids(const void *left, const void *right)
{
    return strcmp((*(definition *const *)left)->id->text, (*(definition *const *)right)->id->text);
}

/* Ids follow the alphabet, so the names and the order of files never change the output. */
static void sort_definitions(definition_list *list)
{
    size_t in_order = 1;

    while (in_order < list->count && compare_ids(&list->items[in_order - 1], &list->items[in_order]) < 0) {
        in_order++;
    }

    if (in_order < list->count) {
        qsort(list->items, list->count, sizeof(definition *), compare_ids);
    }
}

static void give_number(compiler *c, kind_definitions *of, definition *one)
{
    PUSH(c->memory, &of->concrete, one);
    PUSH(c->memory, &of->with_variants, one);
    one->number = (uint32_t)of->concrete.count;
}

void ric_add_owned(compiler *c, const definition *owner, const value *map)
{
    FOR_EACH_ITEM (written, map) {
        symbol *id = ric_symbol_from(c, JOIN(c->memory, '/', owner->id->text, label_of(written)->text));
        definition *owned = ric_add_definition(c, map->key->owns, id, written->label->at);

        if (owned == NULL) {
            return;
        }

        owned->value = written;
        owned->owner = owner;
        owned->broken = owner->broken;
        give_number(c, ric_definitions_of(c, owned->kind), owned);
    }
}

static void finish_definition(compiler *c, definition *one)
{
    if (one->kind == &ric_scene_kind) {
        ric_vary_creatures(c, one);
    }

    ric_complete_definition(c, one);

    FOR_EACH_ITEM (written, one->value) {
        if (written->key->owns != NULL) {
            ric_add_owned(c, one, written);
        }
    }
}

void ric_finish_kind(compiler *c, kind_definitions *of)
{
    sort_definitions(&of->all);
    ric_order_as_in_base(c, of);

    FOR_EACH_IN (one, &of->all) {
        if (one->abstract) {
            continue;
        }

        give_number(c, of, one);

        if (one->value != NULL) {
            finish_definition(c, one);
        }
    }
}

static void check_names(compiler *c)
{
    for (size_t i = 0; i < c->name_uses.count; i++) {
        const value *use = c->name_uses.items[i];

        if (!use->target->declared) {
            ric_report_undeclared(c, use);
        }
    }
}

static void check_not_empty(compiler *c)
{
    for (const kind_definitions *of = c->kinds; of->kind != NULL; of++) {
        FOR_EACH_IN (one, &of->all) {
            if (one->drafts != NULL) {
                return;
            }
        }
    }

    if (c->diagnostics.errors == 0 && c->files.count > 0) {
        ric_report(c, CODE_NO_CONTENT, ric_place_at(c->files.items[0], 1, 1, 1),
                   "the content defines nothing, so its pack is empty");
    }
}

void ric_resolve(compiler *c)
{
    ric_collect_definitions(c);

    for (kind_definitions *of = c->kinds; of->kind != NULL && !c->refused; of++) {
        if (ric_has_section(of->kind)) {
            sort_definitions(&of->all);
            ric_inherit_definitions(c, of);
        }
    }

    if (c->refused) {
        return;
    }

    c->rules = ric_definitions_of(c, &ric_rules_kind)->all.items[0]->value;
    check_names(c);
    check_not_empty(c);

    for (kind_definitions *of = c->kinds; of->kind != NULL; of++) {
        /* Part tags are not known until the bodies are expanded. */
        if (of->kind->form != KIND_OWNED && of->kind != &ric_part_tag_kind) {
            ric_finish_kind(c, of);
        }
    }

    for (kind_definitions *of = c->kinds; of->kind != NULL; of++) {
        if (of->kind->form == KIND_OWNED) {
            ric_renumber_as_in_base(c, of);
        }
    }
}
