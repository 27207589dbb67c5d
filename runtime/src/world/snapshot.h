/* Copying what a world is, apart from the memory that it works in. */
#ifndef RIC_WORLD_SNAPSHOT_H
#define RIC_WORLD_SNAPSHOT_H

#include "world/state.h"

/* The bytes of the state block that are in use: all of it, up to the last timer. */
size_t ric_state_size(const ric_world *world);

/* Makes the state that of a copy of such a block, with nothing queued and no work under way. The copy may stop
   short of the terrain or of the timers. */
void ric_adopt_state(ric_world *world, const void *state, size_t size);

#endif
