/* Every way is taken from an anchor. Unless the effect names one, that is the aim of the technique when the user moves,
   and the user when anyone else does. */
#include "world/heading.h"

#include "world/stage.h"

ric_unit ric_unit_in_role(const ric_deed *deed, uint32_t role)
{
    if (role < RIC_ROLE_FILTER) {
        return deed->view.roles[role];
    }

    ric_search search;
    ric_search_for(&deed->view, role - RIC_ROLE_FILTER, &search);
    search.except = deed->unit;

    return ric_find_nearest(&deed->view, &search);
}

bool ric_find_anchor(const ric_deed *deed, ric_anchor *anchor)
{
    const ric_effect_row *effect = deed->effect;
    const ric_view *view = &deed->view;
    uint32_t role = effect->anchor;
    uint32_t area = effect->area;
    bool at_square = effect->at.given != 0;
    ric_square square = at_square ? ric_square_of_row(&effect->at) : view->place;

    if (role == RIC_ROLE_NONE && area == 0 && !at_square) {
        if (deed->unit != 0 && !ric_is_own_move(deed)) {
            role = RIC_ROLE_USER;
        } else if (deed->order->area != 0 || deed->order->at_square) {
            area = deed->order->area;
        } else {
            /* In a trigger the user is often its own target, and then it is the source that matters. */
            role = deed->unit != 0 && view->roles[RIC_ROLE_TARGET] == deed->unit ? RIC_ROLE_SOURCE : RIC_ROLE_TARGET;
        }
    }

    anchor->unit = ric_unit_in_role(deed, role);
    if (area != 0) {
        return ric_world_area(view->world, (ric_id)area, &anchor->area);
    }

    anchor->area.from = anchor->unit != 0 ? view->world->units[anchor->unit].at : square;
    anchor->area.to = anchor->area.from;

    return anchor->unit != 0 || at_square || (deed->order->at_square && role <= RIC_ROLE_TARGET);
}

ric_square ric_square_along(const ric_world *world, ric_square from, ric_direction direction, uint32_t steps)
{
    from.x = ric_clamp_coordinate(from.x + ric_step_offsets[direction].x * (int32_t)steps, 0, world->layout.width - 1);
    from.y = ric_clamp_coordinate(from.y + ric_step_offsets[direction].y * (int32_t)steps, 0, world->layout.height - 1);

    return from;
}

/* How good a square is to head for: one that the mover can stand on, and then the nearer. */
static uint32_t cost_of_spot(const ric_world *world, ric_square mover, ric_square spot)
{
    uint32_t gap = ric_distance_squared(mover, spot);

    return gap != 0 && *ric_bits_of(world, spot) != 0 ? gap + INT32_MAX : gap;
}

/* Eighths of a circle from a defender's facing to where the technique's `angle_change` leads. */
static int eighths_after_angle_change(const ric_deed *deed, ric_unit defender, ric_rng *rng)
{
    static const int8_t eighths[RIC_ANGLE_COUNT] = {0, 0, 1, -1, 2, -2, 4};
    const ric_world *world = deed->view.world;
    const ric_unit_state *state = &world->units[defender];
    const ric_fighter *fighter = ric_fighter_of(world, defender);

    ric_angle from =
        ric_angle_of(state->at, (ric_direction)state->facing, fighter->left_handed, world->units[deed->unit].at);
    ric_angle to = ric_change_angle(world->pack, fighter, deed->view.technique, from, rng);
    if (to == from) {
        return INT8_MAX;
    }

    return fighter->left_handed ? -eighths[to] : eighths[to];
}

/* A square in front of the anchor, beside it or behind it. If that is taken, the free one nearest to it. */
static ric_square spot_around(const ric_deed *deed, const ric_anchor *anchor, ric_square center, ric_rng *rng)
{
    const ric_world *world = deed->view.world;
    ric_square mover = world->units[deed->unit].at;
    ric_direction facing = (ric_direction)world->units[anchor->unit].facing;
    uint32_t distance = deed->effect->distance != 0 ? deed->effect->distance : 1;
    int eighths = ((int)deed->effect->id - RIC_WAY_FRONT) * 2;

    if (deed->effect->id == RIC_WAY_ANGLE) {
        eighths = eighths_after_angle_change(deed, anchor->unit, rng);
        if (eighths == INT8_MAX) {
            return mover;
        }

        /* A diagonal step covers about 10/7 of a square. */
        distance = ric_distance(mover, center);
        distance = ric_turn(facing, eighths) % 2 == 0 ? (distance * 7 + 5) / 10 : distance;
    }

    ric_square spot = ric_square_along(world, center, ric_turn(facing, eighths), distance);
    ric_square mirrored = ric_square_along(world, center, ric_turn(facing, -eighths), distance);
    if (deed->effect->id == RIC_WAY_FLANK && cost_of_spot(world, mover, mirrored) < cost_of_spot(world, mover, spot)) {
        spot = mirrored;
    }

    ric_square room = spot;

    return ric_find_room(world, &room) && ric_distance_squared(room, spot) < ric_distance_squared(mover, spot) ? room
                                                                                                               : mover;
}

/* The first direction that is open, turning by `eighths` each time. */
static ric_direction first_open_direction(const ric_deed *deed, ric_direction direction, int eighths)
{
    ric_grid grid = ric_grid_of(deed->view.world);
    ric_square from = deed->view.world->units[deed->unit].at;

    for (int tries = 0; tries < 8 && !ric_grid_can_step(&grid, from, direction); tries++) {
        direction = ric_turn(direction, eighths);
    }

    return direction;
}

static ric_direction random_direction(const ric_deed *deed)
{
    return (ric_direction)(RIC_DIRECTION_NORTH + deed->view.luck % 8);
}

bool ric_find_heading(const ric_deed *deed, ric_rng *rng, ric_heading *to)
{
    const ric_effect_row *effect = deed->effect;
    ric_square from = deed->view.world->units[deed->unit].at;
    to->direction = RIC_DIRECTION_NONE;
    to->has_goal = false;

    if (effect->id >= RIC_WAY_RANDOM) {
        to->direction = effect->id == RIC_WAY_RANDOM ? first_open_direction(deed, random_direction(deed), 3)
                                                     : (ric_direction)(effect->id - RIC_WAY_COMPASS);
        return true;
    }

    ric_anchor anchor;
    if (!ric_find_anchor(deed, &anchor)) {
        return false;
    }

    to->anchor = ric_nearest_in_area(&anchor.area, from);
    if (effect->id == RIC_WAY_AROUND) {
        to->direction = first_open_direction(deed, ric_turn(ric_direction_to(to->anchor, from), 2), 4);
    } else if (effect->id == RIC_WAY_AWAY) {
        if (!ric_is_own_move(deed) || effect->op == RIC_EFFECT_TELEPORT) {
            to->direction = ric_direction_to(to->anchor, from);
            return to->direction != RIC_DIRECTION_NONE;
        }
    } else if (effect->id == RIC_WAY_TOWARD || anchor.unit == 0) {
        to->has_goal = true;
        to->goal.area = anchor.area;
        to->goal.within = (uint16_t)(effect->distance != 0 ? effect->distance : anchor.unit != 0);
    } else {
        to->has_goal = true;
        to->goal.area.from = spot_around(deed, &anchor, to->anchor, rng);
        to->goal.area.to = to->goal.area.from;
        to->goal.within = 0;
    }

    return true;
}

ric_direction ric_facing_after_turn(const ric_deed *deed)
{
    const ric_unit_state *units = deed->view.world->units;
    uint32_t way = deed->effect->id;
    ric_anchor anchor;

    if (way >= RIC_WAY_RANDOM) {
        return way == RIC_WAY_RANDOM ? random_direction(deed) : (ric_direction)(way - RIC_WAY_COMPASS);
    }
    if (way == RIC_WAY_TOWARD && deed->order->facing != RIC_DIRECTION_NONE && ric_is_own_move(deed)) {
        return (ric_direction)deed->order->facing;
    }
    if (!ric_find_anchor(deed, &anchor)) {
        return RIC_DIRECTION_NONE;
    }
    if (way == RIC_WAY_ALIKE) {
        return (ric_direction)units[anchor.unit].facing;
    }

    ric_square at = units[deed->unit].at;

    return ric_turn(ric_direction_to(at, ric_nearest_in_area(&anchor.area, at)), way == RIC_WAY_AWAY ? 4 : 0);
}
