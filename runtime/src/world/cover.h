/* What terrain hides of the target of a blow. */
#ifndef RIC_WORLD_COVER_H
#define RIC_WORLD_COVER_H

#include "world/filter.h"

/* Sets what is hidden from a blow of the view's user at its target. */
void ric_take_cover(const ric_view *view, ric_blow *blow);

#endif
