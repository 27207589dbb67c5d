/* Changing a unit's attributes, within their bounds. */
#ifndef RIC_WORLD_ATTRIBUTE_H
#define RIC_WORLD_ATTRIBUTE_H

#include "world/state.h"

/* As they are now, for this unit. One that is not given is the end of what a number can hold. */
ric_bounds ric_bounds_of_attribute(const ric_world *world, ric_unit unit, uint32_t attribute);

/* Sets it, as near as its bounds allow, and returns its new value. There is no event, and others are left as they are.
 */
int32_t ric_put_attribute(ric_world *world, ric_unit unit, uint32_t attribute, int64_t value);

/* A bound may be a formula of another attribute, so after a change this brings all back within theirs. Each that it
   changes has an event if it `announces`. */
void ric_rebound_attributes(ric_world *world, ric_unit unit, bool announces);

/* Both of those, with events. */
void ric_change_attribute(ric_world *world, ric_unit unit, uint32_t attribute, int64_t value, ric_unit cause);

#endif
