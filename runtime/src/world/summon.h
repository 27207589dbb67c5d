/* Units that content makes as it plays. */
#ifndef RIC_WORLD_SUMMON_H
#define RIC_WORLD_SUMMON_H

#include "world/anchor.h"

/* Brings one of them, and leaves the job's `steps` above 0 if there are more to come. */
void ric_summon_next(ric_world *world, const ric_deed *deed);

/* Frees the numbers of those that have gone. It is for the start of a beat, when the game has read their last events.
 */
void ric_dismiss_summoned(ric_world *world);

#endif
