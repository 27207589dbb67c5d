#include "grid/flood.h"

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
    flood->ring = 0;
    flood->depth = 0;
}

void ric_flood_mark(ric_flood *flood, ric_square square, uint32_t steps)
{
    uint32_t *mark = &flood->marks[ric_square_index(flood->grid, square)];
    if (*mark == 0) {
        flood->listed[flood->count++] = (uint32_t)square.x | (uint32_t)square.y << 16;
    }

    *mark = steps + 1;
}

static bool floods_into(const ric_flood *flood, ric_square from, ric_square to)
{
    const ric_grid *grid = flood->grid;
    if (!ric_on_grid(grid, to) || flood->marks[ric_square_index(grid, to)] != 0) {
        return false;
    }

    bool blocked = grid->squares[ric_square_index(grid, to)] & (grid->solid | grid->taken);

    return (!blocked || ric_same_square(to, flood->mover)) && !ric_squeezes(grid, from, to);
}

void ric_flood_spread(ric_flood *flood)
{
    uint32_t end = flood->count;
    flood->depth++;

    for (; flood->ring < end; flood->ring++) {
        ric_square from = ric_flood_square(flood, flood->ring);
        for (int way = 0; way < 8; way++) {
            ric_square to = ric_stepped(from, (ric_direction)ric_step_order[way]);
            if (floods_into(flood, from, to)) {
                ric_flood_mark(flood, to, flood->depth);
            }
        }
    }
}

void ric_flood_around(ric_flood *flood, uint32_t steps)
{
    ric_flood_mark(flood, flood->mover, 0);
    while (flood->depth < steps && flood->ring < flood->count) {
        ric_flood_spread(flood);
    }
}

void ric_flood_clear(ric_flood *flood)
{
    while (flood->count > 0) {
        flood->count--;
        flood->marks[ric_square_index(flood->grid, ric_flood_square(flood, flood->count))] = 0;
    }

    flood->ring = 0;
    flood->depth = 0;
}

uint32_t ric_grid_reachable(const ric_grid *grid, uint32_t *scratch, ric_square from, uint32_t max_steps,
                            ric_square *squares, uint32_t capacity)
{
    if (!ric_on_grid(grid, from)) {
        return 0;
    }

    ric_flood flood;
    ric_flood_start(&flood, grid, scratch, from);
    ric_flood_around(&flood, max_steps);

    uint32_t others = flood.count - 1;
    for (uint32_t i = 0; i < others && i < capacity; i++) {
        squares[i] = ric_flood_square(&flood, i + 1);
    }

    ric_flood_clear(&flood);

    return others;
}
