/* A target has to fit the technique's filter, be within its range and its sight, and meet its requirement if that
   speaks of the target. An order that names none takes the nearest such unit.

   A technique that is aimed at units can be given a place instead, which then only says who is meant. */
#include "world/target.h"

#include "world/crowd.h"
#include "world/formula.h"
#include "world/range.h"
#include "world/stage.h"

void ric_search_for_targets(const ric_view *view, ric_search *search)
{
    const ric_use_row *use = ric_use_of(view->world, view->technique);
    bool asks_target = (use->flags & RIC_USE_ASKS_TARGET) && view->roles[RIC_ROLE_USER] != 0;
    ric_range range = ric_range_of(view);

    *search = (ric_search){
        .requirement = asks_target ? use->requirement : RIC_HOLDS,
        .max_gap = range.may_vary ? RIC_ANY_GAP : range.gap,
        .relations = use->flags & RIC_USE_OTHERS ? RIC_RELATION_ANY & ~RIC_RELATION_SELF : RIC_RELATION_ANY,
        .spared = use->flags & RIC_USE_SPARES_FALLEN ? RIC_RELATION_ANY : 0,
        .in_sight = (use->flags & RIC_USE_SIGHT) != 0,
        .range_varies = range.may_vary,
    };
    ric_narrow_search(view, search, 0, use->who);
}

static ric_error check_squares(const ric_view *view, ric_rect squares)
{
    ric_rect from = ric_footprint_of_role(view, RIC_ROLE_USER);
    bool needs_sight = (ric_use_of(view->world, view->technique)->flags & RIC_USE_SIGHT) != 0;

    if (ric_gap_between(from, squares) > ric_range_of(view).gap) {
        return RIC_ERROR_OUT_OF_RANGE;
    }

    return needs_sight && !ric_is_in_sight(view->world, from, squares) ? RIC_ERROR_OUT_OF_SIGHT : RIC_OK;
}

ric_error ric_check_in_range(const ric_view *view)
{
    return check_squares(view, ric_footprint_of_role(view, RIC_ROLE_TARGET));
}

ric_unit ric_first_in_the_way(const ric_view *view, ric_rect to)
{
    const ric_world *world = view->world;
    ric_reach_line ends = ric_line_between(ric_footprint_of_role(view, RIC_ROLE_USER), to);
    ric_line line;

    for (ric_line_start(&line, ends.from, ends.to); ric_line_next(&line);) {
        /* An effect may aim at a square that this map lacks. */
        bool is_taken = ric_is_on_map(world, line.at) && (*ric_bits_of(world, line.at) & RIC_SQUARE_TAKEN);
        ric_unit unit = is_taken ? ric_world_unit_at(world, line.at) : 0;

        if (unit != 0 && unit != view->roles[RIC_ROLE_USER] && !world->units[unit].fallen) {
            return unit;
        }
    }

    return 0;
}

static bool find_place(const ric_world *world, const ric_order *order, ric_rect *place)
{
    place->from = order->square;
    place->to = order->square;

    return ric_world_area(world, order->area, place) || order->at_square;
}

/* An area is in range if its nearest square is. */
static ric_error check_place(const ric_view *view, const ric_order *order)
{
    ric_rect place;
    if (!find_place(view->world, order, &place)) {
        return RIC_ERROR_NO_TARGET;
    }

    return check_squares(view, place);
}

static bool suits_technique(const ric_view *view, ric_square square)
{
    ric_span terrains = ric_use_of(view->world, view->technique)->terrains;

    return ric_list_has(view->world, terrains, ric_world_terrain(view->world, square));
}

/* An order that names no square gets the nearest that will do: in its area, or under its target, if it has one. */
static ric_error aim_at_terrain(ric_view *view, ric_order *order)
{
    const ric_world *world = view->world;
    if (order->at_square) {
        return suits_technique(view, order->square) ? RIC_OK : RIC_ERROR_WRONG_TERRAIN;
    }

    ric_grid grid = ric_grid_of(world);
    ric_rect from = ric_footprint_of_role(view, RIC_ROLE_USER);
    ric_rect bounds = {{0, 0}, {RIC_MAX_MAP_SIDE, RIC_MAX_MAP_SIDE}};
    uint32_t range = ric_range_of(view).gap;
    uint32_t least = UINT32_MAX;
    uint32_t radius = 1;
    ric_sweep sweep;

    if (!ric_world_area(world, order->area, &bounds) && order->target != 0) {
        bounds = ric_footprint_of(&world->units[order->target]);
    }
    while (ric_gap_of_range(radius) < range) {
        radius *= 2;
    }

    for (ric_start_sweep(&sweep, &grid, from.from, radius + RIC_MAX_SIZE); ric_sweep_on(&sweep);) {
        ric_rect square = ric_lone_square(sweep.at);

        if (suits_technique(view, sweep.at) && ric_overlap(bounds, square) && ric_gap_between(from, square) < least &&
            check_squares(view, square) == RIC_OK) {
            least = ric_gap_between(from, square);
            order->square = sweep.at;
        }
    }

    if (least == UINT32_MAX) {
        return RIC_ERROR_NO_TARGET;
    }

    *order = (ric_order){.technique = order->technique, .at_square = true, .square = order->square};
    view->roles[RIC_ROLE_TARGET] = 0;
    view->place = order->square;

    return RIC_OK;
}

ric_error ric_find_target_at_place(const ric_view *view, const ric_order *order, ric_unit *found)
{
    const ric_world *world = view->world;
    ric_error refusal = RIC_ERROR_NO_TARGET;
    uint32_t least = UINT32_MAX;
    ric_search search;
    ric_rect place;

    *found = 0;
    if (!find_place(world, order, &place)) {
        return refusal;
    }

    ric_search_for_targets(view, &search);
    for (ric_unit unit = 0; (unit = ric_next_around(world, place, 0, unit)) != 0;) {
        if (!ric_is_on_stage(world, unit) || !ric_overlap(place, ric_footprint_of(&world->units[unit]))) {
            continue;
        }

        uint32_t distance = ric_distance_to_unit(view, unit);
        refusal = ric_examine(view, &search, unit);
        if (refusal == RIC_OK && distance < least) {
            least = distance;
            *found = unit;
        }
    }

    return *found != 0 ? RIC_OK : refusal;
}

/* Whether the technique walks its user up to its target, so that the way there counts for more than the distance. */
static bool chases_target(const ric_view *view)
{
    const ric_use_row *use = ric_use_of(view->world, view->technique);
    const ric_effect_row *move = &RIC_ROWS(view->world->pack, effects)[use->effects.first + use->move];

    return (use->flags & RIC_USE_TRAVELS) && !ric_is_aimed(move) && ric_walks_up(move);
}

static bool pick_target(ric_view *view, ric_search *search, ric_order *order)
{
    order->target = ric_pick_nearest(view, search, chases_target(view));
    view->roles[RIC_ROLE_TARGET] = order->target;

    return order->target != 0;
}

static ric_error pick_or_explain(ric_view *view, ric_order *order)
{
    ric_search search;
    ric_search_for_targets(view, &search);
    if (pick_target(view, &search, order)) {
        return RIC_OK;
    }

    bool had_requirement = search.requirement != RIC_HOLDS;
    search.requirement = RIC_HOLDS;

    return had_requirement && ric_find_nearest(view, &search) != 0 ? RIC_ERROR_REQUIREMENT : RIC_ERROR_NO_TARGET;
}

static ric_error aim_by_place(ric_view *view, ric_order *order)
{
    ric_error error = ric_find_target_at_place(view, order, &order->target);
    if (error == RIC_OK) {
        order->at_square = false;
        order->area = 0;
        view->roles[RIC_ROLE_TARGET] = order->target;
    }

    return error;
}

ric_error ric_check_aim(ric_view *view, ric_order *order)
{
    const ric_use_row *use = ric_use_of(view->world, order->technique);
    bool has_user = view->roles[RIC_ROLE_USER] != 0;

    if (RIC_HAS(AIMED_TERRAIN) && use->terrains.count > 0) {
        ric_error unsuited = aim_at_terrain(view, order);
        if (unsuited != RIC_OK) {
            return unsuited;
        }
    }

    if (order->target != 0) {
        ric_search search;
        ric_search_for_targets(view, &search);
        return ric_examine(view, &search, order->target);
    }

    /* A trap's square is where it acts from. */
    if (ric_picks_target(use)) {
        return has_user && ric_names_place(order) ? aim_by_place(view, order) : pick_or_explain(view, order);
    }

    bool needs_place =
        (use->flags & RIC_USE_SQUARE) || ((use->flags & RIC_USE_AIMED) && order->facing == RIC_DIRECTION_NONE);
    ric_error error = needs_place ? check_place(view, order) : RIC_OK;
    if (error != RIC_OK || !has_user || !(use->flags & RIC_USE_ASKS_TARGET)) {
        return error;
    }

    /* The requirement is about whoever stands there, if anyone does. */
    ric_unit unit;

    return ric_find_target_at_place(view, order, &unit) == RIC_OK || ric_holds(view, use->requirement)
               ? RIC_OK
               : RIC_ERROR_REQUIREMENT;
}

void ric_search_for_step(const ric_view *view, const ric_behavior_step_row *step, ric_search *search)
{
    ric_search_for_targets(view, search);
    search->condition = step->target_condition;
    if (step->target != 0) {
        ric_narrow_search(view, search, 1, step->target - RIC_ROLE_FILTER);
    }
}

/* An enemy that is down comes after all others, as it does for the nearest. */
static ric_unit find_preferred(const ric_view *view, const ric_search *search, ric_number prefer)
{
    ric_view aimed = *view;
    ric_amount highest = 0;
    ric_unit best = 0;

    for (ric_unit unit = 0; (unit = ric_next_fitting(view, search, unit)) != 0;) {
        if (ric_check_conditions(view, search, unit) != RIC_OK) {
            continue;
        }

        bool is_beaten = view->world->units[unit].fallen &&
                         ric_relation_to(view->world, view->roles[RIC_ROLE_USER], unit) == RIC_RELATION_ENEMY;

        aimed.roles[RIC_ROLE_TARGET] = unit;

        ric_amount value = is_beaten ? INT64_MIN : ric_amount_of(&aimed, prefer);
        if (best == 0 || value > highest ||
            (value == highest && ric_distance_to_unit(view, unit) < ric_distance_to_unit(view, best))) {
            highest = value;
            best = unit;
        }
    }

    return best;
}

bool ric_aim_step(ric_view *view, const ric_behavior_step_row *step, ric_order *order)
{
    if (step->target == 0 && !ric_picks_target(ric_use_of(view->world, step->technique))) {
        return step->target_condition == RIC_HOLDS && ric_check_aim(view, order) == RIC_OK;
    }

    ric_search search;
    ric_search_for_step(view, step, &search);
    if (!RIC_HAS(PREFERENCES) || !ric_is_formula(step->prefer)) {
        return pick_target(view, &search, order);
    }

    order->target = find_preferred(view, &search, step->prefer);
    view->roles[RIC_ROLE_TARGET] = order->target;

    return order->target != 0;
}
