/* Choosing whom to head for. */
#ifndef RIC_WORLD_PURSUIT_H
#define RIC_WORLD_PURSUIT_H

#include "world/search.h"

/* Like ric_find_nearest, but counts the detours that the ground forces on the user, and passes over those that it
   cannot reach, unless that is all of them. It uses the grid's scratch memory, so the search's condition must not. */
ric_unit ric_find_nearest_by_route(const ric_view *view, const ric_search *search);

#endif
