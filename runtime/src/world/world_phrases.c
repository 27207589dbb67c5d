/* The texts of units and events, with their keys. */
#include "pack/catalog.h"
#include "pack/phrase_key.h"
#include "world/unit.h"

ric_phrase ric_unit_phrase(const ric_world *world, ric_unit unit)
{
    const ric_pack *pack = world->pack;
    ric_unit_info info = ric_unit_describe(world, unit);

    if (info.name == 0) {
        return ric_name_phrase(pack, RIC_KIND_CREATURE, info.creature);
    }

    const ric_placement_row *placement = ric_find_placement(pack, world->scene, info.name);
    const char *own = placement != NULL ? ric_details_name(pack, RIC_LAYER_WORLD, placement->details, NULL) : NULL;

    if (own == NULL) {
        return ric_name_phrase(pack, RIC_KIND_UNIT_NAME, info.name);
    }

    return ric_placed_phrase(pack, world->scene, info.name, own);
}

ric_phrase ric_event_phrase(const ric_pack *pack, const ric_event *event)
{
    return ric_line_phrase(ric_event_text(pack, event));
}
