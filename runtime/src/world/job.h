/* Running one job: a technique, a trigger, terrain or a request. */
#ifndef RIC_WORLD_JOB_H
#define RIC_WORLD_JOB_H

#include "world/state.h"

/* Makes it the running job, and records what opens it. */
void ric_start_job(ric_world *world, const ric_job *job);

/* Starts the job of the technique that a unit has been winding up. */
void ric_start_resolving(ric_world *world, ric_unit unit);

/* Goes on with the running job until it ends, or the world must stop or pause. */
void ric_continue_job(ric_world *world);

/* With no job running, looks at conditions if that is due, or starts the next that waits. Returns false if there was
   nothing to do. */
bool ric_take_next_job(ric_world *world);

#endif
