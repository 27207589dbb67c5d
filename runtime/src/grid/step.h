/* Single steps, for the inner loops of the grid layer. Nothing here checks a direction. */
#ifndef RICASSO_GRID_STEP_H
#define RICASSO_GRID_STEP_H

#include "pack/features.h"
#include "pack/speed.h"
#include "ricasso/grid.h"

/* The offset of each direction, and the direction of each offset as [y + 1][x + 1]. */
extern const ric_square ric_step_offsets[RIC_DIRECTION_NORTHWEST + 1];
extern const uint8_t ric_step_directions[3][3];

/* Grows an area by a margin and cuts it to the map. One that lies off the map ends with its corners crossed. */
void ric_grow_area(const ric_grid *grid, ric_rect *area, int32_t margin);

ric_square ric_nearest_in_area(const ric_rect *area, ric_square square);

/* The fewest steps to an area, were nothing in the way. */
uint32_t ric_open_steps_to(const ric_rect *area, ric_square from);

/* A walk, row by row, over the squares of the map that lie in a box around a center. */
typedef struct ric_sweep {
    ric_rect box;
    ric_square center;
    ric_square at;
    uint32_t gap; /* the squared distance between those two */
} ric_sweep;

/* The center must be on the map. */
void ric_start_sweep(ric_sweep *sweep, const ric_grid *grid, ric_square center, uint32_t radius);

/* Moves on to the next square, or returns false. */
bool ric_sweep_on(ric_sweep *sweep);

static inline int16_t ric_clamp_coordinate(int32_t number, int32_t low, int32_t high)
{
    if (number < low) {
        return (int16_t)low;
    }

    return (int16_t)(number > high ? high : number);
}

/* The same as ric_distance_squared, for squares that are known to be near enough to compare. */
static inline uint32_t ric_gap(ric_square a, ric_square b)
{
    int32_t across = a.x - b.x;
    int32_t down = a.y - b.y;

    return (uint32_t)(across * across + down * down);
}

static inline uint32_t ric_magnitude(int32_t number)
{
    return (uint32_t)(number < 0 ? -number : number);
}

static inline int32_t ric_sign(int32_t number)
{
    return (number > 0) - (number < 0);
}

static inline bool ric_same_square(ric_square a, ric_square b)
{
    return a.x == b.x && a.y == b.y;
}

static inline ric_direction ric_direction_of_signs(int32_t east, int32_t south)
{
    return (ric_direction)ric_step_directions[ric_sign(south) + 1][ric_sign(east) + 1];
}

static inline ric_square ric_stepped(ric_square square, ric_direction direction)
{
    square.x = (int16_t)(square.x + ric_step_offsets[direction].x);
    square.y = (int16_t)(square.y + ric_step_offsets[direction].y);

    return square;
}

static inline bool ric_on_grid(const ric_grid *grid, ric_square square)
{
    return (uint16_t)square.x < grid->width && (uint16_t)square.y < grid->height;
}

static inline uint32_t ric_square_index(const ric_grid *grid, ric_square square)
{
    return (uint32_t)square.y * grid->width + (uint32_t)square.x;
}

/* Whether a step between two adjacent squares of the map passes between two that have any of these bits. For a step
   along an axis the two squares looked at are its own ends, so it never does if either end is open. */
static inline bool ric_is_seam(const ric_grid *grid, uint8_t bits, ric_square from, ric_square to)
{
    ric_square one_side = {from.x, to.y};
    ric_square other_side = {to.x, from.y};

    return (grid->squares[ric_square_index(grid, one_side)] & bits) &&
           (grid->squares[ric_square_index(grid, other_side)] & bits);
}

static inline bool ric_is_large(const ric_grid *grid)
{
    return RIC_HAS(SIZES) && grid->size > 1;
}

static inline bool ric_has_costs(const ric_grid *grid)
{
    return RIC_HAS(COSTS) && (grid->costs != NULL || grid->avoid != NULL);
}

/* Whether steps must be put to footing.h. Otherwise each is of one square, and counts as 1. */
static inline bool ric_is_weighed(const ric_grid *grid)
{
    return ric_has_costs(grid) || ric_is_large(grid);
}

/* The squares that the mover fills from one that is on the map, as far as the map goes. */
static inline ric_rect ric_body_at(const ric_grid *grid, ric_square square)
{
    ric_rect body = {square, square};

    if (ric_is_large(grid)) {
        body.to.x = ric_clamp_coordinate(square.x + grid->size - 1, 0, grid->width - 1);
        body.to.y = ric_clamp_coordinate(square.y + grid->size - 1, 0, grid->height - 1);
    }

    return body;
}

#endif
