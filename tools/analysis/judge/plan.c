#include "analysis/judge/trial.h"
#include "keys/test_keys.h"

static ric_id id_of(const value *reference)
{
    return reference != NULL ? (ric_id)reference->target->number : 0;
}

static planned_order plan_order(const compiler *c, const value *written)
{
    const value *square = ric_field_of(written, "at");
    planned_order planned = {.unit = id_of(ric_field_of(written, "unit")),
                             .target = id_of(ric_field_of(written, "target")),
                             .beat = (uint32_t)integer_of(ric_field_of(written, "beat")),
                             .order.technique = id_of(ric_field_of(written, "use"))};

    if (ric_has_field(written, "area")) {
        planned.order.area = ric_find(&c->pack, RIC_KIND_AREA, symbol_of(ric_field_of(written, "area"))->text);
    }

    if (ric_has_field(written, "facing")) {
        planned.order.facing = (uint8_t)(RIC_DIRECTION_NORTH + integer_of(ric_field_of(written, "facing")));
    }

    if (square != NULL) {
        planned.order.square = (ric_square){(int16_t)square->items[0]->integer, (int16_t)square->items[1]->integer};
        planned.order.at_square = true;
    }

    return planned;
}

play_plan ric_plan_of_test(compiler *c, const definition *test)
{
    const value *written = ric_field_of(test->value, "orders");
    planned_order *orders = NEW_ARRAY(c->memory, planned_order, count_of(written));

    for (uint32_t i = 0; i < count_of(written); i++) {
        orders[i] = plan_order(c, written->items[i]);
    }

    return (play_plan){.pack = &c->pack,
                       .scene = id_of(ric_field_of(test->value, "scene")),
                       .seed = DEFAULT_SEED,
                       .beats =
                           (uint32_t)integer_of(ric_field_or_default(c, test->value, ric_test_kind.record, "beats")),
                       .journey = integer_of(ric_field_of(test->value, "journey")) != 0,
                       .orders = orders,
                       .order_count = count_of(written)};
}
