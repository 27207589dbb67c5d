#include "check/waiting.h"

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
