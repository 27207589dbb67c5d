#include "world/footprint.h"

/* Where the two overlap along an axis, the line takes the first row or column that they share. */
ric_reach_line ric_line_between(ric_rect from, ric_rect to)
{
    ric_reach_line line;

    line.from = ric_nearest_in_area(&from, to.from);
    line.to = ric_nearest_in_area(&to, line.from);

    return line;
}

uint32_t ric_gap_between(ric_rect a, ric_rect b)
{
    ric_reach_line line = ric_line_between(a, b);

    return ric_gap(line.from, line.to);
}

uint32_t ric_distance_between(ric_rect a, ric_rect b)
{
    ric_reach_line line = ric_line_between(a, b);

    return ric_distance(line.from, line.to);
}

ric_angle ric_angle_on_unit(const ric_world *world, ric_unit defender, ric_rect attacker)
{
    const ric_unit_state *state = &world->units[defender];

    return ric_angle_of(ric_center_of(ric_footprint_of(state)), (ric_direction)state->facing,
                        ric_fighter_of(world, defender)->left_handed, ric_center_of(attacker));
}
