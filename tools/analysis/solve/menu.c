#include "analysis/solve/menu.h"

#include "world/technique.h"

#define FACINGS (RIC_DIRECTION_NORTHWEST + 1U)

static uint32_t first_square(const ric_world *world)
{
    return 1U + world->last_unit + world->pack->counts[RIC_KIND_AREA];
}

static uint32_t count_aims(const ric_world *world, const ric_use_row *use)
{
    switch (ric_aim_of(use)) {
    case RIC_AIM_NOTHING:
        return 1;
    case RIC_AIM_UNIT:
        return 1U + world->last_unit;
    case RIC_AIM_ANYWHERE:
        break;
    }

    return first_square(world) + (uint32_t)world->layout.width * world->layout.height;
}

/* An order's facing is for `turn: toward`, which a draw may hide. */
static bool takes_facing(const ric_world *world, const ric_use_row *use)
{
    const ric_effect_row *effects = &RIC_ROWS(world->pack, effects)[use->effects.first];

    for (uint32_t i = 0; i < use->effects.count; i++) {
        if (effects[i].op == RIC_EFFECT_ONE_OF ||
            (effects[i].op == RIC_EFFECT_TURN && effects[i].id == RIC_WAY_TOWARD)) {
            return true;
        }
    }

    return false;
}

static void add_dishes_of(game_table *table, menu *dishes, ric_unit unit)
{
    const ric_world *world = table->world;

    PUSH(table->memory, dishes, ((dish){unit, 0, 1, 1}));

    for (uint32_t technique = 1; technique <= table->pack->counts[RIC_KIND_TECHNIQUE]; technique++) {
        if (!ric_knows(world, unit, technique)) {
            continue;
        }

        const ric_use_row *use = ric_use_of(world, technique);
        ric_view view = ric_view_of_order(world, unit, &(ric_order){.technique = (ric_id)technique});

        /* Even where no one asks which way a unit faces, a facing may stand in for an aim. One will do there. */
        uint32_t facings = table->asked.facing ? FACINGS : 2;

        if (ric_check_unaimed(&view) == RIC_OK) {
            dish one = {unit, (ric_id)technique, count_aims(world, use), takes_facing(world, use) ? facings : 1};

            PUSH(table->memory, dishes, one);
        }
    }
}

void ric_write_menu(game_table *table, menu *dishes)
{
    bool is_any_order = ric_scene_of(table->world)->turns == RIC_TURNS_TEAMS;

    dishes->count = 0;

    for (ric_unit unit = 1; unit <= table->world->last_unit; unit++) {
        if (is_any_order ? ric_unit_is_awaited(table->world, unit) : unit == table->decider) {
            add_dishes_of(table, dishes, unit);
        }
    }
}

cue ric_order_in(const game_table *table, const dish *one, uint32_t index)
{
    const ric_world *world = table->world;
    uint32_t aim = index % one->aim_count;
    ric_order order = {.technique = one->technique, .facing = (uint8_t)(index / one->aim_count)};

    if (aim <= world->last_unit) {
        order.target = (ric_unit)aim;
    } else if (aim < first_square(world)) {
        order.area = (ric_id)(aim - world->last_unit);
    } else {
        order.at_square = true;
        order.square.x = (int16_t)((aim - first_square(world)) % world->layout.width);
        order.square.y = (int16_t)((aim - first_square(world)) / world->layout.width);
    }

    return (cue){.unit = one->unit, .order = order};
}

uint32_t ric_order_at_square(const game_table *table, const dish *one, ric_square square)
{
    return (first_square(table->world) + (uint32_t)(square.y * table->world->layout.width + square.x)) % one->aim_count;
}

void ric_settle_menu(game_table *table, menu *dishes)
{
    ric_write_menu(table, dishes);

    for (size_t i = 0; table->asked.questions && i < dishes->count; i++) {
        for (uint32_t index = 0; index < ric_orders_in(&dishes->items[i]); index++) {
            cue given = ric_order_in(table, &dishes->items[i], index);

            (void)ric_unit_check(table->world, given.unit, &given.order);
        }
    }
}
