/* Raising triggers, and the queue in which they and all other jobs wait. */
#ifndef RIC_WORLD_TRIGGER_H
#define RIC_WORLD_TRIGGER_H

#include "world/state.h"

/* A bit for each ric_cue that these triggers wait for, but for those that the latches say are spent. */
ric_cue_set ric_cues_of(const ric_world *world, ric_span triggers, ric_latches latches);

/* Queues the triggers that are due because `unit` entered a state, resolved a technique or met a blow, which `subject`
   names; or with no unit, those of RIC_CUE_WHEN or RIC_CUE_BEAT. */
void ric_raise(ric_world *world, ric_cue cue, ric_unit unit, ric_unit source, uint32_t subject);

/* The same for a unit that has just come from another square. Returns whether a trigger halts it. */
bool ric_raise_crossing(ric_world *world, ric_unit unit, ric_square from);

/* The job that is so far from the front. */
ric_job *ric_queued_job(const ric_world *world, uint32_t index);

/* With no room, these stop the world. */
void ric_enqueue(ric_world *world, const ric_job *job);
void ric_start_timer(ric_world *world, const ric_job *job, uint32_t beats);

ric_job ric_dequeue(ric_world *world);

void ric_queue_due_timers(ric_world *world);

void ric_stop_world(ric_world *world, ric_error error, const ric_job *culprit);

#endif
