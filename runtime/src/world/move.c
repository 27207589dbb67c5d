/* A move is a run of single steps. It never passes through a unit or a wall, and it does not turn the mover. A unit
   that moves itself takes a route past obstacles; one that is pushed away goes in a straight line. Only a
   teleport or a swap skips squares. */
#include "world/move.h"

#include "grid/route.h"
#include "pack/mem.h"
#include "world/formula.h"
#include "world/modifier.h"
#include "world/onlooker.h"
#include "world/stage.h"
#include "world/trigger.h"
#include "world/watch.h"

#define MAX_THREATS 8
#define MOST_LOOKAHEAD 50

uint32_t ric_squares_asked(const ric_deed *deed)
{
    ric_number amount = deed->effect->amount;

    return amount != 0 ? (uint32_t)ric_whole_of(&deed->view, amount, 0, RIC_ANY_RANGE) : RIC_ANY_RANGE;
}

/* Being slow does not shorten a shove, but a unit that cannot move at all cannot be shoved. */
uint32_t ric_squares_after_modifiers(const ric_deed *deed, uint32_t squares)
{
    ric_view view = deed->view;

    view.is_bystander = !ric_is_own_move(deed);
    view.survey = NULL;
    view.roles[RIC_ROLE_USER] = deed->unit;

    uint32_t modified = ric_modified_whole(&view, RIC_STAT_MOVE_SQUARES, squares);

    return ric_is_own_move(deed) || modified == 0 ? modified : squares;
}

/* Mud does not shorten a shove either, and no one is dragged around a fire. */
ric_grid ric_grid_for_move(const ric_deed *deed)
{
    ric_grid grid = ric_grid_for(deed->view.world, deed->unit);

    if (RIC_HAS(COSTS) && !ric_is_walking(deed)) {
        grid.costs = NULL;
        grid.avoid = NULL;
    }

    return grid;
}

uint32_t ric_cost_of_step(const ric_deed *deed, ric_square to)
{
    if (!RIC_HAS(COSTS) || deed->view.world->costly_squares == 0) {
        return 1;
    }

    ric_grid grid = ric_grid_for_move(deed);

    return ric_grid_cost(&grid, to);
}

/* With no room for it, a threat takes the place of the farthest but the first, if it is nearer. */
static void add_threat(ric_threats *threats, ric_square *squares, ric_square threat, ric_square mover)
{
    if (threats->count < MAX_THREATS) {
        squares[threats->count++] = threat;
        return;
    }

    ric_square *farthest = &squares[1];
    for (uint32_t i = 2; i < MAX_THREATS; i++) {
        farthest = ric_gap(mover, squares[i]) > ric_gap(mover, *farthest) ? &squares[i] : farthest;
    }

    if (ric_gap(mover, threat) < ric_gap(mover, *farthest)) {
        *farthest = threat;
    }
}

/* A mover flees from the anchor, and if that is a filter, from the nearest few who fit it. */
static uint32_t plan_flight(const ric_deed *deed, const ric_grid *grid, ric_square anchor, ric_square *steps,
                            uint32_t most)
{
    const ric_world *world = deed->view.world;
    ric_square mover = world->units[deed->unit].at;
    ric_square squares[MAX_THREATS] = {anchor};
    ric_threats threats = {squares, 1, (uint16_t)ric_whole_of(&deed->view, deed->effect->lookahead, 0, MOST_LOOKAHEAD)};

    if (deed->effect->anchor >= RIC_ROLE_FILTER) {
        ric_search search;
        ric_search_for(&deed->view, deed->effect->anchor - RIC_ROLE_FILTER, &search);
        search.except = deed->unit;
        search.spared = RIC_RELATION_ENEMY;

        for (ric_unit other = 0; (other = ric_next_fitting(&deed->view, &search, other)) != 0;) {
            ric_rect threat = ric_footprint_of(&world->units[other]);
            add_threat(&threats, squares, ric_nearest_in_area(&threat, mover), mover);
        }
    }

    return ric_grid_flee(grid, ric_region_of(world, RIC_REGION_SCRATCH), mover, &threats, steps, most);
}

/* On open ground, a route begins with the step straight at the goal if that is free, which spares most a search. */
static bool can_advance(const ric_world *world, const ric_grid *grid, ric_square from, const ric_goal *goal)
{
    ric_square aim = ric_nearest_in_area(&goal->area, from);
    ric_square step = ric_neighbor(from, ric_direction_of_signs(aim.x - from.x, aim.y - from.y));
    bool is_straight = !world->has_obstacles && !ric_is_large(grid) && ric_is_on_map(world, aim) &&
                       ric_distance_squared(from, aim) > ric_gap_of_range(goal->within) && ric_grid_is_free(grid, step);

    return is_straight || ric_grid_can_advance(grid, ric_region_of(world, RIC_REGION_SCRATCH), from, goal);
}

/* For a heading that is no route: writes up to RIC_STRIDE squares, and returns how many. */
static uint32_t plan_stride(const ric_deed *deed, const ric_heading *to, uint32_t squares, ric_square *steps)
{
    ric_grid grid = ric_grid_for_move(deed);
    ric_square at = deed->view.world->units[deed->unit].at;
    uint32_t most = squares < RIC_STRIDE ? squares : RIC_STRIDE;
    uint32_t count = 0;

    if (RIC_HAS(FLIGHT) && to->form == RIC_HEADING_FLIGHT) {
        return plan_flight(deed, &grid, to->threat, steps, most);
    }

    while (to->form == RIC_HEADING_STRAIGHT && count < most && ric_grid_can_step(&grid, at, to->direction)) {
        at = ric_neighbor(at, to->direction);
        steps[count++] = at;
    }

    return count;
}

static ric_trail lay_route(const ric_deed *deed, const ric_goal *goal, uint32_t squares)
{
    const ric_world *world = deed->view.world;
    ric_grid grid = ric_grid_for_move(deed);
    const uint8_t *directions = NULL;
    uint32_t room = world->layout.regions[RIC_REGION_TRAIL + 1] - world->layout.regions[RIC_REGION_TRAIL];
    uint32_t length = ric_plan_route(&grid, ric_region_of(world, RIC_REGION_SCRATCH), world->units[deed->unit].at, goal,
                                     squares, &directions);

    /* Planning an angle again would change it again. */
    bool may_plan_again = deed->effect->id != RIC_WAY_ANGLE;
    ric_trail trail = {(uint16_t)(length < room ? length : room), may_plan_again && length > room, may_plan_again,
                       false};

    if (length > 0) {
        memcpy(ric_region_of(world, RIC_REGION_TRAIL), directions, trail.length);
    }

    return trail;
}

ric_trail ric_plan_trail(const ric_deed *deed, const ric_dice *dice, uint32_t squares)
{
    const ric_world *world = deed->view.world;
    ric_heading to;

    ric_find_heading(deed, dice, &to);
    if (to.form == RIC_HEADING_ROUTE) {
        return lay_route(deed, &to.goal, squares);
    }

    uint8_t *directions = ric_region_of(world, RIC_REGION_TRAIL);
    ric_square steps[RIC_STRIDE];
    ric_square at = world->units[deed->unit].at;
    uint32_t count = plan_stride(deed, &to, squares, steps);
    uint32_t cost = 0;

    for (uint32_t i = 0; i < count; i++) {
        directions[i] = (uint8_t)ric_direction_of_signs(steps[i].x - at.x, steps[i].y - at.y);
        at = steps[i];
        cost += ric_cost_of_step(deed, at);
    }

    /* Costly ground can use up a flight's stride in fewer steps. */
    bool is_cut_short = count == RIC_STRIDE || (to.form == RIC_HEADING_FLIGHT && squares > RIC_STRIDE && cost > count);

    return (ric_trail){(uint16_t)count, is_cut_short, false, false};
}

/* The free square within the range that is nearest to where the heading leads; or the mover's, if none is nearer. */
static ric_square plan_teleport(const ric_deed *deed, const ric_heading *to, uint32_t range)
{
    const ric_world *world = deed->view.world;
    ric_square from = world->units[deed->unit].at;
    ric_square goal;

    if (to->form == RIC_HEADING_ROUTE) {
        goal = ric_nearest_in_area(&to->goal.area, from);
        goal = ric_square_along(world, goal, ric_direction_to(goal, from), to->goal.within);
    } else {
        goal = ric_square_along(world, from, to->direction, range);
    }

    ric_square best = goal;
    if (ric_find_room_for(world, deed->unit, &best) && ric_distance_squared(from, best) <= ric_gap_of_range(range)) {
        return ric_distance_squared(best, goal) < ric_distance_squared(from, goal) ? best : from;
    }

    ric_grid grid = ric_grid_of(world);
    ric_sweep sweep;
    best = from;

    for (ric_start_sweep(&sweep, &grid, from, range); ric_sweep_on(&sweep);) {
        if (sweep.gap <= ric_gap_of_range(range) &&
            ric_distance_squared(sweep.at, goal) < ric_distance_squared(best, goal) &&
            ric_has_room_at(world, deed->unit, sweep.at)) {
            best = sweep.at;
        }
    }

    return best;
}

static bool is_halted(const ric_world *world, ric_unit unit)
{
    const ric_unit_note *note = ric_fresh_note_on(world, unit);

    return note != NULL && note->halted;
}

/* One that is down does not move by itself. Its trigger can still teleport it, to where it is to be revived. */
static bool stays_put(const ric_world *world, const ric_deed *deed)
{
    bool is_carried_off = deed->effect->op == RIC_EFFECT_TELEPORT && deed->view.technique == 0;

    return world->units[deed->unit].fallen && ric_is_own_move(deed) && !is_carried_off;
}

bool ric_is_held_back(const ric_deed *deed)
{
    return is_halted(deed->view.world, deed->unit) || stays_put(deed->view.world, deed);
}

/* Only units of one size can change places. */
static bool plan_swap(const ric_deed *deed, ric_square *to)
{
    const ric_world *world = deed->view.world;
    ric_anchor anchor;
    if (!ric_find_anchor(deed, &anchor) || anchor.unit == deed->unit || !ric_is_on_stage(world, anchor.unit) ||
        ric_extent_of(&world->units[anchor.unit]) != ric_extent_of(&world->units[deed->unit])) {
        return false;
    }

    ric_deed partner = *deed;
    partner.unit = anchor.unit;
    *to = anchor.area.from;

    return ric_squares_allowed(&partner) > 0 && !is_halted(world, anchor.unit);
}

/* Gives the square that a teleport or a swap leads to, or returns false. */
static bool plan_skip(const ric_deed *deed, const ric_dice *dice, ric_square *square)
{
    uint32_t allowed = ric_squares_allowed(deed);
    if (allowed == 0) {
        return false;
    }
    if (deed->effect->op == RIC_EFFECT_SWAP) {
        return RIC_HAS(EFFECT_SWAP) && plan_swap(deed, square);
    }

    ric_heading to;
    ric_find_heading(deed, dice, &to);
    if (!RIC_HAS(EFFECT_TELEPORT) || to.form == RIC_HEADING_NOWHERE) {
        return false;
    }

    *square = plan_teleport(deed, &to, allowed);

    return !ric_same_square(*square, deed->view.world->units[deed->unit].at);
}

bool ric_can_travel(const ric_deed *deed)
{
    const ric_world *world = deed->view.world;
    ric_square steps[RIC_STRIDE];
    if (deed->effect->op != RIC_EFFECT_MOVE) {
        return plan_skip(deed, NULL, steps);
    }

    uint32_t allowed = ric_squares_allowed(deed);
    if (!RIC_HAS(EFFECT_MOVE) || allowed == 0) {
        return false;
    }

    ric_heading to;
    ric_find_heading(deed, NULL, &to);
    if (to.form != RIC_HEADING_ROUTE) {
        return plan_stride(deed, &to, allowed, steps) > 0;
    }

    ric_grid grid = ric_grid_for_move(deed);

    return can_advance(world, &grid, world->units[deed->unit].at, &to.goal);
}

bool ric_report_arrival(ric_world *world, ric_event_type type, ric_unit unit, ric_square from)
{
    ric_emit(world, type, unit, 0)->from = from;
    world->progress.moved = true;

    if (world->onlooker != NULL && world->onlooker->see_arrival != NULL) {
        world->onlooker->see_arrival(world->onlooker, unit, world->units[unit].at);
    }

    bool halts = ric_raise_crossing(world, unit, from);
    if (halts) {
        ric_make_note_on(world, unit)->halted = true;
    }

    return halts;
}

void ric_teleport_unit(ric_world *world, ric_unit unit, ric_square to)
{
    ric_square from = world->units[unit].at;

    ric_put_unit(world, unit, to);
    ric_report_arrival(world, RIC_EVENT_TELEPORT, unit, from);
}

static void swap_unit(ric_world *world, ric_unit unit, ric_square to)
{
    ric_square from = world->units[unit].at;
    ric_unit partner = ric_world_unit_at(world, to);

    world->units[unit].at = to;
    world->units[partner].at = from;
    ric_notice_unit(world, unit);
    ric_notice_unit(world, partner);
    ric_report_arrival(world, RIC_EVENT_TELEPORT, unit, from);
    ric_report_arrival(world, RIC_EVENT_TELEPORT, partner, to);
}

void ric_skip_squares(ric_world *world, const ric_deed *deed)
{
    ric_square to = {0, 0};
    ric_dice dice = ric_dice_of(world);
    if (ric_is_held_back(deed) || !plan_skip(deed, &dice, &to)) {
        return;
    }

    if (RIC_HAS(EFFECT_SWAP) && deed->effect->op == RIC_EFFECT_SWAP) {
        swap_unit(world, deed->unit, to);
    } else {
        ric_teleport_unit(world, deed->unit, to);
    }
}

void ric_face_unit(ric_world *world, ric_unit unit, ric_direction facing)
{
    if (facing != RIC_DIRECTION_NONE && facing != world->units[unit].facing) {
        world->units[unit].facing = (uint8_t)facing;
        ric_emit(world, RIC_EVENT_TURN, unit, 0);
    }
}

void ric_turn_unit(ric_world *world, const ric_deed *deed)
{
    if (!stays_put(world, deed)) {
        ric_face_unit(world, deed->unit, ric_facing_after_turn(deed));
    }
}

/* How far ahead the unit is in the way that the move leads, as a number that is never negative. */
static uint32_t lead_of_mover(const ric_deed *deed)
{
    ric_square at = deed->view.world->units[deed->unit].at;
    uint32_t way = deed->effect->id;
    ric_anchor anchor;

    if (way > RIC_WAY_COMPASS) {
        ric_square step = ric_step_offsets[way - RIC_WAY_COMPASS];
        return (uint32_t)(at.x * step.x + at.y * step.y + 2 * RIC_MAX_MAP_SIDE);
    }
    if (way == RIC_WAY_RANDOM || !ric_find_anchor(deed, &anchor)) {
        return 0;
    }

    uint32_t gap = ric_gap(at, ric_nearest_in_area(&anchor.area, at));

    return way == RIC_WAY_AWAY ? gap : RIC_ANY_GAP - gap;
}

uint32_t ric_precedence_of_square(ric_square at)
{
    return (uint32_t)((RIC_MAX_MAP_SIDE - at.y) * RIC_MAX_MAP_SIDE - at.x);
}

uint64_t ric_precedence_of_mover(const ric_deed *deed)
{
    return (uint64_t)lead_of_mover(deed) << 21 | ric_precedence_of_square(deed->view.world->units[deed->unit].at);
}
