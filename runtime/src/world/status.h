/* The statuses that a unit holds. */
#ifndef RIC_WORLD_STATUS_H
#define RIC_WORLD_STATUS_H

#include "world/state.h"

/* A status as it is given. */
typedef struct ric_gift {
    ric_id status;
    ric_unit source;
    uint32_t beats;  /* 0 for as long as its definition says */
    uint32_t stacks; /* 0 is as 1 */
} ric_gift;

/* Null if the unit does not have the status. */
ric_held_status *ric_find_status(const ric_world *world, ric_unit unit, uint32_t status);

static inline bool ric_is_lasting(const ric_held_status *held)
{
    return held->last_beat == RIC_FOREVER || held->granted;
}

/* These make no events. With no room they stop the world, and the first two return null. */

/* Puts a status on a unit just as it is, in place of any like it. */
ric_held_status *ric_put_status(ric_world *world, ric_unit unit, const ric_held_status *status);

/* Gives or renews one. */
ric_held_status *ric_hold_status(ric_world *world, ric_unit unit, const ric_gift *gift);
void ric_hold_statuses(ric_world *world, ric_unit unit, ric_span statuses);

/* Starts the time of each over, for a unit that was made before it came on stage. */
void ric_restart_statuses(ric_world *world, ric_unit unit);

/* The rest record their events. */

void ric_announce_status(ric_world *world, ric_unit unit, const ric_held_status *held);
void ric_gain_status(ric_world *world, ric_unit unit, const ric_gift *gift);

/* Ends the unit's statuses that have run out, that are `status`, or that last only until one of RIC_UNTIL_.... */
void ric_end_statuses(ric_world *world, ric_unit unit, ric_id status, uint32_t until);

/* Ends the status if that leaves none. */
void ric_shed_stacks(ric_world *world, ric_unit unit, ric_id status, uint32_t stacks);

#endif
