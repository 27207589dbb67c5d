/* What a map allows: standing, stepping and seeing.

   A step may cut one solid corner, but not pass between two. Sight is stopped only by a solid square whose interior the
   line between the two centers crosses. That is a fact about the line, not about who draws it, so sight is mutual. */
#include "grid/step.h"

void ric_grow_area(const ric_grid *grid, ric_rect *area, int32_t margin)
{
    area->from.x = ric_clamp_coordinate(area->from.x - margin, 0, grid->width);
    area->from.y = ric_clamp_coordinate(area->from.y - margin, 0, grid->height);
    area->to.x = ric_clamp_coordinate(area->to.x + margin, -1, grid->width - 1);
    area->to.y = ric_clamp_coordinate(area->to.y + margin, -1, grid->height - 1);
}

void ric_start_sweep(ric_sweep *sweep, const ric_grid *grid, ric_square center, uint32_t radius)
{
    sweep->center = center;
    sweep->box = (ric_rect){center, center};
    ric_grow_area(grid, &sweep->box, (int32_t)radius);
    sweep->at = sweep->box.from;
    sweep->at.x--;
}

bool ric_sweep_on(ric_sweep *sweep)
{
    if (sweep->at.x++ == sweep->box.to.x) {
        sweep->at.x = sweep->box.from.x;
        sweep->at.y++;
    }

    sweep->gap = ric_gap(sweep->center, sweep->at);

    return sweep->at.y <= sweep->box.to.y;
}

bool ric_grid_is_free(const ric_grid *grid, ric_square square)
{
    return ric_on_grid(grid, square) && !(grid->squares[ric_square_index(grid, square)] & (grid->solid | grid->taken));
}

/* Looks in a box around the center, and settles for the best there only if nothing outside could be as near. */
bool ric_grid_nearest_free(const ric_grid *grid, ric_square *square)
{
    ric_square center = *square;
    if (!ric_on_grid(grid, center)) {
        return false;
    }

    for (uint32_t radius = 0;; radius = radius * 2 + 1) {
        uint32_t least = UINT32_MAX;
        ric_sweep sweep;

        for (ric_start_sweep(&sweep, grid, center, radius); ric_sweep_on(&sweep);) {
            if (sweep.gap < least && ric_grid_is_free(grid, sweep.at)) {
                least = sweep.gap;
                *square = sweep.at;
            }
        }

        if (least <= radius * (radius + 2) || (radius >= grid->width && radius >= grid->height)) {
            return least != UINT32_MAX;
        }
    }
}

bool ric_grid_can_step(const ric_grid *grid, ric_square from, ric_direction direction)
{
    ric_square to = ric_neighbor(from, direction);

    return !ric_same_square(from, to) && ric_on_grid(grid, from) && ric_grid_is_free(grid, to) &&
           !ric_squeezes(grid, from, to);
}

bool ric_grid_can_see(const ric_grid *grid, ric_square from, ric_square to)
{
    if (!ric_on_grid(grid, from) || !ric_on_grid(grid, to)) {
        return false;
    }

    int32_t across = (int32_t)ric_magnitude(to.x - from.x);
    int32_t down = (int32_t)ric_magnitude(to.y - from.y);
    int32_t next_column = ric_sign(to.x - from.x);
    int32_t next_row = ric_sign(to.y - from.y) * grid->width;
    const uint8_t *square = &grid->squares[ric_square_index(grid, from)];
    const uint8_t *end = &grid->squares[ric_square_index(grid, to)];

    /* Positive when the line leaves this square for the next column, negative for the next row, and zero when it leaves
       by the corner and so enters neither. */
    int32_t lean = across - down;

    while (square != end) {
        int32_t leaving = lean;
        if (leaving >= 0) {
            square += next_column;
            lean -= 2 * down;
        }
        if (leaving <= 0) {
            square += next_row;
            lean += 2 * across;
        }

        if (square != end && (*square & grid->solid)) {
            return false;
        }
    }

    return true;
}
