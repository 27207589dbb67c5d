/* Putting units in order. A *rank* is a word that has the unit in its low 16 bits, and what to sort by above them. */
#ifndef RIC_WORLD_RANKING_H
#define RIC_WORLD_RANKING_H

#include "world/state.h"

/* From the highest down. */
void ric_sort_ranks(uint64_t *ranks, uint32_t count);

#endif
