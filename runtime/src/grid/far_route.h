/* The search for routes that take in much of the map. */
#ifndef RICASSO_GRID_FAR_ROUTE_H
#define RICASSO_GRID_FAR_ROUTE_H

#include "grid/course.h"
#include "grid/flood.h"

/* A narrower map has no room in its scratch memory for the copy's border. */
#define RIC_FAR_ROUTE_LEAST_SIDE 16

static inline bool ric_suits_far_route(const ric_grid *grid)
{
    return RIC_FAVORS_SPEED && !ric_is_weighed(grid) && grid->width >= RIC_FAR_ROUTE_LEAST_SIDE &&
           grid->height >= RIC_FAR_ROUTE_LEAST_SIDE;
}

/* Takes a flood that has been seeded with the route's ends, and clears it. Returns whether there is a route, and leaves
   it in the flood's trail. */
bool ric_find_far_route(ric_flood *flood, const ric_course *course);

#endif
