/* Raising triggers. */
#ifndef RIC_WORLD_TRIGGER_H
#define RIC_WORLD_TRIGGER_H

#include "world/queue.h"

/* A bit for each ric_cue that these triggers wait for, but for those that the latches say are spent. */
ric_cue_set ric_cues_of(const ric_world *world, ric_span triggers, ric_latches latches);

/* Queues the triggers that are due because `unit` entered a state, resolved a technique or met a blow, which `subject`
   names; or with no unit, those of RIC_CUE_WHEN, or of RIC_CUE_BEAT along with RIC_CUE_TICK. */
void ric_raise(ric_world *world, ric_cue cue, ric_unit unit, ric_unit source, uint32_t subject);

/* The same for a unit that has just come from another square. Returns whether a trigger halts it. */
bool ric_raise_crossing(ric_world *world, ric_unit unit, ric_square from);

#define RIC_CUES_BEFORE_STEP (1U << RIC_CUE_DEPART)
#define RIC_CUES_AFTER_STEP (1U << RIC_CUE_STEP | 1U << RIC_CUE_APPROACH)

/* And for one of those two sets, about a unit that walks a step. */
bool ric_raise_step(ric_world *world, uint32_t cues, ric_unit unit, ric_square from, ric_square to);

/* Whether any trigger may be waiting for one of these cues. */
static inline bool ric_is_heard(const ric_world *world, uint32_t cues)
{
    return ((world->cues | world->carried_cues) & cues & RIC_KEPT_CUES) != 0;
}

#endif
