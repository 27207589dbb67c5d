/* Laying a world out in its block. */
#ifndef RIC_WORLD_START_H
#define RIC_WORLD_START_H

#include "world/state.h"

/* Checks a description, and works out where everything would lie. The size is the offset of RIC_REGION_END. */
ric_error ric_plan_world(const ric_pack *pack, const ric_world_desc *desc, ric_layout *layout);

#endif
