/* The rules of routes as plainly as they can be put, on a textbook Dijkstra. Of the grid layer it uses only geometry
   and ric_grid_can_see. */
#ifndef RICASSO_TESTS_PLAIN_SEARCH_H
#define RICASSO_TESTS_PLAIN_SEARCH_H

#include "grid/drawn_map.h"

#define MOST_PLAIN_SQUARES (48 * 48)

/* What ric_grid_route should give. */
uint32_t plain_route(const test_map *map, const ric_goal *goal, ric_square *steps, uint32_t length);

/* Sets what a move of this length pays to end on each square, or FAR if it cannot, and counts those other than its
   own. */
int plain_reach(const test_map *map, int length, int *paid);

#endif
