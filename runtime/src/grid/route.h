/* Routes, for the rest of the runtime. */
#ifndef RICASSO_GRID_ROUTE_H
#define RICASSO_GRID_ROUTE_H

#include "ricasso/grid.h"

/* ric_grid_route with no need for a buffer, so that one search serves a move of any length. It points `trail` at a
   ric_direction for each step. They lie in the scratch memory, until its next search. */
uint32_t ric_plan_route(const ric_grid *grid, uint32_t *scratch, ric_square from, const ric_goal *goal,
                        uint32_t max_steps, const uint8_t **trail);

/* Whether a quick look finds a route that is as short as it would be on open ground. False proves nothing. */
bool ric_finds_no_detour(const ric_grid *grid, uint32_t *scratch, ric_square from, const ric_goal *goal);

#endif
