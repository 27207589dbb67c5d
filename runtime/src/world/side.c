/* A side is a number of eighths of a circle, clockwise from the way that the other unit faces:

       -1   0   1          0 is `front`, 4 is `behind`, and `flank` is 2 or -2, whichever suits the mover.
       -2   ^   2          A technique's `angle_change` leads to the side of its new angle, at the distance that the
       -3   4   3          mover has now. */
#include "world/side.h"

#include "hit/fighter_state.h"
#include "world/stage.h"

enum {
    FRONT_SIDE = 0,
    FLANK_SIDE = 2,
    BACK_SIDE = 4
};

/* Along one axis, from the other's `at` to the mover's. Beside it, the two are as nearly centered as they can be. */
static int32_t offset_to_side(int32_t sign, int32_t mover_extent, int32_t other_extent, int32_t steps)
{
    if (sign == 0) {
        return (other_extent - mover_extent) / 2;
    }

    return sign > 0 ? other_extent + steps : -mover_extent - steps;
}

static ric_square square_at_side(const ric_deed *deed, ric_unit other, int side, uint32_t steps)
{
    const ric_world *world = deed->view.world;
    const ric_unit_state *state = &world->units[other];
    ric_square step = ric_step_offsets[ric_turn((ric_direction)state->facing, side)];
    int32_t extent = ric_extent_of(&world->units[deed->unit]);
    int32_t x = state->at.x + offset_to_side(step.x, extent, ric_extent_of(state), (int32_t)steps);
    int32_t y = state->at.y + offset_to_side(step.y, extent, ric_extent_of(state), (int32_t)steps);

    return (ric_square){ric_clamp_coordinate(x, 0, world->layout.width - 1),
                        ric_clamp_coordinate(y, 0, world->layout.height - 1)};
}

/* Lower is better: first a square that the mover can stand on, and then the nearer. */
static uint32_t cost_of_spot(const ric_deed *deed, ric_square spot)
{
    const ric_world *world = deed->view.world;
    uint32_t gap = ric_distance_squared(world->units[deed->unit].at, spot);

    return gap == 0 || ric_has_room_at(world, deed->unit, spot) ? gap : gap + INT32_MAX;
}

static ric_square better_flank(const ric_deed *deed, ric_unit other, uint32_t steps)
{
    ric_square right = square_at_side(deed, other, FLANK_SIDE, steps);
    ric_square left = square_at_side(deed, other, -FLANK_SIDE, steps);

    return cost_of_spot(deed, left) < cost_of_spot(deed, right) ? left : right;
}

/* The inside is the side of the weapon arm. */
static int side_of_angle(ric_angle angle, bool left_handed)
{
    static const int8_t sides[RIC_ANGLE_COUNT] = {
        [RIC_ANGLE_INSIDE] = 1,
        [RIC_ANGLE_OUTSIDE] = -1,
        [RIC_ANGLE_INSIDE_FLANK] = FLANK_SIDE,
        [RIC_ANGLE_OUTSIDE_FLANK] = -FLANK_SIDE,
        [RIC_ANGLE_REAR] = BACK_SIDE,
    };

    return left_handed ? -sides[angle] : sides[angle];
}

/* A diagonal step covers about 10/7 of a square. */
static uint32_t steps_to_cover(uint32_t distance, ric_direction direction)
{
    ric_square step = ric_step_offsets[direction];
    bool is_straight = (step.x == 0) != (step.y == 0);

    return is_straight ? distance : (distance * 7 + 5) / 10;
}

static ric_square square_at_new_angle(const ric_deed *deed, ric_unit other, const ric_dice *dice)
{
    const ric_world *world = deed->view.world;
    const ric_fighter *fighter = ric_fighter_of(world, other);
    ric_rect mover = ric_footprint_of(&world->units[deed->unit]);
    ric_direction facing = (ric_direction)world->units[other].facing;

    ric_angle from = ric_angle_on_unit(world, other, mover);
    ric_angle to = ric_contest_angle(world->pack, fighter, deed->view.technique, from, dice);
    if (to == from) {
        return mover.from;
    }

    int side = side_of_angle(to, fighter->left_handed);
    uint32_t distance = ric_distance_between(mover, ric_footprint_of(&world->units[other]));

    return square_at_side(deed, other, side, steps_to_cover(distance, ric_turn(facing, side)));
}

ric_square ric_spot_at_side(const ric_deed *deed, ric_unit other, const ric_dice *dice)
{
    const ric_world *world = deed->view.world;
    uint32_t way = deed->effect->id;
    uint32_t distance = ric_distance_to_keep(deed);
    uint32_t steps = distance != 0 ? distance : 1;
    ric_square mover = world->units[deed->unit].at;
    ric_square wanted;

    if (way == RIC_WAY_ANGLE) {
        wanted = square_at_new_angle(deed, other, dice);
    } else if (way == RIC_WAY_FLANK) {
        wanted = better_flank(deed, other, steps);
    } else {
        wanted = square_at_side(deed, other, way == RIC_WAY_BEHIND ? BACK_SIDE : FRONT_SIDE, steps);
    }

    ric_square room = wanted;
    bool is_nearer = ric_find_room_for(world, deed->unit, &room) &&
                     ric_distance_squared(room, wanted) < ric_distance_squared(mover, wanted);

    return is_nearer ? room : mover;
}
