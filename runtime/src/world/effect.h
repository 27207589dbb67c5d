/* What each effect does. */
#ifndef RIC_WORLD_EFFECT_H
#define RIC_WORLD_EFFECT_H

#include "world/move.h"

/* Each returns false if it has only done a piece, and must be called again. */
bool ric_affect_unit(ric_world *world, const ric_deed *deed);
bool ric_affect_scene(ric_world *world, const ric_deed *deed);

#endif
