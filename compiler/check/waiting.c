#include "check/waiting.h"

void ric_list_for_reading(compiler *c, reading_list *list, const definition *one)
{
    if (one != NULL && ric_map_slot(c->memory, &list->listed, ADDRESS_KEY(one))->number++ == 0) {
        PUSH(c->memory, &list->pending, one);
    }
}

const definition *ric_next_to_read(reading_list *list)
{
    return list->next < list->pending.count ? list->pending.items[list->next++] : NULL;
}

void ric_free_reading_list(compiler *c, reading_list *list)
{
    ric_arena_resize(c->memory, list->pending.items, 0);
    ric_map_free(c->memory, &list->listed);
}

typedef struct awaited_walk {
    const definition *waiter;
    const kind *of;
    awaited_visitor *visit;
    void *context;
} awaited_walk;

static bool visit_if_awaited(const value *one, void *context)
{
    const awaited_walk *walk = context;

    if (ric_referred(one, walk->of) != NULL) {
        walk->visit(walk->context, walk->waiter, one);
    }

    /* What is under `none` or `not` may be meant never to happen. */
    return !IS_KEY(one, none_condition, none) && !IS_KEY(one, not_condition, not ) && !IS_KEY(one, filter, not );
}

void ric_visit_awaited(const definition *waiter, const kind *of, awaited_visitor *visit, void *context)
{
    awaited_walk walk = {waiter, of, visit, context};

    if (waiter->kind == &ric_outcome_kind) {
        ric_walk_values(FIELD(waiter->value, outcome, when), visit_if_awaited, &walk);
        return;
    }

    ric_walk_values(ric_cue_of(waiter->value), visit_if_awaited, &walk);
    ric_walk_values(FIELD(waiter->value, trigger, when), visit_if_awaited, &walk);
}
