/* What a map allows: standing and stepping. A step may cut one solid corner, but not pass between two. */
#include "grid/footing.h"

ric_square ric_nearest_in_area(const ric_rect *area, ric_square square)
{
    square.x = ric_clamp_coordinate(square.x, area->from.x, area->to.x);
    square.y = ric_clamp_coordinate(square.y, area->from.y, area->to.y);

    return square;
}

uint32_t ric_open_steps_to(const ric_rect *area, ric_square from)
{
    ric_square to = ric_nearest_in_area(area, from);
    uint32_t across = ric_magnitude(to.x - from.x);
    uint32_t down = ric_magnitude(to.y - from.y);

    return across > down ? across : down;
}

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
    if (ric_is_large(grid)) {
        return ric_body_fits(grid, square, grid->solid | grid->taken);
    }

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
    if (ric_same_square(from, to) || !ric_on_grid(grid, from)) {
        return false;
    }

    return ric_step_weight(grid, from, from, to) != 0;
}
