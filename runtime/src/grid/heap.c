#include "grid/heap.h"

/* No mark passes this, so that a route's length cannot overflow. It takes a route of four million steps to get here. */
#define HIGHEST_MARK (UINT32_MAX / 2)

static uint32_t mark_at(const ric_flood *flood, uint32_t position)
{
    return ric_mark_of(flood, ric_flood_square(flood, position));
}

static void swap_listings(ric_flood *flood, uint32_t one, uint32_t other)
{
    uint32_t listing = flood->listed[one];

    flood->listed[one] = flood->listed[other];
    flood->listed[other] = listing;
}

/* Takes in the square that is listed just after the heap. */
static void grow_heap(ric_flood *flood)
{
    uint32_t position = flood->front_end++;
    uint32_t mark = mark_at(flood, position);

    while (position > 0 && mark < mark_at(flood, (position - 1) / 2)) {
        swap_listings(flood, position, (position - 1) / 2);
        position = (position - 1) / 2;
    }
}

/* Leaves the square with the least mark listed just after the heap. */
static void shrink_heap(ric_flood *flood)
{
    uint32_t size = --flood->front_end;
    swap_listings(flood, 0, size);

    uint32_t mark = mark_at(flood, 0);
    for (uint32_t position = 0, child = 1; child < size; child = 2 * position + 1) {
        child += child + 1 < size && mark_at(flood, child + 1) < mark_at(flood, child);
        if (mark <= mark_at(flood, child)) {
            return;
        }

        swap_listings(flood, position, child);
        position = child;
    }
}

void ric_heap_add(ric_flood *flood, ric_square square, uint32_t mark)
{
    ric_flood_mark(flood, square, mark);
    swap_listings(flood, flood->front_end, flood->count - 1);
    grow_heap(flood);
    flood->level = mark_at(flood, 0);
}

void ric_heap_spread(ric_flood *flood)
{
    const ric_grid *grid = flood->grid;
    ric_square from = ric_flood_square(flood, 0);
    uint32_t mark = ric_mark_of(flood, from);
    shrink_heap(flood);

    for (int way = 0; way < 8 && mark < HIGHEST_MARK; way++) {
        ric_square to = ric_stepped(from, (ric_direction)ric_step_order[way]);
        if (!ric_on_grid(grid, to) || ric_mark_of(flood, to) != 0) {
            continue;
        }

        uint32_t weight = ric_step_weight(grid, flood->mover, from, to);
        if (weight != 0) {
            ric_heap_add(flood, to, mark + weight);
        }
    }

    flood->level = mark_at(flood, 0);
}

void ric_heap_sort(ric_flood *flood)
{
    while (flood->front_end < flood->count) {
        grow_heap(flood);
    }
    while (flood->front_end > 0) {
        shrink_heap(flood);
    }

    /* That left the highest first. */
    for (uint32_t i = 0; i < flood->count / 2; i++) {
        swap_listings(flood, i, flood->count - 1 - i);
    }
}
