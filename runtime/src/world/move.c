/* A move is a run of single steps. It never passes through a unit or a wall, and it does not turn the mover. A unit
   that moves itself finds its way around what is in the way; one that is pushed away goes in a straight line. Only a
   teleport or a swap skips squares.

   Every way is taken from an anchor. Unless the effect names one, that is the aim of the technique when the user moves,
   and the user when anyone else does. */
#include "world/move.h"

#include "world/modifier.h"
#include "world/stage.h"
#include "world/trigger.h"

#define MAX_THREATS 8

/* In place of a number of steps to plan: only whether there is one matters. */
#define ANY_STEP 0U

/* Where a move leads: in a direction, to a goal, or, with neither, away from the anchor by any route. */
typedef struct heading {
    ric_direction direction;
    bool has_goal;
    ric_goal goal;
    ric_square anchor; /* its nearest square */
} heading;

static bool is_own_move(const ric_deed *deed)
{
    return deed->unit == deed->view.roles[RIC_ROLE_USER];
}

ric_unit ric_unit_in_role(const ric_deed *deed, uint32_t role)
{
    if (role < RIC_ROLE_FILTER) {
        return deed->view.roles[role];
    }

    ric_search search = ric_search_for(role - RIC_ROLE_FILTER);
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
        if (deed->unit != 0 && !is_own_move(deed)) {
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

/* Being slow does not shorten a shove, but a unit that cannot move at all cannot be shoved. */
uint32_t ric_squares_allowed(const ric_deed *deed)
{
    uint32_t squares = deed->effect->amount != 0 ? (uint32_t)deed->effect->amount : RIC_ANY_RANGE;
    ric_view view = deed->view;
    view.survey = NULL;
    view.roles[RIC_ROLE_USER] = deed->unit;
    uint32_t modified = ric_modified_whole(&view, RIC_STAT_MOVE_SQUARES, squares);

    return is_own_move(deed) || modified == 0 ? modified : squares;
}

/* So many steps from a square, stopping at the edge of the map. */
static ric_square square_along(const ric_world *world, ric_square from, ric_direction direction, uint32_t steps)
{
    from.x = ric_clamp_coordinate(from.x + ric_step_offsets[direction].x * (int32_t)steps, 0, world->layout.width - 1);
    from.y = ric_clamp_coordinate(from.y + ric_step_offsets[direction].y * (int32_t)steps, 0, world->layout.height - 1);

    return from;
}

/* How good a square is to head for: one that the mover can stand on, and then the nearer. */
static uint32_t cost_of_spot(const ric_world *world, ric_square mover, ric_square spot)
{
    uint32_t gap = ric_gap(mover, spot);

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
    ric_angle to = ric_change_angle(world->pack, deed->view.technique, fighter, from, rng);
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

    ric_square spot = square_along(world, center, ric_turn(facing, eighths), distance);
    ric_square mirrored = square_along(world, center, ric_turn(facing, -eighths), distance);
    if (deed->effect->id == RIC_WAY_FLANK && cost_of_spot(world, mover, mirrored) < cost_of_spot(world, mover, spot)) {
        spot = mirrored;
    }

    ric_square room = spot;

    return ric_find_room(world, &room) && ric_gap(room, spot) < ric_gap(mover, spot) ? room : mover;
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

ric_square ric_nearest_of_anchor(const ric_anchor *anchor, ric_square from)
{
    from.x = ric_clamp_coordinate(from.x, anchor->area.from.x, anchor->area.to.x);
    from.y = ric_clamp_coordinate(from.y, anchor->area.from.y, anchor->area.to.y);

    return from;
}

/* `rng` is null when only asking. */
static bool find_heading(const ric_deed *deed, ric_rng *rng, heading *to)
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

    to->anchor = ric_nearest_of_anchor(&anchor, from);
    if (effect->id == RIC_WAY_AROUND) {
        to->direction = first_open_direction(deed, ric_turn(ric_direction_to(to->anchor, from), 2), 4);
    } else if (effect->id == RIC_WAY_AWAY) {
        if (!is_own_move(deed) || effect->op == RIC_EFFECT_TELEPORT) {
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

/* A mover flees from the anchor, and if that is a filter, from a few more who fit it. */
static uint32_t plan_flight(const ric_deed *deed, const ric_grid *grid, ric_square anchor, ric_square *steps,
                            uint32_t most)
{
    const ric_world *world = deed->view.world;
    ric_square squares[MAX_THREATS] = {anchor};
    ric_threats threats = {squares, 1, (uint16_t)deed->effect->lookahead};

    if (deed->effect->anchor >= RIC_ROLE_FILTER) {
        ric_unit others[MAX_THREATS - 1];
        ric_search search = ric_search_for(deed->effect->anchor - RIC_ROLE_FILTER);
        search.except = deed->unit;

        for (uint32_t i = ric_find_all(&deed->view, &search, others, MAX_THREATS - 1); i > 0; i--) {
            squares[threats.count++] = world->units[others[i - 1]].at;
        }
    }

    return ric_grid_flee(grid, ric_region_of(world, RIC_REGION_SCRATCH), world->units[deed->unit].at, &threats, steps,
                         most);
}

/* To learn whether there is any step, it mostly suffices to look for a route as if there were no units, which is far
   cheaper in a crowd: if that one begins on a free square, the mover will take it or a better one. */
static uint32_t plan_route_to(const ric_world *world, ric_square from, const ric_goal *goal, ric_square *steps,
                              uint32_t most)
{
    uint32_t *scratch = ric_region_of(world, RIC_REGION_SCRATCH);
    ric_grid grid = ric_grid_of(world);

    if (most == ANY_STEP) {
        grid.taken = 0;
        uint32_t count = ric_grid_route(&grid, scratch, from, goal, steps, 1);
        if (count == 0 || *ric_bits_of(world, steps[0]) == 0) {
            return count;
        }

        grid.taken = RIC_SQUARE_TAKEN;
        most = 1;
    }

    return ric_grid_route(&grid, scratch, from, goal, steps, most);
}

static uint32_t plan_steps(const ric_deed *deed, const heading *to, ric_square *steps, uint32_t most)
{
    const ric_world *world = deed->view.world;
    ric_grid grid = ric_grid_of(world);
    ric_square at = world->units[deed->unit].at;

    if (to->has_goal) {
        return plan_route_to(world, at, &to->goal, steps, most);
    }
    if (deed->effect->id == RIC_WAY_AWAY && to->direction == RIC_DIRECTION_NONE) {
        return plan_flight(deed, &grid, to->anchor, steps, most);
    }

    uint32_t count = 0;
    while (count < most && ric_grid_can_step(&grid, at, to->direction)) {
        at = ric_stepped(at, to->direction);
        steps[count++] = at;
    }

    return count;
}

/* The free square within the range that is nearest to where the heading leads; or the mover's, if none is nearer. */
static ric_square plan_teleport(const ric_deed *deed, const heading *to, uint32_t range)
{
    const ric_world *world = deed->view.world;
    ric_square from = world->units[deed->unit].at;
    ric_square goal = square_along(world, from, to->direction, range);
    if (to->has_goal) {
        ric_anchor end = {to->goal.area, 0};
        goal = ric_nearest_of_anchor(&end, from);
        goal = square_along(world, goal, ric_direction_to(goal, from), to->goal.within);
    }

    ric_square best = goal;
    if (ric_find_room(world, &best) && ric_gap(from, best) <= ric_gap_of_range(range)) {
        return ric_gap(best, goal) < ric_gap(from, goal) ? best : from;
    }

    ric_grid grid = ric_grid_of(world);
    ric_area box = {from, from};
    ric_grow_area(&grid, &box, (int32_t)range);

    best = from;
    ric_square at;
    for (at.y = box.from.y; at.y <= box.to.y; at.y++) {
        for (at.x = box.from.x; at.x <= box.to.x; at.x++) {
            if (ric_gap(at, goal) < ric_gap(best, goal) && ric_gap(from, at) <= ric_gap_of_range(range) &&
                *ric_bits_of(world, at) == 0) {
                best = at;
            }
        }
    }

    return best;
}

static bool plan_swap(const ric_deed *deed, ric_square *to)
{
    ric_anchor anchor;
    if (!ric_find_anchor(deed, &anchor) || anchor.unit == deed->unit ||
        !ric_is_on_stage(deed->view.world, anchor.unit)) {
        return false;
    }

    ric_deed partner = *deed;
    partner.unit = anchor.unit;
    *to = anchor.area.from;

    return ric_squares_allowed(&partner) > 0;
}

/* Writes the squares that the unit would come to next, after `done` steps, and returns how many. */
static uint32_t plan_travel(const ric_deed *deed, ric_rng *rng, uint32_t done, ric_square *steps)
{
    uint32_t allowed = ric_squares_allowed(deed);
    if (allowed <= done) {
        return 0;
    }
    if (deed->effect->op == RIC_EFFECT_SWAP) {
        return plan_swap(deed, steps);
    }

    heading to;
    if (!find_heading(deed, rng, &to)) {
        return 0;
    }

    if (deed->effect->op == RIC_EFFECT_TELEPORT) {
        steps[0] = plan_teleport(deed, &to, allowed);
        return !ric_same_square(steps[0], deed->view.world->units[deed->unit].at);
    }

    uint32_t most = allowed - done < RIC_STRIDE ? allowed - done : RIC_STRIDE;

    return plan_steps(deed, &to, steps, rng == NULL && to.has_goal ? ANY_STEP : most);
}

bool ric_can_travel(const ric_deed *deed)
{
    ric_square steps[RIC_STRIDE];

    return plan_travel(deed, NULL, 0, steps) > 0;
}

/* Returns whether a trigger halts the unit. */
static bool report_arrival(ric_world *world, ric_event_type type, ric_unit unit, ric_square from)
{
    ric_emit(world, type, unit, 0)->from = from;

    return ric_raise_crossing(world, unit, from);
}

void ric_teleport_unit(ric_world *world, ric_unit unit, ric_square to)
{
    ric_square from = world->units[unit].at;
    ric_unit partner = ric_world_unit_at(world, to);

    if (partner == 0) {
        ric_put_unit(world, unit, to);
    } else {
        world->units[unit].at = to;
        world->units[partner].at = from;
    }

    report_arrival(world, RIC_EVENT_TELEPORT, unit, from);
    if (partner != 0) {
        report_arrival(world, RIC_EVENT_TELEPORT, partner, to);
    }
}

bool ric_travel(ric_world *world, const ric_deed *deed)
{
    ric_square steps[RIC_STRIDE];
    uint32_t count = plan_travel(deed, &world->rng, world->progress.steps, steps);
    if (count > 0 && deed->effect->op != RIC_EFFECT_MOVE) {
        ric_teleport_unit(world, deed->unit, steps[0]);
        return true;
    }

    for (uint32_t i = 0; i < count; i++) {
        ric_square from = world->units[deed->unit].at;
        ric_put_unit(world, deed->unit, steps[i]);
        if (report_arrival(world, RIC_EVENT_MOVE, deed->unit, from)) {
            return true;
        }
    }

    world->progress.steps += count;

    /* Planning an angle again would change it again. */
    return count < RIC_STRIDE || deed->effect->id == RIC_WAY_ANGLE;
}

static ric_direction facing_after_turn(const ric_deed *deed)
{
    const ric_unit_state *units = deed->view.world->units;
    uint32_t way = deed->effect->id;
    ric_anchor anchor;

    if (way >= RIC_WAY_RANDOM) {
        return way == RIC_WAY_RANDOM ? random_direction(deed) : (ric_direction)(way - RIC_WAY_COMPASS);
    }
    if (way == RIC_WAY_TOWARD && deed->order->facing != RIC_DIRECTION_NONE && is_own_move(deed)) {
        return (ric_direction)deed->order->facing;
    }
    if (!ric_find_anchor(deed, &anchor)) {
        return RIC_DIRECTION_NONE;
    }
    if (way == RIC_WAY_ALIKE) {
        return (ric_direction)units[anchor.unit].facing;
    }

    ric_square at = units[deed->unit].at;

    return ric_turn(ric_direction_to(at, ric_nearest_of_anchor(&anchor, at)), way == RIC_WAY_AWAY ? 4 : 0);
}

void ric_turn_unit(ric_world *world, const ric_deed *deed)
{
    ric_direction facing = facing_after_turn(deed);

    if (facing != RIC_DIRECTION_NONE && facing != world->units[deed->unit].facing) {
        world->units[deed->unit].facing = (uint8_t)facing;
        ric_emit(world, RIC_EVENT_TURN, deed->unit, 0);
    }
}
