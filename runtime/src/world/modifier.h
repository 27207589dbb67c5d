/* What statuses, creatures and techniques do to a unit's numbers. */
#ifndef RIC_WORLD_MODIFIER_H
#define RIC_WORLD_MODIFIER_H

#include "hit/factor.h"
#include "world/filter.h"

/* All the modifiers of one stat of one unit. */
typedef struct ric_adjustment {
    ric_amount set;
    ric_amount add;
    ric_scaling times;
    bool is_set;
    bool may_vary; /* it could be otherwise with another target */
} ric_adjustment;

#define RIC_NO_ADJUSTMENT ((ric_adjustment){.times = {1, 0}})

#define RIC_STAT_BIT(name) (1U << RIC_STAT_##name)

/* The modifiers of the technique that the view's user has in hand: the view's, or for a bystander, whatever it is
   winding up or holding as a guard. */
static inline ric_span ric_modifiers_in_hand(const ric_view *view)
{
    const ric_world *world = view->world;
    uint32_t technique =
        view->is_bystander ? ric_fighter_of(world, view->roles[RIC_ROLE_USER])->technique : view->technique;

    return ric_use_of(world, technique <= world->pack->counts[RIC_KIND_TECHNIQUE] ? technique : 0)->modifiers;
}

/* Whether a modifier of any of these stats, given as bits, could be at work on a unit, whatever it is doing. */
static inline bool ric_has_modifiers(const ric_world *world, ric_unit unit, uint32_t stats)
{
    return ((world->units[unit].stats | world->auras) & stats & RIC_KEPT_STATS) != 0;
}

/* Or on the view's user, as it is. */
static inline bool ric_may_be_modified(const ric_view *view, uint32_t stats)
{
    return ric_has_modifiers(view->world, view->roles[RIC_ROLE_USER], stats) ||
           ((stats & RIC_KEPT_STATS) != 0 && RIC_USES(view->world, OWN_MODIFIERS) &&
            ric_modifiers_in_hand(view).count > 0);
}

/* One unit's stats of a blow are gathered together, each into the sum that RIC_STATS gives it. */
enum {
    RIC_SUM_ALONE = 0,
    RIC_SUM_DAMAGE = 0,
    RIC_SUM_ACCURACY,
    RIC_SUM_ARC_DAMAGE,
    RIC_SUM_ARC_ACCURACY,
    RIC_SUM_PROTECTION,
    RIC_BLOW_SUMS
};

/* Adds in the modifiers of these stats of the view's user, which are given as bits. */
void ric_gather_modifiers(const ric_view *view, uint32_t stats, ric_adjustment *sums);

/* Sets, adds and multiplies. The result may be below 0. */
ric_amount ric_adjust(const ric_adjustment *adjustment, ric_amount value);

/* Both of those, for a stat that is not of a blow. The result is never below 0. */
ric_amount ric_modified(const ric_view *view, ric_stat stat, ric_amount value);

/* And for a whole number, which is rounded to nearest and stops at 65,535. */
uint32_t ric_modified_whole(const ric_view *view, ric_stat stat, uint32_t value);

#endif
