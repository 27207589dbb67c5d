/* A technique is usable when its user can act and knows it, no status prevents it, its requirement holds, the fighter
   has the parts and the fatigue, a target fits, and any move that it opens with can take a step.

   One that moves its user takes beats * (2 - speed / 100), then modifiers, and at least one beat. The fraction is
   carried to the next move: rounded, speeds of 80 and 120 would be the same. */
#include "world/technique.h"

#include "hit/factor.h"
#include "world/modifier.h"
#include "world/stage.h"

ric_view ric_view_of_order(const ric_world *world, ric_unit user, const ric_order *order)
{
    ric_view view = ric_view_of(world, user, order->target, 0);
    view.technique = order->technique;

    if (order->at_square) {
        view.place = order->square;
    } else if (user == 0) {
        view.place = world->units[order->target].at;
    }

    return view;
}

static bool is_forbidden(const ric_world *world, ric_unit unit, ric_id technique)
{
    const ric_held_status *held = ric_statuses_of(world, unit);

    for (uint32_t i = 0; i < world->units[unit].status_count; i++) {
        ric_span labels = RIC_ROWS(world->pack, statuses)[held[i].status].prevents;
        for (uint32_t label = 0; label < labels.count; label++) {
            if (ric_has_label(world, technique, ric_list_of(world, labels)[label])) {
                return true;
            }
        }
    }

    return false;
}

ric_error ric_check_user(const ric_view *view)
{
    const ric_world *world = view->world;
    ric_unit unit = view->roles[RIC_ROLE_USER];
    const ric_unit_state *state = &world->units[unit];
    uint32_t requirement = ric_use_of(world, view->technique)->requirement;

    if (state->presence != RIC_ON_STAGE) {
        return RIC_ERROR_OFFSTAGE;
    }
    if (!state->can_act) {
        return RIC_ERROR_CANNOT_ACT;
    }
    if (RIC_HAS(STATUSES) && state->restricted && is_forbidden(world, unit, view->technique)) {
        return RIC_ERROR_PREVENTED;
    }

    return requirement == RIC_HOLDS || ric_holds(view, requirement) ? RIC_OK : RIC_ERROR_REQUIREMENT;
}

static uint32_t modified_range(const ric_view *view, uint32_t range)
{
    ric_view unaimed = *view;
    unaimed.roles[RIC_ROLE_TARGET] = 0;

    return ric_modified_whole(&unaimed, RIC_STAT_RANGE, range < RIC_ANY_RANGE ? range : RIC_ANY_RANGE);
}

/* The technique's range, as a squared distance. */
static inline uint32_t gap_of_use(const ric_view *view, const ric_use_row *use)
{
    const ric_world *world = view->world;
    ric_unit user = view->roles[RIC_ROLE_USER];
    uint32_t range = use->range;

    if (range == RIC_WEAPON_RANGE) {
        range = ric_reach(world->pack, ric_fighter_of(world, user), view->technique);
    } else if (range == RIC_ANY_RANGE) {
        return RIC_ANY_GAP;
    }

    if (ric_may_be_modified(world, user, 1U << RIC_STAT_RANGE)) {
        range = modified_range(view, range);
    }

    return ric_gap_of_range(range < RIC_ANY_RANGE ? range : RIC_ANY_RANGE);
}

void ric_search_for_targets(const ric_view *view, ric_search *search)
{
    const ric_use_row *use = ric_use_of(view->world, view->technique);

    search->max_gap = gap_of_use(view, use);
    search->filters[1] = RIC_HOLDS;
    search->condition = RIC_HOLDS;
    search->relations = use->flags & RIC_USE_OTHERS ? RIC_RELATION_ALLY | RIC_RELATION_ENEMY : RIC_RELATION_ANY;
    search->team = 0;
    search->except = 0;
    search->in_sight = (use->flags & RIC_USE_SIGHT) != 0;
    ric_narrow_search(view, search, 0, use->who);
}

static bool pick_target(ric_view *view, const ric_search *search, ric_order *order)
{
    order->target = ric_find_nearest(view, search);
    view->roles[RIC_ROLE_TARGET] = order->target;

    return order->target != 0;
}

/* An area is in range if its nearest square is. */
static ric_error check_place(const ric_view *view, const ric_search *search, const ric_order *order)
{
    ric_square from = ric_square_of_role(view, RIC_ROLE_USER);
    ric_square to = order->square;
    ric_rect area;

    if (ric_world_area(view->world, order->area, &area)) {
        to = ric_nearest_in_area(&area, from);
    } else if (!order->at_square) {
        return RIC_ERROR_NO_TARGET;
    }

    if (ric_distance_squared(from, to) > search->max_gap) {
        return RIC_ERROR_OUT_OF_RANGE;
    }

    return search->in_sight && !ric_is_in_sight(view->world, from, to) ? RIC_ERROR_OUT_OF_SIGHT : RIC_OK;
}

ric_error ric_check_aim(ric_view *view, ric_order *order)
{
    const ric_use_row *use = ric_use_of(view->world, order->technique);
    uint32_t flags = use->flags;
    ric_search search;
    ric_search_for_targets(view, &search);

    if (order->target != 0) {
        return ric_examine(view, &search, order->target);
    }

    if (ric_picks_target(use)) {
        return pick_target(view, &search, order) ? RIC_OK : RIC_ERROR_NO_TARGET;
    }

    bool needs_place = (flags & RIC_USE_SQUARE) || ((flags & RIC_USE_AIMED) && order->facing == RIC_DIRECTION_NONE);

    return needs_place ? check_place(view, &search, order) : RIC_OK;
}

bool ric_aim_step(ric_view *view, const ric_behavior_step_row *step, ric_order *order)
{
    if (step->target == 0 && !ric_picks_target(ric_use_of(view->world, step->technique))) {
        return ric_check_aim(view, order) == RIC_OK;
    }

    ric_search search;
    ric_search_for_targets(view, &search);
    search.condition = step->target_condition;
    if (step->target != 0) {
        ric_narrow_search(view, &search, 1, step->target - RIC_ROLE_FILTER);
    }

    return pick_target(view, &search, order);
}

ric_deed ric_first_move(const ric_view *view, const ric_order *order)
{
    const ric_use_row *use = ric_use_of(view->world, order->technique);
    ric_deed deed = {*view, &RIC_ROWS(view->world->pack, effects)[use->effects.first + use->move], order,
                     view->roles[RIC_ROLE_USER], 0};

    return deed;
}

bool ric_can_set_out(const ric_view *view, const ric_order *order)
{
    if (!(ric_use_of(view->world, order->technique)->flags & RIC_USE_TRAVELS)) {
        return true;
    }

    ric_deed deed = ric_first_move(view, order);

    return ric_can_travel(&deed);
}

ric_error ric_check_order(const ric_world *world, ric_unit unit, ric_order *order)
{
    ric_view view = ric_view_of_order(world, unit, order);
    if (order->technique == 0) {
        return ric_is_on_stage(world, unit) ? RIC_OK : RIC_ERROR_OFFSTAGE;
    }
    if (!ric_knows(world, unit, order->technique)) {
        return RIC_ERROR_NOT_KNOWN;
    }

    ric_error error = ric_check_user(&view);
    if (error == RIC_OK) {
        error = ric_check_technique(world->pack, ric_fighter_of(world, unit), order->technique, 0, NULL);
    }
    if (error == RIC_OK) {
        error = ric_check_aim(&view, order);
    }

    return error == RIC_OK && !ric_can_set_out(&view, order) ? RIC_ERROR_CANNOT_MOVE : error;
}

uint32_t ric_beats_needed(const ric_view *view, ric_factor *carry)
{
    const ric_world *world = view->world;
    const ric_use_row *use = ric_use_of(world, view->technique);
    ric_unit unit = view->roles[RIC_ROLE_USER];
    *carry = world->units[unit].carry;

    if (!(use->flags & RIC_USE_MOVES)) {
        uint32_t beats = ric_modified_whole(view, RIC_STAT_BEATS, use->beats);
        return beats > 0 ? beats : 1;
    }

    ric_factor speed = ric_modified(view, RIC_STAT_SPEED, world->units[unit].speed * RIC_ONE) / 100;
    speed = ric_scale_factor(speed, ric_fighter_of(world, unit)->pace);
    ric_factor time = speed < 2 * RIC_ONE ? use->beats * (2 * RIC_ONE - speed) : 0;
    time = ric_modified(view, RIC_STAT_BEATS, ric_modified(view, RIC_STAT_MOVE_BEATS, time));
    time = time > RIC_ONE ? time : RIC_ONE;

    ric_factor fraction = time % RIC_ONE + *carry;
    *carry = fraction % RIC_ONE;

    return time / RIC_ONE + fraction / RIC_ONE;
}

ric_error ric_begin_order(ric_world *world, const ric_view *view, const ric_order *order)
{
    ric_unit unit = view->roles[RIC_ROLE_USER];
    ric_unit_state *state = &world->units[unit];
    ric_terms terms;

    ric_error error = ric_begin_technique(world->pack, ric_fighter_of(world, unit), order->technique, 0, &terms);
    if (error != RIC_OK) {
        return error;
    }

    uint32_t beats = ric_beats_needed(view, &state->carry);
    state->activity = *order;
    state->due_beat = world->beat + beats - 1;
    state->ready_beat = world->beat + beats + terms.recovery;

    ric_event *event = ric_emit(world, RIC_EVENT_BEGIN, unit, order->technique);
    event->other = order->target;
    event->amount = (int32_t)beats;

    return RIC_OK;
}
