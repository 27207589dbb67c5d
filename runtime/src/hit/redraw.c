/* The rest of a pick whose first draw was not sure to be kept; draw.h gives the method. */
#include "hit/draw.h"

/* As many draws cost about as much as weighing a humanoid part by part. */
#define MAX_DRAWS 24

ric_hit ric_pick_part_by_part(const ric_context *context, uint64_t seed)
{
    ric_draw drawn = {context->groups, 0};
    ric_weight total = 0;

    for (; drawn.member < context->exposure->members.count; drawn.member++) {
        drawn.group += drawn.member == drawn.group->end;
        total += ric_open_weight(context, drawn.group, drawn.member);
    }

    ric_weight point = ric_multiply(total, ric_split_mix(&seed)).high;

    /* Going back the way it came, this stops at the member whose weight spans the point. */
    while (total > point) {
        drawn.group -= drawn.member == drawn.group->first;
        total -= ric_open_weight(context, drawn.group, --drawn.member);

        if (total <= point) {
            return ric_meet_guard(context, drawn, ric_split_mix(&seed), UINT64_MAX);
        }
    }

    return (ric_hit){.end = RIC_END_NO_TARGET};
}

ric_hit ric_draw_until_kept(const ric_context *context, const ric_weight *totals, ric_draw drawn, uint64_t chance,
                            uint64_t seed)
{
    for (int draws = 0; draws < MAX_DRAWS; draws++) {
        uint32_t part = ric_member_part(context, drawn.member);
        uint64_t point = ric_multiply(ric_access_bound(context) * ric_favor_bound(context, drawn.group), chance).high;
        uint64_t open = (uint64_t)ric_access_of(context, drawn.member) * ric_favor_of(context, part);

        if (point < open && !ric_in_set(context->missing, part)) {
            return ric_meet_guard(context, drawn, point, open);
        }

        uint64_t bits = ric_split_mix(&seed);

        drawn = ric_draw_member(context, totals, totals[context->exposure->groups.count], bits);
        chance = bits * RIC_GOLDEN_STRIDE;
    }

    return ric_pick_part_by_part(context, seed);
}
