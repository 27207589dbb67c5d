/* Which units of a crowd could care about one of them: those with an aura or a trigger that reaches it. */
#ifndef RIC_WORLD_INTEREST_H
#define RIC_WORLD_INTEREST_H

#include "world/crowd.h"

/* Catches up with the unit's modifiers and triggers, and with the beat, on which the range of a `when` may depend. */
void ric_index_interests(ric_world *world, ric_unit unit);

ric_unit ric_next_interested_in_crowd(const ric_world *world, ric_interest interest, ric_unit subject, ric_unit after);

/* The next unit after this one whose interest may reach the `subject`, in any world; or 0. */
static inline ric_unit ric_next_interested(const ric_world *world, ric_interest interest, ric_unit subject,
                                           ric_unit after)
{
    return ric_is_crowded(world) ? ric_next_interested_in_crowd(world, interest, subject, after)
                                 : ric_unit_after(world, after);
}

#endif
