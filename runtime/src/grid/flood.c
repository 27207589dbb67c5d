#include "grid/flood.h"

#include "grid/heap.h"

const uint8_t ric_step_order[8] = {
    RIC_DIRECTION_NORTH,     RIC_DIRECTION_EAST,      RIC_DIRECTION_SOUTH,     RIC_DIRECTION_WEST,
    RIC_DIRECTION_NORTHEAST, RIC_DIRECTION_SOUTHEAST, RIC_DIRECTION_SOUTHWEST, RIC_DIRECTION_NORTHWEST,
};

void ric_flood_start(ric_flood *flood, const ric_grid *grid, uint32_t *scratch, ric_square mover)
{
    size_t squares = (size_t)grid->width * grid->height;

    flood->grid = grid;
    flood->mover = mover;
    flood->marks = scratch;
    flood->listed = scratch + squares;
    flood->trail = (uint8_t *)(scratch + 2 * squares);
    flood->count = 0;
    ric_flood_clear(flood);
}

void ric_flood_mark(ric_flood *flood, ric_square square, uint32_t mark)
{
    uint32_t *held = &flood->marks[ric_square_index(flood->grid, square)];
    if (*held == 0) {
        flood->listed[flood->count++] = (uint32_t)square.x | (uint32_t)square.y << 16;
    }

    *held = mark;
}

void ric_flood_seed(ric_flood *flood, ric_square square, uint32_t mark)
{
    if (!ric_is_weighed(flood->grid)) {
        ric_flood_mark(flood, square, mark);
        flood->front_end = flood->count;
    } else if (ric_mark_of(flood, square) == 0) {
        ric_heap_add(flood, square, mark);
    }
}

static void spread_ring(ric_flood *flood)
{
    const ric_grid *grid = flood->grid;
    flood->level++;

    for (; flood->front < flood->front_end; flood->front++) {
        ric_square from = ric_flood_square(flood, flood->front);

        for (int way = 0; way < 8; way++) {
            ric_square to = ric_stepped(from, (ric_direction)ric_step_order[way]);
            if (ric_on_grid(grid, to) && ric_mark_of(flood, to) == 0 &&
                !(grid->squares[ric_square_index(grid, to)] & (grid->solid | grid->taken)) &&
                !ric_is_seam(grid, grid->solid, from, to)) {
                ric_flood_mark(flood, to, flood->level);
            }
        }
    }

    flood->front_end = flood->count;
}

void ric_flood_spread(ric_flood *flood, uint32_t level, uint32_t budget)
{
    while (flood->level < level && flood->count <= budget && !ric_flood_is_spent(flood)) {
        if (ric_is_weighed(flood->grid)) {
            ric_heap_spread(flood);
        } else {
            spread_ring(flood);
        }
    }
}

void ric_flood_clear(ric_flood *flood)
{
    uint32_t *marks = flood->marks;
    uint32_t width = flood->grid->width;

    for (const uint32_t *listing = flood->listed, *end = listing + flood->count; listing < end; listing++) {
        marks[(*listing >> 16) * width + (*listing & 0xFFFFU)] = 0;
    }

    flood->count = 0;
    flood->front = 0;
    flood->front_end = 0;
    flood->level = 1;
}

void ric_flood_around(ric_flood *flood, uint32_t length)
{
    ric_flood_seed(flood, flood->mover, 1);
    ric_flood_spread(flood, length + (length < UINT32_MAX), UINT32_MAX);

    if (ric_is_weighed(flood->grid)) {
        ric_heap_sort(flood);
    }
}

/* A square that took no more to reach than its own cost is a first step, and has no `avoid`. */
bool ric_flood_affords(const ric_flood *flood, ric_square square, uint32_t length)
{
    if (!ric_has_costs(flood->grid)) {
        return true;
    }

    uint32_t spent = ric_mark_of(flood, square) - 1;

    return spent <= length || spent == ric_grid_cost(flood->grid, square);
}

uint32_t ric_grid_reachable(const ric_grid *grid, uint32_t *scratch, ric_square from, uint32_t max_steps,
                            ric_square *squares, uint32_t capacity)
{
    if (!ric_on_grid(grid, from)) {
        return 0;
    }

    ric_flood flood;
    ric_grid paid = *grid;
    paid.avoid = NULL;
    ric_flood_start(&flood, &paid, scratch, from);
    ric_flood_around(&flood, max_steps);

    uint32_t count = 0;
    for (uint32_t i = 1; i < flood.count; i++) {
        ric_square square = ric_flood_square(&flood, i);
        if (ric_flood_affords(&flood, square, max_steps) && count++ < capacity) {
            squares[count - 1] = square;
        }
    }

    ric_flood_clear(&flood);

    return count;
}
