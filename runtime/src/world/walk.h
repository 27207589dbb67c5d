/* Carrying out a move, step by step. */
#ifndef RIC_WORLD_WALK_H
#define RIC_WORLD_WALK_H

#include "world/anchor.h"

/* Takes up to RIC_STRIDE steps, and stops sooner if one draws a reaction. */
void ric_take_steps(ric_world *world, const ric_deed *deed);

#endif
