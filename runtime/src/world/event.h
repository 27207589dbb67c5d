/* The record of what happens. */
#ifndef RIC_WORLD_EVENT_H
#define RIC_WORLD_EVENT_H

#include "world/state.h"

/* Whether the step must return before it does any more. */
static inline bool ric_is_full(const ric_world *world)
{
    return world->event_count >= world->layout.max_events;
}

/* Records an event, for the caller to add to. The step leaves room for all that one piece of work can record. */
ric_event *ric_emit(ric_world *world, ric_event_type type, ric_unit unit, uint32_t id);

/* The same for an event about an order, with its technique and its aim. */
ric_event *ric_emit_order(ric_world *world, ric_event_type type, ric_unit unit, const ric_order *order);

/* From here on nothing is recorded, and the buffer seems full, so that work stops after every piece. The events that
   are there stay good. */
static inline void ric_mute_events(ric_world *world)
{
    world->muted = true;
    world->event_count = world->layout.max_events;
}

#endif
