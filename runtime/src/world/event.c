#include "world/event.h"

#include "pack/mem.h"

/* gcc clears a whole event with an instruction that is slow to start, and each half of one with a few stores. */
static void clear_event(ric_event *event)
{
    size_t first = RIC_FAVORS_SPEED ? sizeof *event / 2 : sizeof *event;

    memset(event, 0, first);
    memset((char *)event + first, 0, sizeof *event - first);
}

ric_event *ric_emit(ric_world *world, ric_event_type type, ric_unit unit, uint32_t id)
{
    ric_event *events = ric_region_of(world, RIC_REGION_EVENTS);
    ric_event *unread = (ric_event *)ric_region_of(world, RIC_REGION_END) - 1;
    ric_event *event = world->muted ? unread : &events[world->event_count++];

    clear_event(event);
    event->beat = world->beat;
    event->type = (uint8_t)type;
    event->unit = unit;
    event->id = (ric_id)id;
    event->at = world->units[unit].at;
    event->facing = world->units[unit].facing;

    return event;
}

ric_event *ric_emit_order(ric_world *world, ric_event_type type, ric_unit unit, const ric_order *order)
{
    ric_event *event = ric_emit(world, type, unit, order->technique);

    event->other = order->target;
    event->area = order->area;
    if (order->at_square) {
        event->at_square = true;
        event->square = order->square;
    }

    return event;
}
