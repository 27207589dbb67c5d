/* A pick does not weigh every part. It weighs only the groups, as if each of their parts were present, and as
   accessible and as favored as any can be. It draws a group, and a member of it, and keeps that member with the chance
   by which it was not overrated; otherwise it draws again. So every part comes up in exact proportion to its true
   weight, and usually at the first draw.

   Nothing here branches on what it draws, since a processor cannot predict a random choice. */
#ifndef RIC_HIT_DRAW_H
#define RIC_HIT_DRAW_H

#include "hit/context.h"
#include "pack/rng.h"

typedef struct ric_draw {
    const ric_group_row *group;
    size_t member;
} ric_draw;

static inline bool ric_may_be_favored(const ric_context *context, const ric_group_row *group)
{
    return ((group->tags[0] | (uint32_t)group->tags[1] << 16) & context->attack->favored_tags) != 0;
}

/* No member of the group is favored more than this. */
static inline uint64_t ric_favor_bound(const ric_context *context, const ric_group_row *group)
{
    return ric_may_be_favored(context, group) ? context->attack->favor_bound : RIC_MULTIPLIER_ONE;
}

static inline ric_multiplier ric_access_bound(const ric_context *context)
{
    return RIC_ROWS(context->pack, access)[0].from[context->angle];
}

/* Both searches find the last running total that is at most `point`. They count rather than halve, because the
   comparisons can then run side by side. */
static inline size_t ric_find_group(const ric_weight *totals, size_t count, ric_weight point)
{
    size_t found = 0;

    for (size_t i = 1; i < count; i++) {
        found += totals[i] <= point;
    }

    return found;
}

static inline size_t ric_count_of_three(const uint32_t *totals, size_t stride, uint32_t point)
{
    return (size_t)(totals[stride] <= point) + (totals[2 * stride] <= point) + (totals[3 * stride] <= point);
}

/* It searches RIC_GROUP_SIZE totals, which may run over into other groups: those before all pass, and none after. */
static inline size_t ric_find_member(const uint32_t *totals, size_t window, uint32_t point)
{
    size_t quarter = window + 4 * ric_count_of_three(totals + window, 4, point);

    return quarter + ric_count_of_three(totals + quarter, 1, point);
}

/* The high half of the bits chooses the group, and the low half the member. `total` is the last of `totals`, which
   a caller that has just summed them has sooner than memory does. */
static inline ric_draw ric_draw_member(const ric_context *context, const ric_weight *totals, ric_weight total,
                                       uint64_t bits)
{
    size_t count = context->exposure->groups.count;
    size_t chosen = ric_find_group(totals, count, ric_multiply(total, bits).high);
    const ric_group_row *group = &context->groups[chosen];
    const uint32_t *weights = ric_member_totals(context);
    uint32_t point =
        weights[group->first] + (uint32_t)((uint64_t)ric_group_weights(context)[chosen] * (uint32_t)bits >> 32);

    return (ric_draw){group, ric_find_member(weights, group->window, point)};
}

/* A blow at the member lands if `point`, which is somewhere below `open`, is below what the guard leaves of that. */
static inline ric_hit ric_meet_guard(const ric_context *context, ric_draw drawn, uint64_t point, uint64_t open)
{
    uint64_t guard = context->guard[ric_group_height(context, drawn.group)];
    bool lands = point / 2 <= ric_multiply(open, guard << 32).high;

    return (ric_hit){.part = (ric_id)(ric_member_part(context, drawn.member) * lands),
                     .end = (uint8_t)(RIC_END_BLOCKED - lands)};
}

/* Goes on from a first draw that was not sure to be kept. `chance` is the number that decides whether it is. */
ric_hit ric_draw_until_kept(const ric_context *context, const ric_weight *totals, ric_draw drawn, uint64_t chance,
                            uint64_t seed);

/* Weighs every part after all. It is the only way to be sure that there is no target. */
ric_hit ric_pick_part_by_part(const ric_context *context, uint64_t seed);

#endif
