/* A cost can take an attribute down to its `min`, or with none, to 0. All of a technique's costs are worked out before
   any is paid. A technique that an effect or the game applies costs nothing, and neither waits nor cools. */
#include "world/price.h"

#include "world/attribute.h"
#include "world/event.h"
#include "world/formula.h"

uint32_t ric_beats_of_cooling(const ric_world *world, ric_unit unit, ric_id technique)
{
    uint32_t slot = ric_use_of(world, technique)->cooldown_slot;
    uint32_t ready_beat = slot != 0 ? ric_cooldowns_of(world, unit)[slot - 1] : 0;
    uint32_t beat = ric_beat_of_next_choice(world, unit);

    return ready_beat > beat ? ready_beat - beat : 0;
}

void ric_start_cooldown(ric_world *world, const ric_view *view)
{
    const ric_use_row *use = ric_use_of(world, view->technique);

    if (use->cooldown_slot != 0) {
        uint32_t beats = (uint32_t)ric_whole_of(view, use->cooldown, 0, UINT16_MAX);

        ric_cooldowns_of(world, view->roles[RIC_ROLE_USER])[use->cooldown_slot - 1] = world->beat + beats + 1;
    }
}

ric_cost ric_cost_at(const ric_view *view, uint32_t index)
{
    const ric_cost_row *row =
        &RIC_ROWS(view->world->pack, costs)[ric_use_of(view->world, view->technique)->costs.first];

    return (ric_cost){.attribute = (ric_id)row[index].attribute,
                      .varies = ric_is_formula(row[index].amount),
                      .amount = ric_whole_of(view, row[index].amount, 0, RIC_MOST_WHOLE)};
}

bool ric_can_pay(const ric_view *view)
{
    const ric_world *world = view->world;
    ric_unit user = view->roles[RIC_ROLE_USER];

    for (uint32_t i = 0; RIC_HAS(PRICES) && i < ric_use_of(world, view->technique)->costs.count; i++) {
        ric_cost cost = ric_cost_at(view, i);
        int32_t least = ric_bounds_of_attribute(world, user, cost.attribute).least;
        int64_t left = (int64_t)ric_attributes_of(world, user)[cost.attribute] - cost.amount;

        if (cost.amount > 0 && left < (least != -INT32_MAX ? least : 0)) {
            return false;
        }
    }

    return true;
}

void ric_pay(ric_world *world, const ric_view *view)
{
    ric_unit user = view->roles[RIC_ROLE_USER];
    uint32_t count = RIC_HAS(PRICES) ? ric_use_of(world, view->technique)->costs.count : 0;
    ric_cost costs[RIC_MAX_COSTS];

    for (uint32_t i = 0; i < count; i++) {
        costs[i] = ric_cost_at(view, i);
    }

    for (uint32_t i = 0; i < count; i++) {
        int64_t left = (int64_t)ric_attributes_of(world, user)[costs[i].attribute] - costs[i].amount;

        if (costs[i].amount != 0) {
            ric_event *event = ric_emit(world, RIC_EVENT_ATTRIBUTE, user, costs[i].attribute);

            event->other = user;
            event->amount = ric_put_attribute(world, user, costs[i].attribute, left);
        }
    }

    if (count > 0) {
        ric_rebound_attributes(world, user, true);
    }
}
