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

/* The most groups in an exposure. In each of three bands: 5 facings with no limb and either side or none (`outer` and
   `inner` need a side, so 13), and 5 facings on each of 6 limbs. */
#define RIC_MAX_GROUPS (RIC_HEIGHT_COUNT * (13 + 5 * 6))

typedef struct ric_context {
    const ric_pack *pack;
    const ric_body_row *body;
    const ric_technique_row *attack;
    const ric_technique_row *defense;
    const uint32_t *missing;

    const ric_exposure_row *exposure;
    const ric_group_row *groups;
    const uint16_t *members;
    const uint32_t *weights;

    uint32_t angle;
    uint32_t two_handed;
    uint32_t uneven_tags; /* a group with any of these bits must be weighed member by member */
    ric_weight limb[RIC_POSE_COUNT];
    ric_scale aim[RIC_BAND_COUNT];
} ric_context;

ric_error ric_open_context(const ric_pack *pack, const ric_attack *attack, const ric_defender *defender,
                           ric_context *context);

/* The attack's called shot on a part: 1 if it has none. */
ric_multiplier ric_favor_of(const ric_context *context, uint32_t part);

/* A member's weight * access * favor, or 0 if it is missing. */
ric_scale ric_member_share(const ric_context *context, const ric_group_row *group, uint32_t member);

/* The sum of that over a group whose members differ. */
ric_scale ric_uneven_share(const ric_context *context, const ric_group_row *group, uint32_t first);

static inline ric_multiplier ric_access_of(const ric_context *context, const ric_group_row *group)
{
    return RIC_ROWS(context->pack, access)[group->access].from[context->angle];
}

/* limb * aim, which all members of a group share. */
static inline ric_weight ric_group_factor(const ric_context *context, const ric_group_row *group)
{
    return ric_times(context->limb[group->pose], context->aim[group->band[context->two_handed]]);
}

/* weight * access * favor, over the group whose first member is `first`. */
static inline ric_scale ric_group_share(const ric_context *context, const ric_group_row *group, uint32_t first)
{
    if ((group->tags & context->uneven_tags) != 0) {
        return ric_uneven_share(context, group, first);
    }

    return (ric_scale)(context->weights[group->end] - context->weights[first]) * ric_access_of(context, group);
}

/* The height that a group is at, once the defender's arms have moved. */
static inline uint32_t ric_group_height(const ric_context *context, const ric_group_row *group)
{
    uint32_t band = group->band[context->two_handed];
    uint32_t written = band >= RIC_HEIGHT_COUNT ? band - RIC_HEIGHT_COUNT : band;
    uint32_t moved = band >= RIC_HEIGHT_COUNT ? context->defense->arms_height : 0;

    return moved != 0 ? moved - 1 : written;
}

/* A guard removes weight instead of moving it, so that it also protects a body that is all one height. It faces
   forward, and does nothing against the rear. */
static inline ric_scale ric_group_guard(const ric_context *context, const ric_group_row *group)
{
    const ric_technique_row *unguarded = RIC_ROWS(context->pack, techniques);
    const ric_technique_row *guard = context->angle == RIC_ANGLE_REAR ? unguarded : context->defense;

    return ric_scale_of_fraction(guard->guard[ric_group_height(context, group)]);
}

#endif
