/* Placing units by a formation. */
#ifndef RIC_WORLD_FORMATION_H
#define RIC_WORLD_FORMATION_H

#include "world/state.h"

/* Puts `units` on stage, before the first step. It uses RIC_REGION_CHOSEN. After an error, some are not placed. */
ric_error ric_form_up(ric_world *world, uint32_t formation, const ric_unit *units, uint32_t count);

#endif
