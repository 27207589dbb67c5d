/* Works out the factors that one attack and one defender give to every group of parts. This is ric_open_context(),
   inline for a pick, which then keeps much of the context in registers. */
#ifndef RIC_HIT_FILL_CONTEXT_H
#define RIC_HIT_FILL_CONTEXT_H

#include "hit/context.h"

static inline bool ric_ids_are_known(const ric_pack *pack, const ric_attack *attack, const ric_defender *defender)
{
    ric_id techniques = pack->counts[RIC_KIND_TECHNIQUE];

    return attack->technique <= techniques && defender->technique <= techniques && defender->footwork <= techniques &&
           defender->grip <= pack->counts[RIC_KIND_GRIP] && defender->stance <= pack->counts[RIC_KIND_STANCE] &&
           defender->body <= pack->counts[RIC_KIND_BODY];
}

static inline ric_error ric_find_exposure(const ric_defender *defender, ric_angle angle, ric_context *context)
{
    const ric_pack *pack = context->pack;
    uint32_t stance = defender->stance != 0 ? defender->stance : RIC_ROWS(pack, bodies)[defender->body].default_stance;

    if (stance == 0) {
        return RIC_ERROR_BAD_ID;
    }

    const ric_stance_row *fitted = &RIC_ROWS(pack, stances)[stance];
    uint32_t body = defender->body != 0 ? defender->body : fitted->body;

    if (body != fitted->body || body == 0) {
        fitted = ric_fit_stance(pack, (ric_id)stance, (ric_id)body);

        if (fitted == NULL) {
            return RIC_ERROR_WRONG_BODY;
        }
    }

    context->body = &RIC_ROWS(pack, bodies)[body];
    context->exposure = &RIC_ROWS(pack, exposures)[fitted->exposures[angle] + defender->left_handed];
    context->groups = &RIC_ROWS(pack, groups)[context->exposure->groups.first];
    return RIC_OK;
}

/* A crouch lowers each band toward the one below, so each takes some of that band's aim. */
static inline void ric_set_aim(ric_context *context, uint32_t arms_height, ric_fraction crouch)
{
    static const uint8_t heights[1 + RIC_HEIGHT_COUNT][RIC_BAND_COUNT] = {
        {0, 1, 2, 0, 1, 2}, {0, 1, 2, 0, 0, 0}, {0, 1, 2, 1, 1, 1}, {0, 1, 2, 2, 2, 2}};
    const ric_fraction *aim = context->attack->aim;
    uint64_t lowered = (uint64_t)crouch << (RIC_AIM_BITS - 2 * RIC_FRACTION_BITS);
    uint64_t upright = (UINT64_C(1) << (RIC_AIM_BITS - RIC_FRACTION_BITS)) - lowered;
    const uint8_t *moved = context->heights = heights[arms_height];

    context->aim[RIC_HEIGHT_LOW] = (upright + lowered) * aim[RIC_HEIGHT_LOW];
    context->aim[RIC_HEIGHT_MID] = upright * aim[RIC_HEIGHT_MID] + lowered * aim[RIC_HEIGHT_LOW];
    context->aim[RIC_HEIGHT_HIGH] = upright * aim[RIC_HEIGHT_HIGH] + lowered * aim[RIC_HEIGHT_MID];
    context->aim[3] = context->aim[moved[3]];
    context->aim[4] = context->aim[moved[4]];
    context->aim[5] = context->aim[moved[5]];
}

/* The grip comes first. A side that holds the weapon then reaches out and bares its hand, and last the footwork
   brings one side forward. For a side that holds nothing, `arms` is the row of no technique. */
static inline void ric_set_limbs(ric_context *context, const ric_grip_row *grip, const ric_technique_row *arms,
                                 const ric_technique_row *footwork, uint32_t side, uint32_t footwork_side)
{
    const unsigned extra_bits = 2 * RIC_MULTIPLIER_BITS - RIC_WEIGHT_BITS;
    const unsigned bared_bits = RIC_FRACTION_BITS + RIC_HAND_BOOST_BITS;

    uint64_t lead = footwork->arms[footwork_side];
    uint64_t reach = arms->extension * lead >> RIC_MULTIPLIER_BITS;
    uint64_t bared = (uint64_t)arms->hand_exposure * context->exposure->hand_boost[grip->two_handed];

    bared = ric_multiply(bared, lead << (64 + RIC_WEIGHT_BITS - bared_bits - RIC_MULTIPLIER_BITS)).high;
    context->limb[RIC_POSE_ARM + side] = grip->arm[side] * reach >> extra_bits;
    context->limb[RIC_POSE_HAND + side] = (grip->hand[side] * reach >> extra_bits) + bared;
    context->limb[RIC_POSE_LEG + side] = ric_weight_of_multiplier(footwork->legs[footwork_side]);
}

/* Which rows apply changes from one blow to the next, so they are chosen by arithmetic rather than by branches that a
   processor would mispredict. Row 0 of the techniques is none. */
static inline ric_error ric_fill_context(const ric_pack *pack, const ric_attack *attack, const ric_defender *defender,
                                         ric_context *context)
{
    if (!ric_ids_are_known(pack, attack, defender)) {
        return RIC_ERROR_BAD_ID;
    }

    if ((unsigned)attack->angle >= RIC_ANGLE_COUNT) {
        return RIC_ERROR_BAD_ARGUMENT;
    }

    context->pack = pack;

    ric_error error = ric_find_exposure(defender, attack->angle, context);

    if (error != RIC_OK) {
        return error;
    }

    const ric_technique_row *techniques = RIC_ROWS(pack, techniques);
    const ric_grip_row *grip = &RIC_ROWS(pack, grips)[defender->grip];
    size_t defense = defender->technique;
    const ric_technique_row *footwork = &techniques[defender->footwork + defense * (defender->footwork == 0)];
    uint32_t swap = footwork->fixed_lead & (uint32_t)defender->left_handed;

    context->attack = &techniques[attack->technique];
    context->guard = techniques[defense * (attack->angle != RIC_ANGLE_REAR)].guard;
    context->angle = attack->angle;
    context->missing = defender->missing;
    context->two_handed = grip->two_handed;

    context->limb[RIC_POSE_TRUNK] = (ric_weight)1 << RIC_WEIGHT_BITS;
    ric_set_limbs(context, grip, &techniques[defense], footwork, RIC_MAIN_SIDE, RIC_MAIN_SIDE ^ swap);
    ric_set_limbs(context, grip, &techniques[defense * grip->two_handed], footwork, RIC_OFF_SIDE, RIC_OFF_SIDE ^ swap);
    ric_set_aim(context, techniques[defense].arms_height, footwork->crouch);
    return RIC_OK;
}

#endif
