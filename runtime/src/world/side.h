/* The squares in front of a unit, beside it and behind it. */
#ifndef RIC_WORLD_SIDE_H
#define RIC_WORLD_SIDE_H

#include "world/anchor.h"

/* Where a move to a side of `other` leads: to the free square nearest that side, or the mover's own if it is as near.
   `dice` is null when only asking. */
ric_square ric_spot_at_side(const ric_deed *deed, ric_unit other, const ric_dice *dice);

#endif
