/* All the modifiers of a stat act together: first a `set`, then every `add`, then every `times`. Of several `set`s the
   lowest wins, so the order in which statuses were gained never matters.

   In a modifier's `if`, the user is the unit whose stat it is, the target is whomever that unit is dealing with, and
   the source is the holder of an aura or else the giver of the status. An aura's filter is read from its holder's view,
   and a holder that is down has no aura. */
#include "world/modifier.h"

#include "world/formula.h"
#include "world/interest.h"

#define SUM_OF_STAT(name, word, sum) [RIC_STAT_##name] = RIC_SUM_##sum,
static const uint8_t sum_of_stat[RIC_STAT_TOTAL] = {RIC_STATS(SUM_OF_STAT)};

static void take_in_modifier(const ric_view *view, const ric_modifier_row *modifier, ric_adjustment *adjustment)
{
    if (modifier->set != RIC_NOT_SET) {
        ric_amount set = ric_amount_of(view, modifier->set);

        adjustment->set = adjustment->is_set && adjustment->set < set ? adjustment->set : set;
        adjustment->is_set = true;
    }

    adjustment->add = ric_add_amounts(adjustment->add, ric_amount_of(view, modifier->add));
    ric_extend_scaling(&adjustment->times, ric_amount_of(view, modifier->times));
}

static bool may_vary(const ric_modifier_row *modifier)
{
    return modifier->condition != RIC_HOLDS || ric_is_computed(modifier->set) || ric_is_computed(modifier->add) ||
           ric_is_computed(modifier->times);
}

/* An aura is for others, unless its filter asks for `self` by name. */
static bool names_self(const ric_world *world, uint32_t filter)
{
    const ric_test_row *first = &RIC_ROWS(world->pack, tests)[filter];

    return first->op == RIC_TEST_RELATION && first->subject != RIC_RELATION_ANY && (first->subject & RIC_RELATION_SELF);
}

static bool modifier_reaches(const ric_view *view, const ric_modifier_row *modifier, ric_unit holder)
{
    const ric_world *world = view->world;
    ric_unit unit = view->roles[RIC_ROLE_USER];
    if (!RIC_HAS(AURAS) || modifier->aura == 0) {
        return holder == unit;
    }

    uint32_t filter = modifier->aura - RIC_ROLE_FILTER;
    if (world->units[holder].fallen || (holder == unit && !names_self(world, filter))) {
        return false;
    }

    ric_view from_holder = ric_view_of(world, holder, 0, 0);

    return ric_fits(&from_holder, filter, unit);
}

/* Some stats of one unit, on their way to their sums. */
typedef struct gathering {
    ric_view view;
    uint32_t stats;
    ric_adjustment *sums;
} gathering;

/* `held` is null unless they are a status's. */
static void gather_list(gathering *work, ric_span span, ric_unit holder, const ric_held_status *held)
{
    const ric_modifier_row *modifier = &RIC_ROWS(work->view.world->pack, modifiers)[span.first];

    for (; span.count > 0; span.count--, modifier++) {
        if (!(work->stats >> modifier->stat & 1) || !modifier_reaches(&work->view, modifier, holder)) {
            continue;
        }

        ric_adjustment *sum = &work->sums[sum_of_stat[modifier->stat]];
        ric_unit giver = held != NULL ? held->source : 0;

        work->view.roles[RIC_ROLE_SOURCE] = modifier->aura != 0 ? holder : giver;
        work->view.stacks = (uint16_t)(held != NULL ? held->more_stacks + 1 : 0);
        sum->may_vary |= may_vary(modifier);
        if (ric_holds(&work->view, modifier->condition)) {
            take_in_modifier(&work->view, modifier, sum);
        }
    }
}

static void gather_from_holder(gathering *work, ric_unit holder)
{
    const ric_world *world = work->view.world;
    const ric_held_status *held = ric_statuses_of(world, holder);

    for (uint32_t i = 0; i < ric_status_count(&world->units[holder]); i++) {
        ric_span modifiers = RIC_ROWS(world->pack, statuses)[held[i].status].modifiers;
        if (modifiers.count > 0) {
            gather_list(work, modifiers, holder, &held[i]);
        }
    }

    if (RIC_USES(world, OWN_MODIFIERS)) {
        gather_list(work, ric_creature_row_of(world, holder)->modifiers, holder, NULL);
    }
}

void ric_gather_modifiers(const ric_view *view, uint32_t stats, ric_adjustment *sums)
{
    const ric_world *world = view->world;
    ric_unit unit = view->roles[RIC_ROLE_USER];
    gathering work = {*view, stats, sums};

    if (RIC_USES(world, OWN_MODIFIERS)) {
        gather_list(&work, ric_modifiers_in_hand(view), unit, NULL);
    }
    if ((world->units[unit].stats | world->units[unit].auras) & stats) {
        gather_from_holder(&work, unit);
    }
    if (!RIC_HAS(AURAS) || !(world->auras & stats)) {
        return;
    }

    for (ric_unit holder = 0; (holder = ric_next_interested(world, RIC_INTEREST_AURA, unit, holder)) != 0;) {
        if ((world->units[holder].auras & stats) && holder != unit && ric_is_on_stage(world, holder)) {
            gather_from_holder(&work, holder);
        }
    }
}

ric_amount ric_adjust(const ric_adjustment *adjustment, ric_amount value)
{
    return ric_apply_scaling(adjustment->times,
                             ric_add_amounts(adjustment->is_set ? adjustment->set : value, adjustment->add));
}

ric_amount ric_modified(const ric_view *view, ric_stat stat, ric_amount value)
{
    if (!ric_may_be_modified(view, 1U << stat)) {
        return value;
    }

    ric_adjustment adjustment = RIC_NO_ADJUSTMENT;
    ric_gather_modifiers(view, 1U << stat, &adjustment);
    value = ric_adjust(&adjustment, value);

    return value > 0 ? value : 0;
}

uint32_t ric_modified_whole(const ric_view *view, ric_stat stat, uint32_t value)
{
    if (!ric_may_be_modified(view, 1U << stat)) {
        return value;
    }

    return (uint32_t)ric_whole_within(ric_modified(view, stat, (ric_amount)value * RIC_ONE), 0, UINT16_MAX);
}
