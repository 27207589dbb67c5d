#include "world/stage.h"

#include "world/watch.h"

const ric_scene_row *ric_scene_of(const ric_world *world)
{
    return &RIC_ROWS(world->pack, scenes)[world->scene];
}

static inline ric_grid grid_for_size(const ric_world *world, uint8_t size)
{
    return (ric_grid){
        .squares = ric_region_of(world, RIC_REGION_SQUARES),
        .width = world->layout.width,
        .height = world->layout.height,
        .solid = RIC_SQUARE_SOLID,
        .taken = RIC_SQUARE_TAKEN,
        .opaque = RIC_SQUARE_OPAQUE,
        .costs = RIC_HAS(COSTS) && world->costly_squares > 0 ? ric_region_of(world, RIC_REGION_COSTS) : NULL,
        .avoid = RIC_HAS(COSTS) && world->avoided_squares > 0 ? ric_region_of(world, RIC_REGION_AVOID) : NULL,
        .size = size,
    };
}

ric_grid ric_grid_of(const ric_world *world)
{
    return grid_for_size(world, 0);
}

ric_grid ric_grid_for(const ric_world *world, ric_unit unit)
{
    return grid_for_size(world, (uint8_t)(ric_extent_of(&world->units[unit]) + 1));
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
    ric_rect squares = ric_lone_square(square);
    ric_unit unit = 0;

    do {
        unit = ric_next_around(world, squares, 0, unit);
    } while (unit != 0 &&
             !(ric_is_on_stage(world, unit) && ric_overlap(ric_footprint_of(&world->units[unit]), squares)));

    return unit;
}

bool ric_is_in_sight(const ric_world *world, ric_rect from, ric_rect to)
{
    if (!world->has_obstacles) {
        return true;
    }

    ric_grid grid = ric_grid_of(world);
    ric_reach_line line = ric_line_between(from, to);

    return ric_grid_can_see(&grid, line.from, line.to);
}

bool ric_find_room(const ric_world *world, uint32_t size, ric_square *square)
{
    ric_grid grid = ric_grid_of(world);

    grid.size = (uint8_t)size;
    square->x = ric_clamp_coordinate(square->x, 0, grid.width - 1);
    square->y = ric_clamp_coordinate(square->y, 0, grid.height - 1);

    return ric_grid_nearest_free(&grid, square);
}

/* Takes a large unit off its squares, or puts it back. */
static void lift_if_large(const ric_world *world, ric_unit unit, bool lifted)
{
    if (ric_extent_of(&world->units[unit]) > 0 && ric_is_on_stage(world, unit)) {
        ric_mark_squares_of(world, unit, !lifted);
    }
}

bool ric_find_room_for(const ric_world *world, ric_unit unit, ric_square *square)
{
    lift_if_large(world, unit, true);

    bool is_found = ric_find_room(world, (uint32_t)ric_extent_of(&world->units[unit]) + 1, square);

    lift_if_large(world, unit, false);

    return is_found;
}

bool ric_has_room_at(const ric_world *world, ric_unit unit, ric_square square)
{
    ric_grid grid = ric_grid_for(world, unit);

    lift_if_large(world, unit, true);

    bool is_free = ric_grid_is_free(&grid, square);

    lift_if_large(world, unit, false);

    return is_free && !ric_same_square(square, world->units[unit].at);
}

bool ric_is_in_area(const ric_world *world, uint32_t area, ric_rect squares)
{
    const ric_area_state *areas = ric_region_of(world, RIC_REGION_AREAS);

    return areas[area].defined && ric_overlap(areas[area].squares, squares);
}

bool ric_find_terrain(const ric_world *world, uint32_t terrain, uint32_t range, ric_rect from, ric_square *found)
{
    const bool *laid = ric_region_of(world, RIC_REGION_LAID);
    if (!laid[terrain]) {
        return false;
    }

    ric_grid grid = ric_grid_of(world);
    uint32_t extent = RIC_HAS(SIZES) ? (uint32_t)(from.to.x - from.from.x) : 0;
    uint32_t too_far = ric_gap_of_range(range) + 1;
    uint32_t least = too_far;
    ric_sweep sweep;

    for (ric_start_sweep(&sweep, &grid, from.from, range + extent); ric_sweep_on(&sweep);) {
        uint32_t gap = extent == 0 ? sweep.gap : ric_gap_between(from, ric_lone_square(sweep.at));

        if (gap < least && ric_world_terrain(world, sweep.at) == terrain) {
            least = gap;
            *found = sweep.at;
        }
    }

    return least < too_far;
}

int32_t ric_elevation_of(const ric_world *world, ric_rect squares)
{
    int32_t highest = INT32_MIN;

    for (ric_square at = squares.from; at.y <= squares.to.y; at.y++) {
        for (at.x = squares.from.x; at.x <= squares.to.x; at.x++) {
            int32_t elevation = RIC_ROWS(world->pack, terrain)[ric_world_terrain(world, at)].elevation;
            highest = elevation > highest ? elevation : highest;
        }
    }

    return highest;
}

ric_square ric_square_along(const ric_world *world, ric_square from, ric_direction direction, uint32_t steps)
{
    from.x = ric_clamp_coordinate(from.x + ric_step_offsets[direction].x * (int32_t)steps, 0, world->layout.width - 1);
    from.y = ric_clamp_coordinate(from.y + ric_step_offsets[direction].y * (int32_t)steps, 0, world->layout.height - 1);

    return from;
}

static void put_costs(ric_world *world, ric_square square, const ric_terrain_row *row)
{
    uint8_t *cost = (uint8_t *)ric_region_of(world, RIC_REGION_COSTS) + index_on_map(world, square);
    uint8_t *avoid = (uint8_t *)ric_region_of(world, RIC_REGION_AVOID) + index_on_map(world, square);

    world->costly_squares = world->costly_squares - (*cost > 1) + (row->cost > 1);
    world->avoided_squares = world->avoided_squares - (*avoid > 0) + (row->avoid > 0);
    world->has_obstacles |= row->cost > 1 || row->avoid > 0;
    *cost = (uint8_t)row->cost;
    *avoid = (uint8_t)row->avoid;
}

void ric_put_terrain(ric_world *world, ric_square square, ric_id terrain)
{
    const ric_terrain_row *row = &RIC_ROWS(world->pack, terrain)[terrain];
    ric_id *map = ric_region_of(world, RIC_REGION_TERRAIN);
    bool *laid = ric_region_of(world, RIC_REGION_LAID);
    uint8_t *bits = ric_bits_of(world, square);
    unsigned stops = (row->solid ? RIC_SQUARE_SOLID : 0U) | (row->opaque ? RIC_SQUARE_OPAQUE : 0U);

    map[index_on_map(world, square)] = terrain;
    *bits = (uint8_t)((*bits & ~(unsigned)(RIC_SQUARE_SOLID | RIC_SQUARE_OPAQUE)) | stops);
    laid[terrain] = true;
    ric_notice_anything(world);
    world->terrain_acts |= row->effects.count > 0;
    world->has_obstacles |= stops != 0;

    if (RIC_USES(world, COSTS)) {
        put_costs(world, square, row);
    }
}

static void mark_square(const ric_world *world, ric_square square, bool taken)
{
    uint8_t *bits = ric_bits_of(world, square);

    *bits = (uint8_t)(taken ? *bits | RIC_SQUARE_TAKEN : *bits & ~RIC_SQUARE_TAKEN);
}

static void mark_squares(const ric_world *world, ric_rect squares, bool taken)
{
    for (ric_square at = squares.from; at.y <= squares.to.y; at.y++) {
        for (at.x = squares.from.x; at.x <= squares.to.x; at.x++) {
            mark_square(world, at, taken);
        }
    }
}

void ric_mark_squares_of(const ric_world *world, ric_unit unit, bool taken)
{
    if (ric_extent_of(&world->units[unit]) == 0) {
        mark_square(world, world->units[unit].at, taken);
    } else {
        mark_squares(world, ric_footprint_of(&world->units[unit]), taken);
    }
}

void ric_put_unit(ric_world *world, ric_unit unit, ric_square square)
{
    ric_unit_state *state = &world->units[unit];
    if (state->presence == RIC_ON_STAGE) {
        ric_mark_squares_of(world, unit, false);
    }

    state->at = square;
    state->presence = RIC_ON_STAGE;
    ric_mark_squares_of(world, unit, true);
    ric_notice_unit(world, unit);
}
