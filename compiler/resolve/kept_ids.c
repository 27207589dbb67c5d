#include "resolve/kept_ids.h"

#include "keys/keys.h"
#include "resolve/value.h"

typedef struct seating {
    definition **seats; /* by id in the base pack */
    uint32_t count;
    hash_map seated;
} seating;

static bool is_seated(compiler *c, seating *plan, const definition *one)
{
    return ric_map_slot(c->memory, &plan->seated, ADDRESS_KEY(one))->number != 0;
}

static void seat(compiler *c, seating *plan, uint32_t id, definition *one)
{
    if (id != 0 && one != NULL && !one->abstract && plan->seats[id] == NULL && !is_seated(c, plan, one)) {
        plan->seats[id] = one;
        ric_map_slot(c->memory, &plan->seated, ADDRESS_KEY(one))->number = id;
    }
}

static symbol *base_name(compiler *c, const kind *of, uint32_t id)
{
    return ric_symbol_from(c, ric_id_text(c->base_pack, of->runtime, (ric_id)id));
}

static seating seat_by_name(compiler *c, const kind *of)
{
    seating plan = {.count = ric_count(c->base_pack, of->runtime)};

    plan.seats = NEW_ARRAY(c->memory, definition *, plan.count + 1);

    for (uint32_t id = 1; id <= plan.count; id++) {
        seat(c, &plan, id, ric_find_definition(base_name(c, of, id), of));
    }

    return plan;
}

static void seat_renamed(compiler *c, seating *plan, const kind_definitions *of)
{
    FOR_EACH_IN (one, &of->all) {
        const value *history = one->value != NULL && !is_seated(c, plan, one) ? FIELD(one->value, details, was) : NULL;

        FOR_EACH_ITEM (former, history) {
            seat(c, plan, ric_find(c->base_pack, of->kind->runtime, former->at->text->text), one);
        }
    }
}

/* A name exists by being used, so a patch can take one away without meaning to. */
static void seat_unused_names(compiler *c, seating *plan, const kind *of)
{
    for (uint32_t id = 1; id <= plan->count && !c->refused; id++) {
        if (plan->seats[id] == NULL && ric_find_definition(base_name(c, of, id), of) == NULL) {
            seat(c, plan, id, ric_add_definition(c, of, base_name(c, of, id), (place){0}));
        }
    }
}

void ric_order_as_in_base(compiler *c, kind_definitions *of)
{
    if (c->base_pack == NULL || of->kind->runtime == RIC_KIND_NONE) {
        return;
    }

    seating plan = seat_by_name(c, of->kind);
    definition_list ordered = {0};

    seat_renamed(c, &plan, of);

    if (of->kind->form == KIND_DECLARED || of->kind->form == KIND_FREE) {
        seat_unused_names(c, &plan, of->kind);
    }

    for (uint32_t id = 1; id <= plan.count; id++) {
        if (plan.seats[id] != NULL) {
            PUSH(c->memory, &ordered, plan.seats[id]);
        }
    }

    FOR_EACH_IN (one, &of->all) {
        if (!is_seated(c, &plan, one)) {
            PUSH(c->memory, &ordered, one);
        }
    }

    of->all = ordered;
}

/* Adds all that the owner of `member` owns of this kind, unless they are there already. */
static void add_run(compiler *c, const definition_list *all, const definition *member, hash_map *added,
                    definition_list *ordered)
{
    hash_slot *mark = ric_map_slot(c->memory, added, ADDRESS_KEY(member->owner));
    size_t index = member->number - 1;

    if (mark->number != 0) {
        return;
    }

    mark->number = 1;

    while (index > 0 && all->items[index - 1]->owner == member->owner) {
        index--;
    }

    for (; index < all->count && all->items[index]->owner == member->owner; index++) {
        PUSH(c->memory, ordered, all->items[index]);
    }
}

void ric_renumber_as_in_base(compiler *c, kind_definitions *of)
{
    if (c->base_pack == NULL || of->kind->runtime == RIC_KIND_NONE) {
        return;
    }

    seating plan = seat_by_name(c, of->kind);
    definition_list ordered = {0};
    hash_map added = {0};

    for (uint32_t id = 1; id <= plan.count; id++) {
        if (plan.seats[id] != NULL) {
            add_run(c, &of->concrete, plan.seats[id], &added, &ordered);
        }
    }

    FOR_EACH_IN (one, &of->concrete) {
        add_run(c, &of->concrete, one, &added, &ordered);
    }

    for (size_t i = 0; i < ordered.count; i++) {
        ordered.items[i]->number = (uint32_t)i + 1;
        of->concrete.items[i] = ordered.items[i];
        of->with_variants.items[i] = ordered.items[i];
    }
}
