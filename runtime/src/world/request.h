/* Carrying out what the game has asked for. */
#ifndef RIC_WORLD_REQUEST_H
#define RIC_WORLD_REQUEST_H

#include "world/state.h"

/* Does a job that is none of content's, with its events and triggers. */
void ric_grant_request(ric_world *world, const ric_job *job);

/* Frees the number of a unit that is off the stage. */
void ric_retire_number(ric_world *world, ric_unit unit);

/* Wipes what is left of the units that the game removed, once it has had their events. */
void ric_forget_keepsakes(ric_world *world);

#endif
