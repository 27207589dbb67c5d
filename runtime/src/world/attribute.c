#include "world/attribute.h"

#include "world/event.h"
#include "world/formula.h"

ric_bounds ric_bounds_of_attribute(const ric_world *world, ric_unit unit, uint32_t attribute)
{
    ric_bounds bounds = {-INT32_MAX, INT32_MAX};
    if (!RIC_USES(world, BOUNDS)) {
        return bounds;
    }

    const ric_attribute_row *row = &RIC_ROWS(world->pack, attributes)[attribute];
    ric_view view = ric_view_of(world, unit, 0, 0);

    bounds.least = row->min != RIC_NOT_SET ? ric_any_whole_of(&view, row->min) : bounds.least;
    bounds.most = row->max != RIC_NOT_SET ? ric_any_whole_of(&view, row->max) : bounds.most;

    /* If they cross, the least wins, as in `clamp`. */
    bounds.most = bounds.most > bounds.least ? bounds.most : bounds.least;

    return bounds;
}

int32_t ric_put_attribute(ric_world *world, ric_unit unit, uint32_t attribute, int64_t value)
{
    ric_bounds bounds = ric_bounds_of_attribute(world, unit, attribute);

    value = value < bounds.most ? value : bounds.most;
    value = value > bounds.least ? value : bounds.least;
    ric_attributes_of(world, unit)[attribute] = (int32_t)value;

    return (int32_t)value;
}

/* An attribute that the unit lacks is 0, whatever its bounds. */
static bool rebound_once(ric_world *world, ric_unit unit, bool announces)
{
    const int32_t *values = ric_attributes_of(world, unit);
    ric_span given = ric_creature_row_of(world, unit)->attributes;
    bool has_changed = false;

    for (uint32_t id = 1; id <= world->pack->counts[RIC_KIND_ATTRIBUTE]; id++) {
        int32_t before = values[id];
        if ((before == 0 && ric_find_value(world->pack, given, id) == NULL) ||
            ric_put_attribute(world, unit, id, before) == before) {
            continue;
        }

        has_changed = true;
        if (announces) {
            ric_emit(world, RIC_EVENT_ATTRIBUTE, unit, id)->amount = values[id];
        }
    }

    return has_changed;
}

void ric_rebound_attributes(ric_world *world, ric_unit unit, bool announces)
{
    for (int pass = 0; RIC_USES(world, BOUNDS) && pass < RIC_BOUND_PASSES; pass++) {
        if (!rebound_once(world, unit, announces)) {
            return;
        }
    }
}

void ric_change_attribute(ric_world *world, ric_unit unit, uint32_t attribute, int64_t value, ric_unit cause)
{
    ric_event *event = ric_emit(world, RIC_EVENT_ATTRIBUTE, unit, attribute);

    event->other = cause;
    event->amount = ric_put_attribute(world, unit, attribute, value);
    ric_rebound_attributes(world, unit, true);
}
