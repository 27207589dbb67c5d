/* Picks where a blow lands; draw.h gives the method. */
#include "hit/draw.h"
#include "hit/fill_context.h"
#include "pack/speed.h"

/* MSVC knows the standard's word only when it is told to. */
#ifdef _MSC_VER
#define UNSHARED __restrict
#else
#define UNSHARED restrict
#endif

/* Groups are weighed with their products rounded down, which would show in a total below a millionth. */
#define SMALLEST_TOTAL ((ric_weight)1 << 20)

/* Running totals of weight * limb * aim, with 40 bits of fraction. Returns the last. */
static ric_weight weigh_groups(const ric_context *context, ric_weight *UNSHARED totals)
{
    const ric_group_row *group = context->groups;
    const uint32_t *weights = ric_group_weights(context);
    size_t count = context->exposure->groups.count;
    ric_weight total = 0;

    totals[0] = 0;

    for (size_t i = 0; i < count; i++, group++) {
        ric_weight factor =
            ric_multiply(context->limb[group->pose], context->aim[group->band[context->two_handed]]).high;

        total += ric_multiply(factor, (uint64_t)weights[i] << 32).high;
        totals[i + 1] = total;
    }

    return total;
}

/* Returns the new last total. */
static ric_weight favor_groups(const ric_context *context, ric_weight *UNSHARED totals)
{
    const ric_technique_row *attack = context->attack;
    uint64_t extra = (uint64_t)(attack->favor_bound - RIC_MULTIPLIER_ONE) << 32;
    ric_weight before = 0;
    ric_weight added = 0;

    for (size_t i = 0; i < context->exposure->groups.count; i++) {
        ric_weight weight = totals[i + 1] - before;

        if (ric_may_be_favored(context, &context->groups[i])) {
            added += ric_multiply(weight << (32 - RIC_MULTIPLIER_BITS), extra).high;
        }

        before = totals[i + 1];
        totals[i + 1] += added;
    }

    return before + added;
}

/* The one roll seeds all the draws, so a pick always takes just one number from the game's generator. */
ric_hit ric_pick_hit_from(const ric_pack *pack, const ric_attack *attack, const ric_defender *defender, uint32_t roll)
{
    ric_context context;
    ric_weight totals[RIC_MAX_GROUPS + 1];
    ric_error error = RIC_FAVORS_SPEED ? ric_fill_context(pack, attack, defender, &context)
                                       : ric_open_context(pack, attack, defender, &context);
    uint64_t seed = roll;

    if (error != RIC_OK) {
        return (ric_hit){.error = (uint8_t)error};
    }

    ric_weight total = weigh_groups(&context, totals);

    if (total < SMALLEST_TOTAL) {
        return ric_pick_part_by_part(&context, seed);
    }

    if (context.attack->favored_tags != 0) {
        total = favor_groups(&context, totals);
    }

    uint64_t bits = ric_split_mix(&seed);
    ric_draw drawn = ric_draw_member(&context, totals, total, bits);
    uint64_t chance = bits * RIC_GOLDEN_STRIDE;
    uint64_t point = (chance >> 32) * ric_access_bound(&context);
    uint64_t open = (uint64_t)ric_access_of(&context, drawn.member) << 32;

    if (point < open && context.missing == NULL && !ric_may_be_favored(&context, drawn.group)) {
        return ric_meet_guard(&context, drawn, point, open);
    }

    return ric_draw_until_kept(&context, totals, drawn, chance, seed);
}

ric_hit ric_pick_hit(const ric_pack *pack, const ric_attack *attack, const ric_defender *defender, ric_rng *rng)
{
    return ric_pick_hit_from(pack, attack, defender, ric_rng_step(rng));
}
