/* Works out the factors that one attack and one defender give to every group of parts. */
#include "hit/context.h"

static bool ids_are_known(const ric_pack *pack, const ric_attack *attack, const ric_defender *defender)
{
    ric_id techniques = pack->counts[RIC_KIND_TECHNIQUE];

    return attack->technique <= techniques && defender->technique <= techniques && defender->footwork <= techniques &&
           defender->grip <= pack->counts[RIC_KIND_GRIP] && defender->stance <= pack->counts[RIC_KIND_STANCE] &&
           defender->body <= pack->counts[RIC_KIND_BODY];
}

static ric_error find_exposure(const ric_defender *defender, ric_context *context)
{
    const ric_pack *pack = context->pack;
    uint32_t stance = defender->stance != 0 ? defender->stance : RIC_ROWS(pack, bodies)[defender->body].default_stance;

    if (stance == 0) {
        return RIC_ERROR_BAD_ID;
    }

    const ric_stance_row *fitted = &RIC_ROWS(pack, stances)[stance];
    uint32_t body = defender->body != 0 ? defender->body : fitted->body;

    if (body != fitted->body) {
        fitted = ric_fit_stance(pack, (ric_id)stance, (ric_id)body);

        if (fitted == NULL) {
            return RIC_ERROR_WRONG_BODY;
        }
    }

    context->body = &RIC_ROWS(pack, bodies)[body];
    context->exposure = &RIC_ROWS(pack, exposures)[fitted->exposures[context->angle] + defender->left_handed];
    context->groups = &RIC_ROWS(pack, groups)[context->exposure->groups.first];
    context->members = &RIC_ROWS(pack, members)[context->exposure->members.first];
    context->weights = &RIC_ROWS(pack, weights)[context->exposure->weights];
    return RIC_OK;
}

/* A crouch lowers each band toward the one below, so each takes some of that band's aim. */
static void set_aim(ric_context *context, ric_fraction crouch)
{
    const ric_fraction *aim = context->attack->aim;
    const unsigned extra_bits = 2 * RIC_FRACTION_BITS - RIC_SCALE_BITS;
    uint64_t upright = (UINT64_C(1) << RIC_FRACTION_BITS) - crouch;

    context->aim[RIC_HEIGHT_LOW] = ric_scale_of_fraction(aim[RIC_HEIGHT_LOW]);
    context->aim[RIC_HEIGHT_MID] =
        (upright * aim[RIC_HEIGHT_MID] + (uint64_t)crouch * aim[RIC_HEIGHT_LOW]) >> extra_bits;
    context->aim[RIC_HEIGHT_HIGH] =
        (upright * aim[RIC_HEIGHT_HIGH] + (uint64_t)crouch * aim[RIC_HEIGHT_MID]) >> extra_bits;

    uint32_t moved = context->defense->arms_height;

    for (uint32_t band = 0; band < RIC_HEIGHT_COUNT; band++) {
        context->aim[RIC_HEIGHT_COUNT + band] = context->aim[moved != 0 ? moved - 1 : band];
    }
}

/* The grip comes first. A side that holds the weapon then reaches out and bares its hand, and last the footwork
   brings one side forward. */
static inline void set_limbs(ric_context *context, const ric_grip_row *grip, const ric_technique_row *footwork,
                             uint32_t side, uint32_t swap)
{
    const unsigned missing_bits = RIC_WEIGHT_BITS - 2 * RIC_MULTIPLIER_BITS;
    bool holding = side <= grip->two_handed;
    const ric_technique_row *arms = holding ? context->defense : RIC_ROWS(context->pack, techniques);

    ric_weight arm = (ric_weight)grip->arm[side] * arms->extension << missing_bits;
    ric_weight hand = (ric_weight)grip->hand[side] * arms->extension << missing_bits;
    ric_weight bared = (ric_weight)arms->hand_exposure * context->exposure->hand_boost[grip->two_handed];
    ric_scale lead = ric_scale_of_multiplier(footwork->arms[side ^ swap]);

    context->limb[RIC_POSE_ARM + side] = ric_times(arm, lead);
    context->limb[RIC_POSE_HAND + side] = ric_times(hand + bared, lead);
    context->limb[RIC_POSE_LEG + side] = ric_weight_of_multiplier(footwork->legs[side ^ swap]);
}

ric_error ric_open_context(const ric_pack *pack, const ric_attack *attack, const ric_defender *defender,
                           ric_context *context)
{
    if (!ids_are_known(pack, attack, defender)) {
        return RIC_ERROR_BAD_ID;
    }

    if ((unsigned)attack->angle >= RIC_ANGLE_COUNT) {
        return RIC_ERROR_BAD_ARGUMENT;
    }

    const ric_technique_row *techniques = RIC_ROWS(pack, techniques);
    const ric_technique_row *footwork = &techniques[defender->footwork != 0 ? defender->footwork : defender->technique];
    const ric_grip_row *grip = &RIC_ROWS(pack, grips)[defender->grip];

    context->pack = pack;
    context->attack = &techniques[attack->technique];
    context->defense = &techniques[defender->technique];
    context->missing = defender->missing;
    context->angle = attack->angle;
    context->two_handed = grip->two_handed;
    context->uneven_tags = defender->missing != NULL ? UINT32_MAX : context->attack->favored_tags;

    ric_error error = find_exposure(defender, context);

    if (error != RIC_OK) {
        return error;
    }

    uint32_t swap = footwork->fixed_lead & (uint32_t)defender->left_handed;

    context->limb[RIC_POSE_TRUNK] = (ric_weight)1 << RIC_WEIGHT_BITS;
    set_limbs(context, grip, footwork, RIC_MAIN_SIDE, swap);
    set_limbs(context, grip, footwork, RIC_OFF_SIDE, swap);
    set_aim(context, footwork->crouch);
    return RIC_OK;
}

ric_multiplier ric_favor_of(const ric_context *context, uint32_t part)
{
    const ric_favor_row *favors = &RIC_ROWS(context->pack, favors)[context->attack->favors.first];

    for (uint32_t i = 0; i < context->attack->favors.count; i++) {
        if (ric_selects(context->pack, &favors[i].parts, context->body, part)) {
            return favors[i].favor;
        }
    }

    return 1u << RIC_MULTIPLIER_BITS;
}

ric_scale ric_member_share(const ric_context *context, const ric_group_row *group, uint32_t member)
{
    uint32_t part = context->members[member];
    ric_scale weight = context->weights[member + 1] - context->weights[member];

    if (ric_in_set(context->missing, part)) {
        return 0;
    }

    return ric_times(weight * ric_access_of(context, group), ric_scale_of_multiplier(ric_favor_of(context, part)));
}

ric_scale ric_uneven_share(const ric_context *context, const ric_group_row *group, uint32_t first)
{
    ric_scale share = 0;

    for (uint32_t member = first; member < group->end; member++) {
        share += ric_member_share(context, group, member);
    }

    return share;
}
