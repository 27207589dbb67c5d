/* The moment at which a technique takes effect, or fails. */
#ifndef RIC_WORLD_RESOLVE_H
#define RIC_WORLD_RESOLVE_H

#include "world/filter.h"

/* Checks the user and the aim of a job's technique, and settles its order's target. With `all`, it lists the targets
   unless `targets` is null, and counts them. */
ric_error ric_check_resolution(const ric_world *world, ric_job *job, ric_unit *targets, uint32_t *target_count);

/* Does that for the running job, and records what came of it. */
void ric_resolve_technique(ric_world *world);

#endif
