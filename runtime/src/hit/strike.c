/* One blow, from the swing to the wound.

   It may miss, be blocked or find no target. Otherwise it comes at a part, where cover may yet block it, and a hook may
   carry it around to the back of that part. The roll is scaled and rounded once. Each layer of armor in the way takes
   its share, from the outside in. What is left wounds the part and takes health, and may pass on to one organ inside
   the part. */
#include "hit/context.h"
#include "hit/factor.h"
#include "hit/fighter_state.h"
#include "pack/mem.h"

/* A game with no facing trades nothing off. */
static ric_tradeoff_row tradeoff_at(const ric_pack *pack, ric_angle angle)
{
    ric_tradeoff_row even = {.organs = RIC_ONE, .counter = RIC_ONE};

    return angle == RIC_ANGLE_NONE ? even : RIC_ROWS(pack, exchange_rules)->angles[angle - RIC_ANGLE_FRONTAL];
}

static inline void describe_blow(const ric_pack *pack, ric_attack attack, ric_id in_hand, ric_blow *blow)
{
    const ric_action_row *action = &RIC_ROWS(pack, actions)[attack.technique];
    const ric_weapon_row *weapon = ric_weapon_for(pack, action, in_hand);

    *blow = (ric_blow){
        .attack = attack,
        .accuracy = action->accuracy,
        .hook = action->can_hook && weapon->hooked ? RIC_ROWS(pack, exchange_rules)->hook_chance : 0,
        .scale = action->damage,
        .damage_type = (ric_id)(action->damage_type != 0 ? action->damage_type : weapon->damage_type),
        .min_damage = (uint16_t)weapon->min_damage,
        .max_damage = (uint16_t)weapon->max_damage,
    };
}

void ric_describe_blow(const ric_pack *pack, ric_attack attack, ric_id in_hand, ric_blow *blow)
{
    describe_blow(pack, attack, in_hand, blow);
}

ric_error ric_plan_blow(const ric_pack *pack, const ric_fighter *attacker, ric_id technique, ric_angle angle,
                        ric_angle counter, ric_blow *blow)
{
    if (technique > pack->counts[RIC_KIND_TECHNIQUE] || !ric_fighter_is_known(pack, attacker)) {
        return RIC_ERROR_BAD_ID;
    }

    if ((unsigned)angle >= RIC_ANGLE_COUNT || (unsigned)counter >= RIC_ANGLE_COUNT) {
        return RIC_ERROR_BAD_ARGUMENT;
    }

    ric_id performed = attacker->performing ? attacker->technique : 0;
    ric_id used = technique != 0 ? technique : performed;
    const ric_action_row *action = &RIC_ROWS(pack, actions)[used];
    bool is_in_doubt = attacker->down || attacker->lost_holds != 0 || action->needs.count != 0;
    ric_error error = is_in_doubt ? ric_check_able(pack, attacker, action, true) : RIC_OK;

    if (error != RIC_OK) {
        return error;
    }

    describe_blow(pack, (ric_attack){.technique = used, .angle = angle}, attacker->weapon, blow);

    if (counter != RIC_ANGLE_NONE) {
        blow->accuracy = ric_scale_factor(blow->accuracy, tradeoff_at(pack, counter).counter);
    }

    if (used == performed && (attacker->paired_accuracy != RIC_ONE || attacker->paired_damage != RIC_ONE)) {
        blow->accuracy = ric_scale_factor(blow->accuracy, attacker->paired_accuracy);
        blow->scale = ric_scale_factor(blow->scale, attacker->paired_damage);
    }

    return RIC_OK;
}

/* It covers all that a pick could refuse, so that a bad stance is an error every time, and not only on a hit. */
static inline ric_error check_blow(const ric_pack *pack, const ric_blow *blow, const ric_fighter *defender)
{
    const uint16_t *counts = pack->counts;

    if (!ric_fighter_is_known(pack, defender) || defender->stance > counts[RIC_KIND_STANCE] ||
        defender->footwork > counts[RIC_KIND_TECHNIQUE] || blow->attack.technique > counts[RIC_KIND_TECHNIQUE] ||
        blow->damage_type > counts[RIC_KIND_DAMAGE_TYPE]) {
        return RIC_ERROR_BAD_ID;
    }

    if (blow->min_damage > blow->max_damage || (unsigned)blow->attack.angle >= RIC_ANGLE_COUNT) {
        return RIC_ERROR_BAD_ARGUMENT;
    }

    if (RIC_ROWS(pack, stances)[defender->stance].body != defender->body && defender->body != 0 &&
        !ric_stance_fits(pack, defender->stance, defender->body)) {
        return RIC_ERROR_WRONG_BODY;
    }

    return RIC_OK;
}

ric_error ric_check_blow(const ric_pack *pack, const ric_blow *blow, const ric_fighter *defender)
{
    return check_blow(pack, blow, defender);
}

/* Shrinking the range of the draw multiplies every organ's chance alike. It stops where the organs fill the range, so
   that they keep their proportions when one of them is certain to be reached. */
static uint32_t draw_organ(const ric_pack *pack, const ric_fighter *defender, uint32_t part, ric_angle angle,
                           const ric_dice *dice)
{
    ric_organ_lots organs = {pack, ric_body_of(pack, defender), part};
    ric_factor nearness = tradeoff_at(pack, angle).organs;
    ric_factor range = RIC_ONE;

    if (nearness == 0) {
        return 0;
    }

    if (nearness != RIC_ONE) {
        ric_factor unclaimed = RIC_ONE;

        (void)ric_find_organ(&organs, &unclaimed);
        range = (ric_factor)((uint64_t)RIC_ONE * RIC_ONE / nearness);
        range = range > RIC_ONE - unclaimed ? range : RIC_ONE - unclaimed;
    }

    ric_lots lots = {.form = RIC_LOTS_ORGANS, .bound = range, .about = &organs};
    uint32_t organ = ric_choose(dice, &lots);

    return ric_in_set(ric_missing_parts(defender), organ) ? 0 : organ;
}

static void wound_body(const ric_pack *pack, const ric_blow *blow, ric_fighter *defender, const ric_dice *dice,
                       ric_result *result)
{
    bool cuts = RIC_ROWS(pack, damage_types)[blow->damage_type].severs;
    uint32_t flags = ric_traits_of(pack, ric_body_of(pack, defender), result->part)->flags;

    result->harm = (uint8_t)ric_wound(pack, defender, result->part, result->damage, cuts);

    if ((flags & RIC_TRAIT_HAS_ORGANS) != 0) {
        result->organ = (ric_id)draw_organ(pack, defender, result->part, blow->attack.angle, dice);
    }

    if (result->organ != 0) {
        result->organ_harm = (uint8_t)ric_wound(pack, defender, result->organ, result->damage, false);
    }
}

static uint32_t force_of_roll(const ric_blow *blow, uint32_t roll)
{
    if (blow->bonus == 0) {
        return ric_scale_factor(roll, blow->scale);
    }

    return (uint32_t)ric_whole_within((int64_t)roll * blow->scale + ric_bonus_of(blow), 0, INT32_MAX);
}

void ric_take_damage(const ric_pack *pack, const ric_blow *blow, ric_fighter *defender, const ric_dice *dice,
                     ric_result *result)
{
    bool was_down = defender->down;

    if (RIC_HAS(BODIES) && result->part != 0) {
        wound_body(pack, blow, defender, dice, result);
    }

    if (defender->max_health > 0) {
        ric_set_health(defender, defender->health - (int32_t)result->damage);
    }

    result->felled = defender->down && !was_down;
}

void ric_land_blow(const ric_pack *pack, const ric_blow *blow, ric_fighter *defender, const ric_dice *dice,
                   ric_result *result)
{
    uint32_t rolls = (uint32_t)blow->max_damage - blow->min_damage + 1;

    result->force = force_of_roll(blow, blow->min_damage + ric_choose_below(dice, rolls));

    uint32_t past_armor = ric_pierce_armor(pack, defender, blow->damage_type, blow->piercing, result);

    if (RIC_HAS(DURABILITY) && past_armor < result->force && ric_needs_feature(pack, RIC_FEATURE_DURABILITY)) {
        ric_wear_down_armor(pack, defender, result);
    }

    if (past_armor > blow->protection) {
        result->damage = past_armor - blow->protection;
        ric_take_damage(pack, blow, defender, dice, result);
    }
}

/* The height at which a part is, as the defender stands. */
static uint32_t height_of_part(const ric_pack *pack, const ric_blow *blow, const ric_fighter *defender, ric_id part)
{
    ric_defender posed = ric_as_defender(pack, defender);
    ric_context context;
    if (ric_open_context(pack, &blow->attack, &posed, &context) != RIC_OK) {
        return RIC_HEIGHT_MID;
    }

    const ric_group_row *group = context.groups;

    for (uint32_t member = 0;
         member + 1 < context.exposure->members.count && ric_member_part(&context, member) != part;) {
        group += ++member == group->end;
    }

    return ric_group_height(&context, group);
}

static bool meets_cover(const ric_pack *pack, const ric_blow *blow, const ric_fighter *defender, const ric_dice *dice,
                        ric_id part)
{
    if (!RIC_HAS(COVER) || !ric_has_cover(blow)) {
        return false;
    }

    return ric_happens(dice,
                       part != 0 ? blow->hidden[height_of_part(pack, blow, defender, part)] : ric_mean_cover(blow));
}

static void choose_part(const ric_pack *pack, const ric_blow *blow, const ric_fighter *defender, const ric_dice *dice,
                        ric_result *result)
{
    ric_part_lots parts = {pack, &blow->attack, ric_as_defender(pack, defender), defender->part_count};
    ric_lots lots = {.form = RIC_LOTS_PARTS, .about = &parts};
    uint32_t lot = ric_choose(dice, &lots);

    if (lot == 0) {
        result->end = RIC_END_BLOCKED;
    } else if (lot > parts.part_count) {
        result->end = RIC_END_NO_TARGET;
    } else {
        result->part = (ric_id)lot;
    }
}

ric_error ric_place_blow(const ric_pack *pack, const ric_blow *blow, const ric_fighter *defender, const ric_dice *dice,
                         ric_result *result)
{
    ric_error error = check_blow(pack, blow, defender);

    if (error != RIC_OK) {
        return error;
    }

    memset(result, 0, offsetof(ric_result, layers));
    result->end = ric_happens(dice, blow->accuracy) ? RIC_END_HIT : RIC_END_MISSED;

    if (RIC_HAS(BODIES) && result->end == RIC_END_HIT && defender->body != 0) {
        choose_part(pack, blow, defender, dice, result);
    }

    if (result->end == RIC_END_HIT && meets_cover(pack, blow, defender, dice, result->part)) {
        result->end = RIC_END_BLOCKED;
        result->covered = true;
        result->part = 0;
    }

    if (result->end == RIC_END_HIT) {
        ric_surface surface = ric_surface_struck(pack, defender->body, result->part, blow->attack.angle);

        result->hooked = result->part != 0 && surface != RIC_SURFACE_BACK && ric_happens(dice, blow->hook);
        result->surface = (uint8_t)(result->hooked ? RIC_SURFACE_BACK : surface);
    }

    return RIC_OK;
}

ric_error ric_deal_blow(const ric_pack *pack, const ric_blow *blow, ric_fighter *defender, const ric_dice *dice,
                        ric_result *result)
{
    ric_error error = ric_place_blow(pack, blow, defender, dice, result);

    if (error == RIC_OK && result->end == RIC_END_HIT) {
        ric_land_blow(pack, blow, defender, dice, result);
    }

    return error;
}

ric_error ric_strike(const ric_pack *pack, const ric_blow *blow, ric_fighter *defender, ric_rng *rng,
                     ric_result *result)
{
    ric_dice dice = {rng, NULL};

    return ric_deal_blow(pack, blow, defender, &dice, result);
}

ric_error ric_exchange(const ric_pack *pack, const ric_fighter *attacker, ric_fighter *defender, ric_angle angle,
                       ric_rng *rng, ric_result *result)
{
    ric_blow blow;
    ric_error error = ric_plan_blow(pack, attacker, 0, angle, RIC_ANGLE_NONE, &blow);

    return error != RIC_OK ? error : ric_strike(pack, &blow, defender, rng, result);
}
