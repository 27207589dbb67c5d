/* One attack on one defender, reduced to the factors of the hit formula. For each part that is not missing:

       open    = weight * limb * access * favor * aim
       guarded = open * guard

   A blow goes to a part in proportion to `open`, and the guard stops what it took away. Picks, odds and samplers all
   weigh parts through this header, so they cannot disagree. */
#ifndef RIC_HIT_CONTEXT_H
#define RIC_HIT_CONTEXT_H

#include "hit/anatomy.h"
#include "hit/weight.h"

/* Three bands for parts that stay where the stance put them, and three for those that follow `arms.height`. */
#define RIC_BAND_COUNT (2 * RIC_HEIGHT_COUNT)

#define RIC_MAX_GROUPS (RIC_HEIGHT_COUNT * RIC_POSE_COUNT + RIC_MAX_PARTS / RIC_GROUP_SIZE)

typedef struct ric_context {
    const ric_pack *pack;
    const ric_body_row *body;
    const ric_technique_row *attack;
    const uint32_t *missing;

    const ric_exposure_row *exposure;
    const ric_group_row *groups;
    const ric_fraction *guard; /* by height */

    size_t angle;
    size_t two_handed;
    ric_weight limb[RIC_POSE_COUNT];
    uint64_t aim[RIC_BAND_COUNT];
    const uint8_t *heights; /* by band */
} ric_context;

ric_error ric_open_context(const ric_pack *pack, const ric_attack *attack, const ric_defender *defender,
                           ric_context *context);

static inline const uint32_t *ric_group_weights(const ric_context *context)
{
    return &RIC_ROWS(context->pack, weights)[context->exposure->weights];
}

static inline const uint32_t *ric_member_totals(const ric_context *context)
{
    return ric_group_weights(context) + context->exposure->groups.count;
}

static inline uint32_t ric_member_row(const ric_context *context, size_t member)
{
    return RIC_ROWS(context->pack, members)[context->exposure->members.first + member];
}

static inline uint32_t ric_member_part(const ric_context *context, size_t member)
{
    return ric_member_row(context, member) & ((1u << RIC_MEMBER_PART_BITS) - 1);
}

static inline uint32_t ric_member_weight(const ric_context *context, size_t member)
{
    return ric_member_totals(context)[member + 1] - ric_member_totals(context)[member];
}

static inline ric_multiplier ric_access_of(const ric_context *context, size_t member)
{
    return RIC_ROWS(context->pack, access)[ric_member_row(context, member) >> RIC_MEMBER_PART_BITS]
        .from[context->angle];
}

/* The attack's called shot on a part: 1 if it has none. */
static inline ric_multiplier ric_favor_of(const ric_context *context, uint32_t part)
{
    for (uint32_t i = 0; i < context->attack->favors.count; i++) {
        const ric_favor_row *favor = &RIC_ROWS(context->pack, favors)[context->attack->favors.first + i];

        if (ric_selects(context->pack, &favor->parts, context->body, part)) {
            return favor->favor;
        }
    }

    return RIC_MULTIPLIER_ONE;
}

/* A member's `open`, with 40 bits of fraction; 0 if it is missing. */
ric_weight ric_open_weight(const ric_context *context, const ric_group_row *group, size_t member);

/* The height that a group is at, once the defender's arms have moved. */
static inline uint32_t ric_group_height(const ric_context *context, const ric_group_row *group)
{
    return context->heights[group->band[context->two_handed]];
}

/* The share of blows at this group that get past the guard. The rest are blocked, and do not go elsewhere. */
static inline ric_scale ric_group_guard(const ric_context *context, const ric_group_row *group)
{
    return ric_scale_of_fraction(context->guard[ric_group_height(context, group)]);
}

#endif
