#include "expand/selectors.h"

#include "expand/body.h"
#include "resolve/resolve.h"

const selection *ric_meanings_of(const compiler *c, const symbol *name)
{
    return ric_map_find(&c->selectors, ADDRESS_KEY(name)).constant;
}

static void index_selection(compiler *c, selection *added)
{
    hash_slot *slot = ric_map_slot(c->memory, &c->selectors, ADDRESS_KEY(added->name));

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
        if (ric_find_definition(plan->tag, &ric_part_tag_kind) == NULL) {
            ric_add_definition(c, &ric_part_tag_kind, plan->tag, ric_place_of(plan->written));
        }
    }
}

static void check_use(compiler *c, const value *use)
{
    const symbol *name = symbol_of(use);

    if (ric_meanings_of(c, name) != NULL || name->is_excused) {
        return;
    }

    diagnostic *error = ric_report(c, CODE_UNKNOWN_PART, ric_place_of(use), "no body has a part '%s'", name->text);
    guess wanted = ric_guess_start(name->text);

    if (ric_can_afford_guess(c, error, c->selector_names.count)) {
        for (size_t i = 0; i < c->selector_names.count; i++) {
            ric_guess_offer(&wanted, c->selector_names.items[i]->text);
        }
    }

    ric_add_guess(c, error, &wanted);
}

void ric_index_selectors(compiler *c)
{
    bool knows_every_body = true;

    FOR_EACH_DEFINITION (body, c, &ric_body_kind) {
        const body_info *info = ric_info_of(body);

        knows_every_body &= info->shape != NULL;

        if (info->shape != NULL && !info->has_base_anatomy) {
            index_anatomy(c, info->shape);
        }
    }

    ric_finish_kind(c, ric_definitions_of(c, &ric_part_tag_kind));

    for (size_t i = 0; i < c->part_uses.count && knows_every_body; i++) {
        check_use(c, c->part_uses.items[i]);
    }
}
