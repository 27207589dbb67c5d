#include "expand/selectors.h"

#include "expand/body.h"
#include "resolve/resolve.h"

#include <string.h>

const selection *meanings_of(const compiler *c, const symbol *name)
{
    return map_find(&c->selectors, ADDRESS_KEY(name)).constant;
}

static void index_selection(compiler *c, selection *added)
{
    hash_slot *slot = map_slot(c->memory, &c->selectors, ADDRESS_KEY(added->name));

    for (const selection *known = slot->constant; known != NULL; known = known->next) {
        if (known->plan->tag == added->plan->tag && known->side == added->side) {
            return;
        }
    }

    if (slot->constant == NULL) {
        PUSH(c->memory, &c->selector_names, added->name);
    }

    added->next = slot->constant;
    slot->constant = added;
}

static void index_anatomy(compiler *c, anatomy *shape)
{
    for (size_t i = 0; i < shape->selections.count; i++) {
        index_selection(c, &shape->selections.items[i]);
    }

    for (const part_plan *plan = shape->plans; plan < shape->plans + shape->plan_count; plan++) {
        if (find_definition(plan->tag, &part_tag_kind) == NULL) {
            add_definition(c, &part_tag_kind, plan->tag, place_of(plan->written));
        }
    }
}

static void check_use(compiler *c, const value *use)
{
    const symbol *name = symbol_of(use);

    if (meanings_of(c, name) != NULL || name->is_excused) {
        return;
    }

    diagnostic *error = report(c, CODE_UNKNOWN_PART, place_of(use), "no body has a part '%s'", name->text);
    guess wanted = guess_start(name->text);

    if (can_afford_guess(c, error, c->selector_names.count)) {
        for (size_t i = 0; i < c->selector_names.count; i++) {
            guess_offer(&wanted, c->selector_names.items[i]->text);
        }
    }

    add_guess(c, error, &wanted);
}

void index_selectors(compiler *c)
{
    bool knows_every_body = true;

    FOR_EACH_DEFINITION (body, c, &body_kind) {
        const body_info *info = info_of(body);

        knows_every_body &= info->shape != NULL;

        if (info->shape != NULL && !info->has_base_anatomy) {
            index_anatomy(c, info->shape);
        }
    }

    number_names(c, definitions_of(c, &part_tag_kind));

    for (size_t i = 0; i < c->part_uses.count && knows_every_body; i++) {
        check_use(c, c->part_uses.items[i]);
    }
}

ric_selector_row selector_row(compiler *c, const selection *meaning)
{
    ric_layer packing = c->builder.layer;
    ric_selector_row row = {.tag = find_definition(meaning->plan->tag, &part_tag_kind)->number, .side = meaning->side};

    c->builder.layer = RIC_LAYER_HIT;
    row.id = meaning->part != 0 ? table_text(c, meaning->name->text) : 0;
    c->builder.layer = packing;
    return row;
}

void pack_selectors(compiler *c, const value *list, void *column)
{
    ARRAY(ric_selector_row) rows = {0};

    FOR_EACH_ITEM (name, list) {
        for (const selection *meaning = meanings_of(c, symbol_of(name)); meaning != NULL; meaning = meaning->next) {
            PUSH(c->memory, &rows, selector_row(c, meaning));
        }
    }

    ric_span span = table_store(c, RIC_TABLE_selectors, rows.items, rows.count);

    memcpy(column, &span, sizeof span);
    arena_resize(c->memory, rows.items, 0);
}
