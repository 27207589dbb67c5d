/* A *roll* lists the units of a crowd that fit a filter which has no range, and is the same whoever asks but for its
   relation. A `when` that counts by such filters alone is due only when one of their rolls has changed. */
#ifndef RIC_WORLD_ROLL_H
#define RIC_WORLD_ROLL_H

#include "world/crowd.h"

/* Makes sure that the crowd keeps the rolls that a trigger counts by, if it has room for them. */
void ric_open_rolls(ric_world *world, const ric_trigger_row *trigger);

/* Brings the rolls up to date for one unit, or for all. */
void ric_enroll_unit(ric_world *world, ric_unit unit);
void ric_enroll_everyone(ric_world *world);

/* Null if the filter has no roll, or at any time but during a look, when it may be out of date. */
const uint64_t *ric_roll_of(const ric_world *world, uint32_t filter);

#endif
