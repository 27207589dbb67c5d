/* Which `when` triggers a change can have affected, so that a look need not ask the rest again.

   Only what jobs change is followed. After anything else, such as a new beat, a decision or the game's turn to act, all
   are due. All are due too whenever chance has a guide, which has to hear every question. */
#ifndef RIC_WORLD_WATCH_H
#define RIC_WORLD_WATCH_H

#include "world/crowd.h"

static inline bool ric_is_watchful(const ric_world *world)
{
    return RIC_FAVORS_SPEED && RIC_HAS(CUE_WHEN) && world->is_watchful && world->guide == NULL;
}

static inline void ric_notice_anything(ric_world *world)
{
    if (RIC_FAVORS_SPEED) {
        world->knows_what_is_due = false;
    }
}

void ric_notice_in_crowd(ric_world *world, ric_unit unit);

/* After any change to a unit. It also keeps the crowd's index. */
static inline void ric_notice_unit(ric_world *world, ric_unit unit)
{
    if (ric_is_crowded(world)) {
        ric_notice_in_crowd(world, unit);
    }
}

/* After one that may have given it or taken from it a modifier or a trigger. */
void ric_notice_refreshed(ric_world *world, ric_unit unit);

void ric_notice_counter(ric_world *world, uint32_t counter, int32_t before, int32_t after);

/* Whether one of the scene's triggers is due at every look. Only a crowd keeps rolls. */
static inline bool ric_is_always_due(const ric_world *world, const ric_trigger_row *trigger)
{
    return trigger->range != 0 || (trigger->rolls[0] != 0 && !ric_is_crowded(world));
}

/* Between these two, the region of the scene's due triggers and a crowd's set of due units are up to date. The look
   takes out of the region those that it has dealt with. */
void ric_begin_look(ric_world *world);
void ric_end_look(ric_world *world);

#endif
