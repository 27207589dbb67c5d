/* The pieces of a step, for a search that must stop between them. */
#ifndef RIC_WORLD_BEAT_H
#define RIC_WORLD_BEAT_H

#include "world/state.h"

/* Not a ric_step_status: there is more to do. */
#define RIC_GO_ON (-1)

/* Returns that, or the status with which a step would return. `step` is told only whose order or turn it is. */
int ric_play_piece(ric_world *world, ric_step *step);

#endif
