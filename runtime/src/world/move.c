/* A move is a run of single steps. It never passes through a unit or a wall, and it does not turn the mover. A unit
   that moves itself takes a route past obstacles; one that is pushed away goes in a straight line. Only a
   teleport or a swap skips squares. */
#include "world/move.h"

#include "world/formula.h"
#include "world/modifier.h"
#include "world/stage.h"
#include "world/trigger.h"

#define MAX_THREATS 8
#define MOST_LOOKAHEAD 50

/* In place of a number of steps to plan: only whether there is one matters. */
#define ANY_STEP 0U

/* Being slow does not shorten a shove, but a unit that cannot move at all cannot be shoved. */
uint32_t ric_squares_allowed(const ric_deed *deed)
{
    ric_view view = deed->view;
    ric_number amount = deed->effect->amount;
    uint32_t squares = amount != 0 ? (uint32_t)ric_whole_of(&view, amount, 0, RIC_ANY_RANGE) : RIC_ANY_RANGE;

    view.is_bystander = !ric_is_own_move(deed);
    view.survey = NULL;
    view.roles[RIC_ROLE_USER] = deed->unit;

    uint32_t modified = ric_modified_whole(&view, RIC_STAT_MOVE_SQUARES, squares);

    return ric_is_own_move(deed) || modified == 0 ? modified : squares;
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
    ric_square squares[MAX_THREATS] = {anchor};
    ric_threats threats = {squares, 1, (uint16_t)ric_whole_of(&deed->view, deed->effect->lookahead, 0, MOST_LOOKAHEAD)};

    if (deed->effect->anchor >= RIC_ROLE_FILTER) {
        ric_search search;
        ric_search_for(&deed->view, deed->effect->anchor - RIC_ROLE_FILTER, &search);
        search.except = deed->unit;
        search.spared = RIC_RELATION_ENEMY;

        for (ric_unit other = 0; (other = ric_next_fitting(&deed->view, &search, other)) != 0;) {
            add_threat(&threats, squares, world->units[other].at, world->units[deed->unit].at);
        }
    }

    return ric_grid_flee(grid, ric_region_of(world, RIC_REGION_SCRATCH), world->units[deed->unit].at, &threats, steps,
                         most);
}

/* With no walls, a route begins with the step straight at the goal if that is free, which spares most asking a search.
 */
static uint32_t plan_route_to(const ric_world *world, ric_square from, const ric_goal *goal, ric_square *steps,
                              uint32_t most)
{
    uint32_t *scratch = ric_region_of(world, RIC_REGION_SCRATCH);
    ric_grid grid = ric_grid_of(world);
    if (most != ANY_STEP) {
        return ric_grid_route(&grid, scratch, from, goal, steps, most);
    }

    ric_square aim = ric_nearest_in_area(&goal->area, from);
    ric_square step = ric_neighbor(from, ric_direction_of_signs(aim.x - from.x, aim.y - from.y));
    bool is_straight = !world->has_walls && ric_is_on_map(world, aim) &&
                       ric_distance_squared(from, aim) > ric_gap_of_range(goal->within) &&
                       ric_grid_is_free(&grid, step);

    return is_straight || ric_grid_can_advance(&grid, scratch, from, goal);
}

static uint32_t plan_steps(const ric_deed *deed, const ric_heading *to, ric_square *steps, uint32_t most)
{
    const ric_world *world = deed->view.world;
    ric_grid grid = ric_grid_of(world);
    ric_square at = world->units[deed->unit].at;

    if (to->form == RIC_HEADING_ROUTE) {
        return plan_route_to(world, at, &to->goal, steps, most);
    }
    if (RIC_HAS(FLIGHT) && to->form == RIC_HEADING_FLIGHT) {
        return plan_flight(deed, &grid, to->threat, steps, most);
    }

    uint32_t count = 0;
    while (count < most && ric_grid_can_step(&grid, at, to->direction)) {
        at = ric_neighbor(at, to->direction);
        steps[count++] = at;
    }

    return count;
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
    if (ric_find_room(world, &best) && ric_distance_squared(from, best) <= ric_gap_of_range(range)) {
        return ric_distance_squared(best, goal) < ric_distance_squared(from, goal) ? best : from;
    }

    ric_grid grid = ric_grid_of(world);
    ric_sweep sweep;
    best = from;

    for (ric_start_sweep(&sweep, &grid, from, range); ric_sweep_on(&sweep);) {
        if (sweep.gap <= ric_gap_of_range(range) &&
            ric_distance_squared(sweep.at, goal) < ric_distance_squared(best, goal) &&
            ric_grid_is_free(&grid, sweep.at)) {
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

    return ric_squares_allowed(&partner) > 0 && !is_halted(deed->view.world, anchor.unit);
}

/* Writes the squares that the unit would come to next, after `done` steps, and returns how many. */
static uint32_t plan_travel(const ric_deed *deed, const ric_dice *dice, uint32_t done, ric_square *steps)
{
    uint32_t allowed = ric_squares_allowed(deed);
    if (allowed <= done) {
        return 0;
    }
    if (RIC_HAS(EFFECT_SWAP) && deed->effect->op == RIC_EFFECT_SWAP) {
        return plan_swap(deed, steps);
    }

    ric_heading to;
    ric_find_heading(deed, dice, &to);
    if (to.form == RIC_HEADING_NOWHERE) {
        return 0;
    }

    if (RIC_HAS(EFFECT_TELEPORT) && deed->effect->op == RIC_EFFECT_TELEPORT) {
        steps[0] = plan_teleport(deed, &to, allowed);
        return !ric_same_square(steps[0], deed->view.world->units[deed->unit].at);
    }

    uint32_t most = allowed - done < RIC_STRIDE ? allowed - done : RIC_STRIDE;

    bool any_will_do = dice == NULL && to.form == RIC_HEADING_ROUTE;

    return RIC_HAS(EFFECT_MOVE) ? plan_steps(deed, &to, steps, any_will_do ? ANY_STEP : most) : 0;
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
    world->progress.moved = true;

    bool halts = ric_raise_crossing(world, unit, from);
    if (halts) {
        ric_make_note_on(world, unit)->halted = true;
    }

    return halts;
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

void ric_skip_squares(ric_world *world, const ric_deed *deed)
{
    ric_square steps[RIC_STRIDE] = {{0, 0}};
    ric_dice dice = ric_dice_of(world);

    if (!is_halted(world, deed->unit) && !stays_put(world, deed) && plan_travel(deed, &dice, 0, steps) > 0) {
        ric_teleport_unit(world, deed->unit, steps[0]);
    }
}

void ric_take_steps(ric_world *world, const ric_deed *deed)
{
    ric_progress *progress = &world->progress;
    ric_square steps[RIC_STRIDE] = {{0, 0}};
    ric_dice dice = ric_dice_of(world);
    uint32_t done = progress->steps;

    progress->steps = 0;
    if (is_halted(world, deed->unit) || stays_put(world, deed)) {
        return;
    }

    uint32_t count = plan_travel(deed, &dice, done, steps);
    for (uint32_t i = 0; i < count; i++) {
        ric_square from = world->units[deed->unit].at;
        ric_put_unit(world, deed->unit, steps[i]);
        if (report_arrival(world, RIC_EVENT_MOVE, deed->unit, from)) {
            return;
        }
    }

    /* Planning an angle again would change it again. */
    if (count == RIC_STRIDE && deed->effect->id != RIC_WAY_ANGLE) {
        progress->steps = done + count;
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

uint64_t ric_precedence_of_mover(const ric_deed *deed)
{
    ric_square at = deed->view.world->units[deed->unit].at;
    uint32_t from_the_southeast = (uint32_t)((RIC_MAX_MAP_SIDE - at.y) * RIC_MAX_MAP_SIDE - at.x);

    return (uint64_t)lead_of_mover(deed) << 21 | from_the_southeast;
}
