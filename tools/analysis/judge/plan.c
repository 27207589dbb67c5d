#include "analysis/judge/plan.h"

#include "keys/keys.h"

static ric_id id_of(const value *reference)
{
    return reference != NULL ? (ric_id)reference->target->number : 0;
}

static planned_order plan_order(const compiler *c, const value *written)
{
    const value *square = FIELD(written, order, at);
    planned_order planned = {.unit = id_of(FIELD(written, order, unit)),
                             .target = id_of(FIELD(written, order, target)),
                             .beat = (uint32_t)integer_of(FIELD(written, order, beat)),
                             .order.technique = id_of(FIELD(written, order, use))};

    if (HAS_FIELD(written, order, area)) {
        planned.order.area = ric_find(&c->pack, RIC_KIND_AREA, symbol_of(FIELD(written, order, area))->text);
    }

    if (HAS_FIELD(written, order, facing)) {
        planned.order.facing = (uint8_t)(integer_of(FIELD(written, order, facing)));
    }

    if (square != NULL) {
        planned.order.square = (ric_square){(int16_t)square->items[0]->integer, (int16_t)square->items[1]->integer};
        planned.order.at_square = true;
    }

    return planned;
}

play_plan ric_plan_of_test(compiler *c, const definition *test)
{
    const value *written = FIELD(test->value, test, orders);
    planned_order *orders = NEW_ARRAY(c->memory, planned_order, count_of(written));

    for (uint32_t i = 0; i < count_of(written); i++) {
        orders[i] = plan_order(c, written->items[i]);
    }

    return (play_plan){.pack = &c->pack,
                       .scene = id_of(FIELD(test->value, test, scene)),
                       .seed = DEFAULT_SEED,
                       .beats = (uint32_t)integer_of(FIELD_OR_DEFAULT(c, test->value, test, beats)),
                       .journey = integer_of(FIELD(test->value, test, journey)) != 0,
                       .orders = orders,
                       .order_count = count_of(written)};
}
