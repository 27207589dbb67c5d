#include "world/range.h"

#include "world/modifier.h"

ric_range ric_range_of(const ric_view *view)
{
    const ric_world *world = view->world;
    ric_unit user = view->roles[RIC_ROLE_USER];
    uint32_t squares = ric_use_of(world, view->technique)->range;
    ric_range range = {RIC_ANY_GAP, false};

    if (squares == RIC_ANY_RANGE) {
        return range;
    }
    if (squares == RIC_WEAPON_RANGE) {
        squares = ric_reach(world->pack, ric_fighter_of(world, user), view->technique);
    }

    if (ric_may_be_modified(view, RIC_STAT_BIT(RANGE))) {
        ric_adjustment adjustment = RIC_NO_ADJUSTMENT;

        ric_gather_modifiers(view, RIC_STAT_BIT(RANGE), &adjustment);
        squares = (uint32_t)ric_whole_within(ric_adjust(&adjustment, (ric_amount)squares * RIC_ONE), 0, RIC_ANY_RANGE);
        range.may_vary = adjustment.may_vary;
    }

    range.gap = ric_gap_of_range(squares < RIC_ANY_RANGE ? squares : RIC_ANY_RANGE);

    return range;
}
