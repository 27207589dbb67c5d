#include "world/stage.h"

const ric_scene_row *ric_scene_of(const ric_world *world)
{
    return &RIC_ROWS(world->pack, scenes)[world->scene];
}

ric_grid ric_grid_of(const ric_world *world)
{
    ric_grid grid = {
        .squares = ric_region_of(world, RIC_REGION_SQUARES),
        .width = world->layout.width,
        .height = world->layout.height,
        .solid = RIC_SQUARE_SOLID,
        .taken = RIC_SQUARE_TAKEN,
    };

    return grid;
}

bool ric_is_on_map(const ric_world *world, ric_square square)
{
    return (uint16_t)square.x < world->layout.width && (uint16_t)square.y < world->layout.height;
}

static uint32_t index_on_map(const ric_world *world, ric_square square)
{
    return (uint32_t)square.y * world->layout.width + (uint32_t)square.x;
}

uint8_t *ric_bits_of(const ric_world *world, ric_square square)
{
    uint8_t *squares = ric_region_of(world, RIC_REGION_SQUARES);

    return &squares[index_on_map(world, square)];
}

ric_id ric_world_terrain(const ric_world *world, ric_square square)
{
    const ric_id *terrain = ric_region_of(world, RIC_REGION_TERRAIN);

    return ric_is_on_map(world, square) ? terrain[index_on_map(world, square)] : 0;
}

ric_unit ric_world_unit_at(const ric_world *world, ric_square square)
{
    ric_unit unit = world->last_unit;
    while (unit != 0 && !(ric_is_on_stage(world, unit) && ric_same_square(world->units[unit].at, square))) {
        unit--;
    }

    return unit;
}

bool ric_is_in_sight(const ric_world *world, ric_square from, ric_square to)
{
    if (!world->has_walls) {
        return true;
    }

    ric_grid grid = ric_grid_of(world);

    return ric_grid_can_see(&grid, from, to);
}

bool ric_find_room(const ric_world *world, ric_square *square)
{
    ric_grid grid = ric_grid_of(world);
    square->x = ric_clamp_coordinate(square->x, 0, grid.width - 1);
    square->y = ric_clamp_coordinate(square->y, 0, grid.height - 1);

    return ric_grid_nearest_free(&grid, square);
}

bool ric_is_in_area(const ric_world *world, uint32_t area, ric_square square)
{
    const ric_area_state *areas = ric_region_of(world, RIC_REGION_AREAS);
    const ric_rect *squares = &areas[area].squares;

    return areas[area].defined && square.x >= squares->from.x && square.x <= squares->to.x &&
           square.y >= squares->from.y && square.y <= squares->to.y;
}

bool ric_find_terrain(const ric_world *world, uint32_t terrain, uint32_t range, ric_square *square)
{
    const bool *laid = ric_region_of(world, RIC_REGION_LAID);
    if (!laid[terrain]) {
        return false;
    }

    ric_grid grid = ric_grid_of(world);
    uint32_t too_far = ric_gap_of_range(range) + 1;
    uint32_t least = too_far;
    ric_sweep sweep;

    for (ric_start_sweep(&sweep, &grid, *square, range); ric_sweep_on(&sweep);) {
        if (sweep.gap < least && ric_world_terrain(world, sweep.at) == terrain) {
            least = sweep.gap;
            *square = sweep.at;
        }
    }

    return least < too_far;
}

ric_square ric_square_along(const ric_world *world, ric_square from, ric_direction direction, uint32_t steps)
{
    from.x = ric_clamp_coordinate(from.x + ric_step_offsets[direction].x * (int32_t)steps, 0, world->layout.width - 1);
    from.y = ric_clamp_coordinate(from.y + ric_step_offsets[direction].y * (int32_t)steps, 0, world->layout.height - 1);

    return from;
}

void ric_put_terrain(ric_world *world, ric_square square, ric_id terrain)
{
    const ric_terrain_row *row = &RIC_ROWS(world->pack, terrain)[terrain];
    ric_id *map = ric_region_of(world, RIC_REGION_TERRAIN);
    bool *laid = ric_region_of(world, RIC_REGION_LAID);
    uint8_t *bits = ric_bits_of(world, square);

    map[index_on_map(world, square)] = terrain;
    *bits = (uint8_t)((*bits & ~RIC_SQUARE_SOLID) | (row->solid ? RIC_SQUARE_SOLID : 0));
    laid[terrain] = true;
    world->terrain_acts |= row->effects.count > 0;
    world->has_walls |= row->solid != 0;
}

void ric_mark_square(ric_world *world, ric_square square, bool taken)
{
    uint8_t *bits = ric_bits_of(world, square);

    *bits = (uint8_t)(taken ? *bits | RIC_SQUARE_TAKEN : *bits & ~RIC_SQUARE_TAKEN);
}

void ric_put_unit(ric_world *world, ric_unit unit, ric_square square)
{
    ric_unit_state *state = &world->units[unit];
    if (state->presence == RIC_ON_STAGE) {
        ric_mark_square(world, state->at, false);
    }

    ric_mark_square(world, square, true);
    state->at = square;
    state->presence = RIC_ON_STAGE;
}
