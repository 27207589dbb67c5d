/* Distances, directions, arcs and angles, in integers.

   An arc or an angle says where the attacker stands as the defender sees it, so both start from the offset from the
   defender to the attacker. A boundary between two arcs belongs to the one nearer the front. */
#include "grid/step.h"

const ric_square ric_step_offsets[RIC_DIRECTION_NORTHWEST + 1] = {
    [RIC_DIRECTION_NORTH] = {0, -1},    [RIC_DIRECTION_NORTHEAST] = {1, -1},  [RIC_DIRECTION_EAST] = {1, 0},
    [RIC_DIRECTION_SOUTHEAST] = {1, 1}, [RIC_DIRECTION_SOUTH] = {0, 1},       [RIC_DIRECTION_SOUTHWEST] = {-1, 1},
    [RIC_DIRECTION_WEST] = {-1, 0},     [RIC_DIRECTION_NORTHWEST] = {-1, -1},
};

const uint8_t ric_step_directions[3][3] = {
    {RIC_DIRECTION_NORTHWEST, RIC_DIRECTION_NORTH, RIC_DIRECTION_NORTHEAST},
    {RIC_DIRECTION_WEST, RIC_DIRECTION_NONE, RIC_DIRECTION_EAST},
    {RIC_DIRECTION_SOUTHWEST, RIC_DIRECTION_SOUTH, RIC_DIRECTION_SOUTHEAST},
};

static bool is_direction(ric_direction direction)
{
    return direction >= RIC_DIRECTION_NORTH && direction <= RIC_DIRECTION_NORTHWEST;
}

uint32_t ric_distance_squared(ric_square a, ric_square b)
{
    uint32_t across = ric_magnitude(a.x - b.x);
    uint32_t down = ric_magnitude(a.y - b.y);

    return across * across + down * down;
}

uint32_t ric_distance(ric_square a, ric_square b)
{
    uint32_t squared = ric_distance_squared(a, b);
    if (squared == 0) {
        return 0;
    }

    /* Newton's method falls to the rounded-down root from any guess above it, and this one is close. */
    uint32_t root = ric_magnitude(a.x - b.x) + ric_magnitude(a.y - b.y);
    while (root > squared / root) {
        root = (root + squared / root) / 2;
    }

    return root;
}

ric_direction ric_direction_to(ric_square from, ric_square to)
{
    int32_t east = to.x - from.x;
    int32_t south = to.y - from.y;
    uint32_t across = ric_magnitude(east);
    uint32_t down = ric_magnitude(south);

    /* An offset is within 22.5 degrees of an axis when its two lengths add up to less than the longer one times the
       root of 2. That root is irrational, so no offset lies on a boundary. */
    uint32_t sum_squared = (across + down) * (across + down);
    if (sum_squared < 2 * across * across) {
        south = 0;
    } else if (sum_squared < 2 * down * down) {
        east = 0;
    }

    return ric_direction_of_signs(east, south);
}

ric_direction ric_turn(ric_direction direction, int eighths)
{
    if (!is_direction(direction)) {
        return RIC_DIRECTION_NONE;
    }

    return (ric_direction)(((unsigned)direction - 1U + (unsigned)eighths) % 8U + 1U);
}

ric_square ric_neighbor(ric_square square, ric_direction direction)
{
    return is_direction(direction) ? ric_stepped(square, direction) : square;
}

ric_arc ric_arc_of(ric_square defender, ric_direction facing, ric_square attacker)
{
    if (!is_direction(facing) || ric_same_square(defender, attacker)) {
        return RIC_ARC_NONE;
    }

    ric_square forward = ric_step_offsets[facing];
    int32_t east = attacker.x - defender.x;
    int32_t south = attacker.y - defender.y;
    int32_t ahead = east * forward.x + south * forward.y;
    int32_t aside = (int32_t)ric_magnitude(east * forward.y - south * forward.x);

    if (ahead >= 0) {
        return ahead >= aside ? RIC_ARC_FRONT : RIC_ARC_FLANK;
    }

    return -ahead <= aside ? RIC_ARC_DEEP_FLANK : RIC_ARC_BACKSTAB;
}

ric_angle ric_angle_of(ric_square defender, ric_direction facing, bool left_handed, ric_square attacker)
{
    /* By eighths of a circle from the facing, turning toward the main hand. */
    static const uint8_t angles[8] = {
        RIC_ANGLE_FRONTAL, RIC_ANGLE_INSIDE, RIC_ANGLE_INSIDE_FLANK,  RIC_ANGLE_REAR,
        RIC_ANGLE_REAR,    RIC_ANGLE_REAR,   RIC_ANGLE_OUTSIDE_FLANK, RIC_ANGLE_OUTSIDE,
    };

    ric_direction bearing = ric_direction_to(defender, attacker);
    if (!is_direction(facing) || bearing == RIC_DIRECTION_NONE) {
        return RIC_ANGLE_NONE;
    }

    unsigned clockwise = (unsigned)bearing - (unsigned)facing;

    return (ric_angle)angles[(left_handed ? 0U - clockwise : clockwise) % 8U];
}
