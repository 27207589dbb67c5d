/* Wounds, and what a fighter can still do with them.

   A part at its capacity is disabled, or severed if the blow cuts and the part is severable. A severed part takes its
   descendants with it; a disabled part of a limb takes their use. From that follow:

   - A side cannot hold anything once none of its hands works. A body that never had hands is not asked.
   - A leg is lame once any part of it is lost, unless the part is `minor`. Pace falls evenly with each lame leg.
   - A fighter goes down on losing a vital part, the last copy of a `vital: last` one, or all its health. */
#include "hit/factor.h"
#include "hit/fighter_state.h"
#include "pack/mem.h"

static uint32_t *edit_missing(ric_fighter *fighter)
{
    return (uint32_t *)(fighter + 1);
}

static uint32_t *edit_unusable(ric_fighter *fighter)
{
    return edit_missing(fighter) + ric_set_words(fighter);
}

static uint32_t *edit_lame(ric_fighter *fighter)
{
    return edit_unusable(fighter) + ric_set_words(fighter);
}

static uint16_t *edit_wounds(ric_fighter *fighter)
{
    return (uint16_t *)(edit_lame(fighter) + ric_set_words(fighter));
}

/* Returns whether the part is new to the set. */
static bool join_set(uint32_t *set, uint32_t part)
{
    uint32_t before = set[part / 32];

    set[part / 32] |= 1u << (part % 32);
    return set[part / 32] != before;
}

static bool fighter_has_part(const ric_fighter *fighter, ric_id part)
{
    return part != 0 && part <= fighter->part_count;
}

static uint32_t limb_of_part(const ric_pack *pack, const ric_body_row *body, uint32_t part)
{
    return part != 0 ? ric_traits_of(pack, body, part)->flags & RIC_TRAIT_LIMB : RIC_LIMB_NONE;
}

/* The limb that starts at this part, if its parent is in some other limb or none. */
static uint32_t limb_started_by(const ric_pack *pack, const ric_body_row *body, uint32_t part)
{
    uint32_t limb = limb_of_part(pack, body, part);

    return limb != limb_of_part(pack, body, ric_part_row_of(pack, body, part)->parent) ? limb : RIC_LIMB_NONE;
}

static bool is_at_capacity(const ric_traits_row *traits, uint32_t wound)
{
    return ric_capacity_of(traits) != 0 && wound >= ric_capacity_of(traits);
}

bool ric_has_usable(const ric_pack *pack, const ric_fighter *fighter, uint32_t tag, uint32_t count)
{
    const ric_body_row *body = ric_body_of(pack, fighter);

    for (uint32_t part = 1; RIC_HAS(BODIES) && count > 0 && part <= fighter->part_count; part++) {
        if (ric_part_row_of(pack, body, part)->tag == tag && !ric_in_set(ric_unusable_parts(fighter), part)) {
            count--;
        }
    }

    return count == 0;
}

/* Marks the way up to the top of the leg. A way that is already marked means that this leg has been counted. */
static void lame_leg(const ric_pack *pack, ric_fighter *fighter, uint32_t part)
{
    const ric_body_row *body = ric_body_of(pack, fighter);

    for (; limb_of_part(pack, body, part) == RIC_LIMB_LEG; part = ric_part_row_of(pack, body, part)->parent) {
        if (!join_set(edit_lame(fighter), part)) {
            return;
        }
    }

    ric_factor at_stake = RIC_ONE - RIC_ROWS(pack, exchange_rules)->legless_pace;

    fighter->lame_legs++;
    fighter->pace = RIC_ONE - at_stake * fighter->lame_legs / fighter->legs;
}

/* What follows from one part going out of use. */
static void count_loss(const ric_pack *pack, ric_fighter *fighter, uint32_t part)
{
    const ric_body_row *body = ric_body_of(pack, fighter);
    const ric_part_row *row = ric_part_row_of(pack, body, part);
    uint32_t flags = ric_traits_of(pack, body, part)->flags;

    if ((flags & (RIC_TRAIT_LIMB | RIC_TRAIT_MINOR)) == RIC_LIMB_LEG) {
        lame_leg(pack, fighter, part);
    }

    if ((flags & RIC_TRAIT_LIMB) == RIC_LIMB_HAND && limb_of_part(pack, body, row->parent) != RIC_LIMB_HAND &&
        --fighter->hands[row->side == RIC_SIDE_RIGHT] == 0) {
        fighter->lost_holds |= (uint8_t)(1u << row->side);
    }

    if ((flags & RIC_TRAIT_VITAL) != 0 &&
        ((flags & RIC_TRAIT_LAST_COPY) == 0 || !ric_has_usable(pack, fighter, row->tag, 1))) {
        fighter->lost_vital = true;
    }
}

/* A guard or footwork that needs a part goes with it. */
static void drop_lost_poses(const ric_pack *pack, ric_fighter *fighter)
{
    const ric_action_row *actions = RIC_ROWS(pack, actions);
    ric_id techniques = pack->counts[RIC_KIND_TECHNIQUE];

    if (!fighter->performing && fighter->technique <= techniques &&
        ric_check_able(pack, fighter, &actions[fighter->technique], false) == RIC_ERROR_NEEDS_PART) {
        fighter->technique = 0;
    }

    if (fighter->footwork <= techniques &&
        ric_check_able(pack, fighter, &actions[fighter->footwork], false) == RIC_ERROR_NEEDS_PART) {
        fighter->footwork = 0;
    }
}

/* Puts a part out of use, and its descendants too if it is missing or in a limb. */
static void lose_part(const ric_pack *pack, ric_fighter *fighter, uint32_t part)
{
    const ric_body_row *body = ric_body_of(pack, fighter);
    bool missing = ric_in_set(ric_missing_parts(fighter), part);
    bool spreads = missing || limb_of_part(pack, body, part) != RIC_LIMB_NONE;
    uint32_t last = spreads ? ric_part_row_of(pack, body, part)->last : part;

    fighter->maimed |= missing;

    for (; part <= last; part++) {
        if (join_set(edit_unusable(fighter), part)) {
            count_loss(pack, fighter, part);
        }
    }

    drop_lost_poses(pack, fighter);
}

static void assess_standing(ric_fighter *fighter)
{
    fighter->down = fighter->lost_vital || (fighter->max_health > 0 && fighter->health <= 0);

    if (fighter->down) {
        ric_interrupt_technique(fighter);
    }
}

/* Counts the limbs as if nothing had been lost. */
static void forget_losses(const ric_pack *pack, ric_fighter *fighter)
{
    const ric_body_row *body = ric_body_of(pack, fighter);

    memset(edit_unusable(fighter), 0, 2 * ric_set_words(fighter) * sizeof(uint32_t));
    memset(fighter->hands, 0, sizeof fighter->hands);
    fighter->legs = 0;
    fighter->lame_legs = 0;
    fighter->lost_holds = 0;
    fighter->lost_vital = false;
    fighter->maimed = false;
    fighter->pace = RIC_ONE;

    for (uint32_t part = 1; RIC_HAS(BODIES) && part <= fighter->part_count; part++) {
        uint32_t limb = limb_started_by(pack, body, part);

        if (limb == RIC_LIMB_HAND) {
            fighter->hands[ric_part_row_of(pack, body, part)->side == RIC_SIDE_RIGHT]++;
        } else if (limb == RIC_LIMB_LEG) {
            fighter->legs++;
        }
    }
}

void ric_assess_fighter(const ric_pack *pack, ric_fighter *fighter)
{
    const ric_body_row *body = ric_body_of(pack, fighter);

    forget_losses(pack, fighter);

    for (uint32_t part = 1; RIC_HAS(BODIES) && part <= fighter->part_count; part++) {
        if (ric_in_set(ric_missing_parts(fighter), part) ||
            is_at_capacity(ric_traits_of(pack, body, part), ric_wounds(fighter)[part])) {
            lose_part(pack, fighter, part);
        }
    }

    assess_standing(fighter);
}

void ric_set_health(ric_fighter *fighter, int32_t health)
{
    int32_t capped = health < fighter->max_health ? health : fighter->max_health;

    fighter->health = capped > 0 ? capped : 0;
    assess_standing(fighter);
}

void ric_keep_share_of_health(ric_fighter *fighter, int32_t health, int32_t max_health)
{
    int64_t share = max_health > 0 ? ric_multiply_divide(fighter->max_health, health, max_health) : fighter->max_health;

    ric_set_health(fighter, share == 0 && health > 0 ? 1 : (int32_t)share);
}

ric_part_state ric_state_of_part(const ric_fighter *fighter, ric_id part)
{
    if (!fighter_has_part(fighter, part) || ric_in_set(ric_missing_parts(fighter), part)) {
        return RIC_PART_MISSING;
    }

    return ric_in_set(ric_unusable_parts(fighter), part) ? RIC_PART_DISABLED : RIC_PART_SOUND;
}

uint32_t ric_wound_of_part(const ric_fighter *fighter, ric_id part)
{
    return fighter_has_part(fighter, part) ? ric_wounds(fighter)[part] : 0;
}

static bool can_edit_part(const ric_pack *pack, const ric_fighter *fighter, ric_id part)
{
    return ric_fighter_is_known(pack, fighter) && fighter_has_part(fighter, part);
}

static void store_wound(ric_fighter *fighter, uint32_t part, uint32_t wound)
{
    edit_wounds(fighter)[part] = (uint16_t)(wound < UINT16_MAX ? wound : UINT16_MAX);
}

ric_error ric_set_wound(const ric_pack *pack, ric_fighter *fighter, ric_id part, uint32_t wound)
{
    if (!can_edit_part(pack, fighter, part)) {
        return RIC_ERROR_BAD_ID;
    }

    store_wound(fighter, part, wound);
    ric_assess_fighter(pack, fighter);
    return RIC_OK;
}

ric_error ric_sever(const ric_pack *pack, ric_fighter *fighter, ric_id part)
{
    if (!can_edit_part(pack, fighter, part)) {
        return RIC_ERROR_BAD_ID;
    }

    (void)ric_part_set_add(pack, fighter->body, part, edit_missing(fighter));
    lose_part(pack, fighter, part);
    assess_standing(fighter);
    return RIC_OK;
}

ric_error ric_regrow(const ric_pack *pack, ric_fighter *fighter, ric_id part)
{
    if (!can_edit_part(pack, fighter, part)) {
        return RIC_ERROR_BAD_ID;
    }

    const ric_part_row *row = ric_part_row_of(pack, ric_body_of(pack, fighter), part);
    uint32_t *missing = edit_missing(fighter);

    if (ric_in_set(missing, row->parent)) {
        return RIC_ERROR_BAD_ARGUMENT;
    }

    for (uint32_t grown = part; grown <= row->last; grown++) {
        if (ric_in_set(missing, grown)) {
            missing[grown / 32] &= ~(1u << (grown % 32));
            store_wound(fighter, grown, 0);
        }
    }

    ric_assess_fighter(pack, fighter);
    return RIC_OK;
}

ric_harm ric_wound(const ric_pack *pack, ric_fighter *fighter, uint32_t part, uint32_t damage, bool cuts)
{
    const ric_traits_row *traits = ric_traits_of(pack, ric_body_of(pack, fighter), part);
    uint32_t before = ric_wounds(fighter)[part];

    store_wound(fighter, part, before + damage);

    if (!is_at_capacity(traits, before + damage)) {
        return RIC_HARM_WOUNDED;
    }

    if (cuts && (traits->flags & RIC_TRAIT_SEVERABLE) != 0) {
        (void)ric_sever(pack, fighter, (ric_id)part);
        return RIC_HARM_SEVERED;
    }

    if (is_at_capacity(traits, before)) {
        return RIC_HARM_WOUNDED;
    }

    lose_part(pack, fighter, part);
    assess_standing(fighter);
    return RIC_HARM_DISABLED;
}
