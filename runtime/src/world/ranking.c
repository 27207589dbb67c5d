#include "world/ranking.h"

/* A shell sort, which needs no stack. */
void ric_sort_ranks(uint64_t *ranks, uint32_t count)
{
    for (uint32_t gap = count; gap > 1;) {
        gap = gap < 12 ? 1 : gap / 4 | 1;

        for (uint32_t i = gap; i < count; i++) {
            uint64_t rank = ranks[i];
            uint32_t place = i;
            for (; place >= gap && ranks[place - gap] < rank; place -= gap) {
                ranks[place] = ranks[place - gap];
            }
            ranks[place] = rank;
        }
    }
}
