/* A unit takes its planned orders one at a time, in the order written, and follows its behavior when none is due. A
   due order is given when the world asks for it, which is after the beat's timers, so it is judged exactly as a
   player's would be. A refused order costs the unit its beat. An order for a certain beat is also refused if the unit
   cannot act in that beat, where any other waits.

   In a scene with turns, each order that is due fills one of the unit's actions, and its behavior takes the rest. In a
   team's turn, the units that have orders go in the order in which those are written. */
#include "analysis/play/playback.h"

#include "pack/features.h"

#include <string.h>

/* Keeps the scenes of one journey from repeating the luck of neighboring seeds. */
#define SEED_STRIDE UINT64_C(0x9e3779b97f4a7c15)

static void pass_on(playback *played, ric_event event)
{
    event.beat += played->first_beat;

    if (played->listener->hear != NULL) {
        played->listener->hear(played->listener->context, played->world, &event);
    }
}

ric_event ric_error_event(const ric_step *step)
{
    return (ric_event){.beat = step->beat,
                       .type = EVENT_ERROR,
                       .reason = (uint8_t)step->error,
                       .id = step->trigger,
                       .amount = step->technique};
}

static void stop_with_error(playback *played, const ric_step *step)
{
    played->error = ric_error_event(step);
    pass_on(played, played->error);
    played->error.beat += played->first_beat;
}

static void refuse_order(playback *played, const planned_order *planned, ric_error reason)
{
    ric_unit unit = ric_world_find_unit(played->world, planned->unit);
    ric_unit_info info = ric_unit_describe(played->world, unit);

    pass_on(played, (ric_event){.beat = ric_world_describe(played->world).beat,
                                .type = RIC_EVENT_REFUSE,
                                .unit = unit,
                                .other = ric_world_find_unit(played->world, planned->target),
                                .id = planned->order.technique,
                                .at = info.at,
                                .facing = info.facing,
                                .reason = (uint8_t)reason,
                                .area = planned->order.area,
                                .square = planned->order.square,
                                .at_square = planned->order.at_square});
}

static const planned_order *take_order(playback *played, ric_id name)
{
    size_t index = played->next_orders.items[name] - 1;

    played->given.items[index] = true;
    played->next_orders.items[name] = 0;
    ric_unit_set_controlled(played->world, ric_world_find_unit(played->world, name), false);
    return &played->plan->orders[index];
}

static bool is_due(const playback *played, const planned_order *planned)
{
    return planned->beat <= played->beat + 1;
}

/* Has the world ask again, should the unit have another action in this turn. */
static void line_up_next_action(playback *played, const planned_order *taken, ric_unit unit)
{
    for (const planned_order *next = taken + 1; next < played->plan->orders + played->plan->order_count; next++) {
        if (next->unit == taken->unit) {
            played->next_orders.items[next->unit] = (size_t)(next - played->plan->orders) + 1;
            ric_unit_set_controlled(played->world, unit, is_due(played, next));
            return;
        }
    }
}

/* Of those on the team who could act now, the one whose order is written first. */
static ric_unit first_of_team(const playback *played, const ric_step *step)
{
    for (size_t i = 0; i < played->plan->order_count; i++) {
        ric_id name = played->plan->orders[i].unit;
        ric_unit unit = ric_world_find_unit(played->world, name);
        ric_unit_info info = ric_unit_describe(played->world, unit);

        if (played->next_orders.items[name] == i + 1 && info.controlled && info.team == step->team && info.can_act &&
            info.actions > 0 && info.busy_beats == 0 && info.technique == 0) {
            return unit;
        }
    }

    return step->unit;
}

static void give_order(playback *played, const ric_step *step)
{
    ric_turns turns = ric_world_turn(played->world).turns;
    ric_unit unit = turns == RIC_TURNS_TEAMS ? first_of_team(played, step) : step->unit;
    const planned_order *planned = take_order(played, ric_unit_describe(played->world, unit).name);
    ric_order order = planned->order;

    order.target = ric_world_find_unit(played->world, planned->target);

    bool target_is_absent = planned->target != 0 && order.target == 0;
    ric_error error = target_is_absent ? RIC_ERROR_BAD_UNIT : ric_unit_order(played->world, unit, &order);

    if (error != RIC_OK) {
        refuse_order(played, planned, error);
        ric_unit_order(played->world, unit, &(ric_order){0});
    } else if (turns != RIC_TURNS_TOGETHER && order.technique != 0 &&
               ric_unit_describe(played->world, unit).actions > 1) {
        line_up_next_action(played, planned, unit);
    }
}

/* Has the world ask for the units whose next orders are due in the coming beat. */
static void line_up_orders(playback *played)
{
    const play_plan *plan = played->plan;

    for (size_t i = 0; i < plan->order_count; i++) {
        played->next_orders.items[plan->orders[i].unit] = 0;
    }

    for (size_t i = plan->order_count; i > 0; i--) {
        if (!played->given.items[i - 1]) {
            played->next_orders.items[plan->orders[i - 1].unit] = i;
        }
    }

    for (size_t i = 0; i < plan->order_count; i++) {
        const planned_order *planned = &plan->orders[i];

        if (played->next_orders.items[planned->unit] != i + 1) {
            continue;
        }

        ric_unit unit = ric_world_find_unit(played->world, planned->unit);

        ric_unit_set_controlled(played->world, unit, is_due(played, planned));
    }
}

/* The world does not ask for a unit that cannot act. */
static void refuse_missed_orders(playback *played)
{
    for (size_t i = 0; i < played->plan->order_count; i++) {
        const planned_order *planned = &played->plan->orders[i];

        if (planned->beat != played->beat || planned->beat == 0 || played->next_orders.items[planned->unit] != i + 1) {
            continue;
        }

        ric_unit_info info = ric_unit_describe(played->world, ric_world_find_unit(played->world, planned->unit));

        if (!info.can_act) {
            refuse_order(played, take_order(played, planned->unit),
                         info.on_stage ? RIC_ERROR_CANNOT_ACT : RIC_ERROR_OFFSTAGE);
        }
    }
}

static bool open_scene(playback *played, ric_id scene, uint32_t index)
{
    const play_plan *plan = played->plan;
    ric_world_desc desc = {.scene = scene, .seed = plan->seed + index * SEED_STRIDE, .previous = played->world};

    /* A summoned unit goes by its creature, so the world must not change its shape ahead of the events that name it. */
    if (ric_needs_feature(plan->pack, RIC_FEATURE_EFFECT_SUMMON) &&
        ric_needs_feature(plan->pack, RIC_FEATURE_EFFECT_BECOME)) {
        desc.max_events = 1;
    }

    size_t size = ric_world_size(plan->pack, &desc);
    ric_world *world = (ric_world *)RESERVE(played->memory, &played->blocks[index % 2], size);
    ric_error error = ric_world_init(plan->pack, world, size, &desc);

    played->first_beat = played->beat;
    played->outcome = 0;

    if (error != RIC_OK) {
        stop_with_error(played, &(ric_step){.error = error});
        return false;
    }

    /* A unit that was waiting for an order is carried over as the game's to control. */
    for (size_t i = 0; i < plan->order_count; i++) {
        ric_unit_set_controlled(world, ric_world_find_unit(world, plan->orders[i].unit), false);
    }

    played->world = world;
    return true;
}

static ric_step play_beat(playback *played)
{
    const play_plan *plan = played->plan;
    ric_step step;

    do {
        step = ric_world_step(played->world);

        for (uint32_t i = 0; i < step.event_count; i++) {
            pass_on(played, step.events[i]);
        }

        if (plan->steer != NULL && step.status != RIC_STEP_MORE) {
            played->is_paused = !plan->steer(plan->steering, played->world, &step);
        } else if (step.status == RIC_STEP_ORDER) {
            give_order(played, &step);
        }
    } while (!played->is_paused && step.status != RIC_STEP_BEAT && step.status != RIC_STEP_ENDED &&
             step.status != RIC_STEP_FAILED);

    played->beat = played->first_beat + step.beat;
    played->outcome = step.outcome;

    if (step.status == RIC_STEP_BEAT && step.beat > 0) {
        refuse_missed_orders(played);
    }

    if (played->listener->end_beat != NULL) {
        played->listener->end_beat(played->listener->context, played->world, played->beat);
    }

    return step;
}

/* Returns the scene that comes next, or 0. */
static ric_id play_to_end(playback *played)
{
    ric_step step = play_beat(played);

    while (step.status == RIC_STEP_BEAT && played->beat < played->plan->beats) {
        line_up_orders(played);
        step = play_beat(played);
    }

    if (step.status == RIC_STEP_FAILED) {
        stop_with_error(played, &step);
    } else if (step.status == RIC_STEP_BEAT) {
        played->timed_out = true;
        pass_on(played, (ric_event){.beat = step.beat, .type = EVENT_TIMEOUT});
    }

    return step.next_scene;
}

static void reset(playback *played, const play_plan *plan, const listener *audience)
{
    size_t names = (size_t)ric_count(plan->pack, RIC_KIND_UNIT_NAME) + 1;

    played->plan = plan;
    played->listener = audience;
    played->world = NULL;
    played->beat = 0;
    played->timed_out = false;
    played->is_paused = false;
    played->error = (ric_event){0};

    if (plan->order_count > 0) {
        memset(RESERVE(played->memory, &played->given, plan->order_count), 0, plan->order_count * sizeof(bool));
        memset(RESERVE(played->memory, &played->next_orders, names), 0, names * sizeof(size_t));
    }
}

bool ric_play_scene(playback *played, const play_plan *plan, const listener *audience)
{
    ric_id scene = plan->scene;

    reset(played, plan, audience);

    for (uint32_t index = 0; scene != 0 && open_scene(played, scene, index); index++) {
        ric_id next = play_to_end(played);

        scene = plan->journey ? next : 0;
    }

    return played->error.type != EVENT_ERROR;
}
