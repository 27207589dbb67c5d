#include "analysis/play/aiming.h"

#include "ricasso/definition.h"

bool ric_aims_at_terrain(const ric_pack *pack, ric_id technique)
{
    return ric_definition_ids(pack, RIC_KIND_TECHNIQUE, technique, RIC_KIND_TERRAIN, NULL, 0) > 0;
}

ric_order ric_aim_at(ric_world *world, ric_unit unit, ric_id technique, ric_square square)
{
    const ric_pack *pack = ric_world_describe(world).pack;
    ric_aim aim = ric_technique_describe(pack, technique).aim;
    ric_order order = {.technique = technique};

    if (aim != RIC_AIM_NOTHING) {
        order.target = ric_aims_at_terrain(pack, technique) ? 0 : ric_world_unit_at(world, square);
        order.square = square;
        order.at_square = order.target == 0;
    }

    /* Someone who is no fit target may still stand where the player wants to go. */
    if (aim == RIC_AIM_ANYWHERE && ric_unit_check(world, unit, &order) == RIC_ERROR_WRONG_TARGET) {
        order.target = 0;
        order.at_square = true;
    }

    return order;
}
