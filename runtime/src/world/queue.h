/* The queue in which jobs wait their turn, and the timers that join it later.

   Both are arrays of *entries*. An entry is a ric_job, and after it, only if the pack ever asks about a blow, the facts
   of the blow that raised it. */
#ifndef RIC_WORLD_QUEUE_H
#define RIC_WORLD_QUEUE_H

#include "world/state.h"

/* The job that is so far from the front. */
static inline ric_job *ric_queued_job(const ric_world *world, uint32_t index)
{
    size_t offset = (size_t)(world->queue_first + index) * world->layout.entry_size;

    return (void *)((char *)ric_region_of(world, RIC_REGION_QUEUE) + offset);
}

static inline ric_job *ric_timer_at(const ric_world *world, uint32_t index)
{
    return (void *)((char *)ric_region_of(world, RIC_REGION_TIMERS) + (size_t)index * world->layout.entry_size);
}

/* The facts in an entry, or null if it has none. */
const ric_blow_facts *ric_blow_of_entry(const ric_world *world, const ric_job *entry);

/* With no room, these stop the world. `blow` may be null. */
void ric_enqueue(ric_world *world, const ric_job *job, const ric_blow_facts *blow);
void ric_start_timer(ric_world *world, const ric_job *job, const ric_blow_facts *blow, uint32_t due_beat);

/* The entry lasts until the next is queued. */
const ric_job *ric_dequeue(ric_world *world);

void ric_queue_due_timers(ric_world *world);

/* Sets the first `count` jobs aside, so that the rest are a queue of their own; and once that is empty, puts them back.
 */
void ric_shelve_jobs(ric_world *world, uint32_t count);
void ric_unshelve_jobs(ric_world *world, uint32_t count);

void ric_stop_world(ric_world *world, ric_error error, const ric_job *culprit);

#endif
