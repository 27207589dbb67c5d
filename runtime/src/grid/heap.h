/* The front of a flood whose steps differ in weight: a binary heap by mark, at the start of the flood's list. */
#ifndef RICASSO_GRID_HEAP_H
#define RICASSO_GRID_HEAP_H

#include "grid/flood.h"

/* The square must have no mark yet. */
void ric_heap_add(ric_flood *flood, ric_square square, uint32_t mark);

/* Takes the square with the least mark out of the front, and adds its neighbors. */
void ric_heap_spread(ric_flood *flood);

/* Puts the whole list in order of marks, after which the flood cannot spread. */
void ric_heap_sort(ric_flood *flood);

#endif
