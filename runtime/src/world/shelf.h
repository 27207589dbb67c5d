/* Setting the running job aside while others react to it. */
#ifndef RIC_WORLD_SHELF_H
#define RIC_WORLD_SHELF_H

#include "world/state.h"

/* Leaves no job running, and only its reactions in the queue. */
void ric_set_job_aside(ric_world *world);

/* Once they are done, makes the last that was set aside the running job again. */
void ric_take_job_up(ric_world *world);

#endif
