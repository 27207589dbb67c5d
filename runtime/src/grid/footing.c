#include "grid/footing.h"

static uint32_t highest_under(const ric_grid *grid, const uint8_t *values, ric_square square)
{
    ric_rect body = ric_body_at(grid, square);
    uint32_t highest = 0;

    for (ric_square at = body.from; values != NULL && at.y <= body.to.y; at.y++) {
        for (at.x = body.from.x; at.x <= body.to.x; at.x++) {
            uint32_t value = values[ric_square_index(grid, at)];
            highest = value > highest ? value : highest;
        }
    }

    return highest;
}

/* The squares that the mover fills at `home` are stopped only by being solid. */
static bool has_room(const ric_grid *grid, ric_square home, ric_square square, uint8_t bits)
{
    int32_t size = ric_is_large(grid) ? grid->size : 1;
    if (!ric_on_grid(grid, square) || square.x + size > grid->width || square.y + size > grid->height) {
        return false;
    }

    for (ric_square at = square; at.y < square.y + size; at.y++) {
        for (at.x = square.x; at.x < square.x + size; at.x++) {
            uint8_t found = grid->squares[ric_square_index(grid, at)] & bits;
            bool is_own = (uint32_t)(at.x - home.x) < (uint32_t)size && (uint32_t)(at.y - home.y) < (uint32_t)size;

            if (found != 0 && (!is_own || (found & grid->solid))) {
                return false;
            }
        }
    }

    return true;
}

bool ric_body_fits(const ric_grid *grid, ric_square square, uint8_t bits)
{
    const ric_square nowhere = {INT16_MIN, INT16_MIN};

    return has_room(grid, nowhere, square, bits);
}

uint32_t ric_grid_cost(const ric_grid *grid, ric_square square)
{
    uint32_t cost = ric_has_costs(grid) && ric_on_grid(grid, square) ? highest_under(grid, grid->costs, square) : 0;

    return cost != 0 ? cost : 1;
}

uint32_t ric_weigh_square(const ric_grid *grid, ric_square home, ric_square square)
{
    if (!has_room(grid, home, square, grid->solid | grid->taken)) {
        return 0;
    }

    return ric_has_costs(grid) ? ric_grid_cost(grid, square) + highest_under(grid, grid->avoid, square) : 1;
}
