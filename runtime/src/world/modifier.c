/* All the modifiers of a stat act together: first a `set`, then every `add`, then every `times`. Of several `set`s the
   lowest wins, so the order in which statuses were gained never matters.

   In a modifier's `if`, the user is the unit whose stat it is, the target is whomever that unit is dealing with, and
   the source is the holder of an aura or else the giver of the status. An aura's filter is read from its holder's view.
 */
#include "world/modifier.h"

#include "hit/factor.h"

#define SUM_OF_STAT(name, word, sum) [RIC_STAT_##name] = RIC_SUM_##sum,
static const uint8_t sum_of_stat[RIC_STAT_TOTAL] = {RIC_STATS(SUM_OF_STAT)};

static void take_in_modifier(ric_adjustment *adjustment, const ric_modifier_row *modifier)
{
    if (modifier->set != RIC_NOT_SET && (adjustment->set == RIC_NOT_SET || modifier->set < adjustment->set)) {
        adjustment->set = modifier->set;
    }

    adjustment->add += modifier->add;
    adjustment->times = ric_scale_factor(adjustment->times, modifier->times);
}

static bool modifier_reaches(const ric_view *view, const ric_modifier_row *modifier, ric_unit holder)
{
    ric_unit unit = view->roles[RIC_ROLE_USER];
    if (!RIC_HAS(AURAS) || modifier->aura == 0 || holder == unit) {
        return modifier->aura == 0 && holder == unit;
    }

    ric_view from_holder = ric_view_of(view->world, holder, 0, 0);

    return ric_fits(&from_holder, modifier->aura - RIC_ROLE_FILTER, unit);
}

static void gather_from_holder(const ric_view *view, uint32_t stats, ric_unit holder, ric_adjustment *sums)
{
    const ric_world *world = view->world;
    const ric_held_status *held = ric_statuses_of(world, holder);
    ric_view asking = *view;

    for (uint32_t i = 0; i < world->units[holder].status_count; i++) {
        ric_span span = RIC_ROWS(world->pack, statuses)[held[i].status].modifiers;
        const ric_modifier_row *modifier = &RIC_ROWS(world->pack, modifiers)[span.first];
        asking.roles[RIC_ROLE_SOURCE] = holder == view->roles[RIC_ROLE_USER] ? held[i].source : holder;

        for (; span.count > 0; span.count--, modifier++) {
            if ((stats >> modifier->stat & 1) && modifier_reaches(view, modifier, holder) &&
                ric_holds(&asking, modifier->condition)) {
                take_in_modifier(&sums[sum_of_stat[modifier->stat]], modifier);
            }
        }
    }
}

void ric_gather_modifiers(const ric_view *view, uint32_t stats, ric_adjustment *sums)
{
    const ric_world *world = view->world;
    ric_unit unit = view->roles[RIC_ROLE_USER];

    if (world->units[unit].stats & stats) {
        gather_from_holder(view, stats, unit, sums);
    }
    if (!RIC_HAS(AURAS) || !(world->auras & stats)) {
        return;
    }

    for (ric_unit holder = 1; holder <= world->last_unit; holder++) {
        if ((world->units[holder].auras & stats) && holder != unit && ric_is_on_stage(world, holder)) {
            gather_from_holder(view, stats, holder, sums);
        }
    }
}

ric_factor ric_adjust(const ric_adjustment *adjustment, ric_factor value)
{
    int64_t sum = (adjustment->set != RIC_NOT_SET ? adjustment->set : (int64_t)value) + adjustment->add;
    if (sum <= 0) {
        return 0;
    }

    value = sum < UINT32_MAX ? (uint32_t)sum : UINT32_MAX;

    return adjustment->times == RIC_ONE ? value : ric_scale_factor(value, adjustment->times);
}

ric_factor ric_modified(const ric_view *view, ric_stat stat, ric_factor value)
{
    if (!ric_may_be_modified(view->world, view->roles[RIC_ROLE_USER], 1U << stat)) {
        return value;
    }

    ric_adjustment adjustment = RIC_NO_ADJUSTMENT;
    ric_gather_modifiers(view, 1U << stat, &adjustment);

    return ric_adjust(&adjustment, value);
}

uint32_t ric_modified_whole(const ric_view *view, ric_stat stat, uint32_t value)
{
    if (!ric_may_be_modified(view->world, view->roles[RIC_ROLE_USER], 1U << stat)) {
        return value;
    }

    return ric_scale_factor(1, ric_modified(view, stat, value * RIC_ONE));
}
