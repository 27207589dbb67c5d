/* Picks where a blow lands: first a group of parts, then whether the guard stops the blow, then a part of the group. */
#include "hit/context.h"
#include "pack/rng.h"

/* One roll serves both choices. The group takes its high bits. The part takes the roll times 2^32 over the golden
   ratio, which spreads any run of neighboring rolls evenly over the whole range. */
#define GOLDEN_STRIDE 0x9e3779b9u

/* Both searches find the last running total that is at most `point`. They halve without branching on the data, since
   a processor cannot predict a random choice. */
static uint32_t find_group(const ric_weight *totals, uint32_t count, ric_weight point)
{
    uint32_t found = 0;

    for (uint32_t half = count / 2; half > 0; count -= half, half = count / 2) {
        found = totals[found + half] <= point ? found + half : found;
    }

    return found;
}

static uint32_t find_member(const uint32_t *totals, uint32_t count, uint32_t point)
{
    uint32_t found = 0;

    for (uint32_t half = count / 2; half > 0; count -= half, half = count / 2) {
        found = totals[found + half] <= point ? found + half : found;
    }

    return found;
}

static uint32_t pick_uneven_member(const ric_context *context, const ric_group_row *group, uint32_t first,
                                   uint32_t roll)
{
    ric_scale point = ric_point_in(ric_uneven_share(context, group, first), roll);
    uint32_t member = first;

    for (ric_scale total = ric_member_share(context, group, first); total <= point;) {
        member++;
        total += ric_member_share(context, group, member);
    }

    return member;
}

static uint32_t pick_member(const ric_context *context, uint32_t chosen, uint32_t roll)
{
    const ric_group_row *group = &context->groups[chosen];
    uint32_t first = chosen > 0 ? group[-1].end : 0;

    if ((group->tags & context->uneven_tags) != 0) {
        return pick_uneven_member(context, group, first, roll);
    }

    uint32_t start = context->weights[first];
    uint32_t point = start + (uint32_t)((uint64_t)(context->weights[group->end] - start) * roll >> 32);

    return find_member(context->weights, context->exposure->members.count, point);
}

ric_hit ric_pick_hit_from(const ric_pack *pack, const ric_attack *attack, const ric_defender *defender, uint32_t roll)
{
    ric_context context;
    ric_error error = ric_open_context(pack, attack, defender, &context);

    if (error != RIC_OK) {
        return (ric_hit){.error = (uint8_t)error};
    }

    ric_weight totals[RIC_MAX_GROUPS + 1];
    uint32_t count = context.exposure->groups.count;
    uint32_t first = 0;

    totals[0] = 0;

    for (uint32_t i = 0; i < count; i++) {
        const ric_group_row *group = &context.groups[i];

        totals[i + 1] =
            totals[i] + ric_times(ric_group_factor(&context, group), ric_group_share(&context, group, first));
        first = group->end;
    }

    if (totals[count] == 0) {
        return (ric_hit){.end = RIC_END_NO_TARGET};
    }

    ric_weight point = ric_point_in(totals[count], roll);
    uint32_t chosen = find_group(totals, count, point);
    ric_weight guarded =
        ric_times(totals[chosen + 1] - totals[chosen], ric_group_guard(&context, &context.groups[chosen]));
    bool lands = point - totals[chosen] < guarded;
    ric_id part = context.members[pick_member(&context, chosen, roll * GOLDEN_STRIDE)];

    return (ric_hit){.part = (ric_id)(part * lands), .end = (uint8_t)(RIC_END_BLOCKED - lands)};
}

ric_hit ric_pick_hit(const ric_pack *pack, const ric_attack *attack, const ric_defender *defender, ric_rng *rng)
{
    return ric_pick_hit_from(pack, attack, defender, ric_rng_step(rng));
}
