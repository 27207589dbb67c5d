/* Where a mover can put its feet, and what a step counts for in a route. That *weight* is the cost and the `avoid` of
   the square that the step ends on, whichever way it comes. */
#ifndef RICASSO_GRID_FOOTING_H
#define RICASSO_GRID_FOOTING_H

#include "grid/step.h"

/* Whether all that a large mover would fill from a square is on the map, and has none of these bits. */
bool ric_body_fits(const ric_grid *grid, ric_square square, uint8_t bits);

/* The weight of a square of the map, or 0 if there is no room there for the mover that set out from `home`. */
uint32_t ric_weigh_square(const ric_grid *grid, ric_square home, ric_square square);

/* Whether a step between two adjacent squares of the map squeezes between walls. */
static inline bool ric_squeezes(const ric_grid *grid, ric_square from, ric_square to)
{
    if (ric_is_large(grid)) {
        return !ric_body_fits(grid, (ric_square){from.x, to.y}, grid->solid) &&
               !ric_body_fits(grid, (ric_square){to.x, from.y}, grid->solid);
    }

    return ric_is_seam(grid, grid->solid, from, to);
}

/* The same as ric_weigh_square, for any square at all. */
static inline uint32_t ric_square_weight(const ric_grid *grid, ric_square home, ric_square square)
{
    if (ric_is_weighed(grid)) {
        return ric_on_grid(grid, square) ? ric_weigh_square(grid, home, square) : 0;
    }

    return ric_grid_is_free(grid, square);
}

/* The weight of a step from a square of the map, or 0 if it cannot be taken. */
static inline uint32_t ric_step_weight(const ric_grid *grid, ric_square home, ric_square from, ric_square to)
{
    uint32_t weight = ric_square_weight(grid, home, to);

    return weight != 0 && !ric_squeezes(grid, from, to) ? weight : 0;
}

#endif
