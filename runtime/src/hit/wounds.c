/* Wounds, and what a fighter can still do with them.

   A part at its capacity is disabled, or severed if the blow cuts and the part is severable. A severed part takes its
   descendants with it; a disabled part of a limb takes their use. From that follow:

   - A side cannot hold anything once none of its hands works. A body that never had hands is not asked.
   - A leg is lame once any part of it is lost, unless the part is `minor`. Pace falls evenly with each lame leg.
   - A fighter goes down on losing a vital part, the last copy of a `vital: last` one, or all its health. */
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

static uint16_t *edit_wounds(ric_fighter *fighter)
{
    return (uint16_t *)(edit_unusable(fighter) + ric_set_words(fighter));
}

static bool fighter_has_part(const ric_fighter *fighter, ric_id part)
{
    return part != 0 && part <= fighter->part_count;
}

static uint32_t limb_of_parent(const ric_pack *pack, const ric_body_row *body, uint32_t part)
{
    uint32_t parent = ric_part_row_of(pack, body, part)->parent;

    return parent != 0 ? ric_traits_of(pack, body, parent)->flags & RIC_TRAIT_LIMB : RIC_LIMB_NONE;
}

static bool is_at_capacity(const ric_traits_row *traits, uint32_t wound)
{
    return traits->capacity != 0 && wound >= traits->capacity;
}

bool ric_has_usable(const ric_pack *pack, const ric_fighter *fighter, uint32_t tag, uint32_t count)
{
    const ric_body_row *body = ric_body_of(pack, fighter);

    for (uint32_t part = 1; count > 0 && part <= fighter->part_count; part++) {
        if (ric_part_row_of(pack, body, part)->tag == tag && !ric_in_set(ric_unusable_parts(fighter), part)) {
            count--;
        }
    }

    return count == 0;
}

/* Parents come before their children, so one pass carries a loss all the way down a limb. */
static void assess_parts(const ric_pack *pack, ric_fighter *fighter)
{
    const ric_body_row *body = ric_body_of(pack, fighter);
    uint32_t *unusable = edit_unusable(fighter);

    memset(unusable, 0, ric_set_words(fighter) * sizeof *unusable);
    fighter->maimed = false;

    for (uint32_t part = 1; part <= fighter->part_count; part++) {
        bool missing = ric_in_set(ric_missing_parts(fighter), part);
        bool limp = ric_in_set(unusable, ric_part_row_of(pack, body, part)->parent) &&
                    limb_of_parent(pack, body, part) != RIC_LIMB_NONE;

        if (missing || limp || is_at_capacity(ric_traits_of(pack, body, part), ric_wounds(fighter)[part])) {
            unusable[part / 32] |= 1u << (part % 32);
        }

        fighter->maimed |= missing;
    }
}

/* A hand or a leg starts at a part whose parent is some other limb, or none. */
static void assess_limbs(const ric_pack *pack, ric_fighter *fighter)
{
    const ric_body_row *body = ric_body_of(pack, fighter);
    uint32_t sides_with_hands = 0;
    uint32_t sides_that_hold = 0;
    uint32_t legs = 0;
    uint32_t lame_legs = 0;
    uint32_t last_lame_leg = 0;

    for (uint32_t part = 1; part <= fighter->part_count; part++) {
        uint32_t flags = ric_traits_of(pack, body, part)->flags;
        uint32_t limb = flags & RIC_TRAIT_LIMB;
        bool starts_limb = limb != limb_of_parent(pack, body, part);
        bool lost = ric_in_set(ric_unusable_parts(fighter), part);

        if (limb == RIC_LIMB_HAND && starts_limb) {
            uint32_t side = 1u << ric_part_row_of(pack, body, part)->side;

            sides_with_hands |= side;
            sides_that_hold |= lost ? 0 : side;
        } else if (limb == RIC_LIMB_LEG) {
            legs += starts_limb;

            if (lost && (flags & RIC_TRAIT_MINOR) == 0 && last_lame_leg != legs) {
                last_lame_leg = legs;
                lame_legs++;
            }
        }
    }

    ric_factor at_stake = RIC_ONE - RIC_ROWS(pack, exchange_rules)->legless_pace;

    fighter->lost_holds = (uint8_t)(sides_with_hands & ~sides_that_hold);
    fighter->pace = legs != 0 ? RIC_ONE - at_stake * lame_legs / legs : RIC_ONE;
}

static bool has_lost_vital(const ric_pack *pack, const ric_fighter *fighter)
{
    const ric_body_row *body = ric_body_of(pack, fighter);
    uint32_t tag_with_spare = 0;

    for (uint32_t part = 1; part <= fighter->part_count; part++) {
        uint32_t flags = ric_traits_of(pack, body, part)->flags;
        uint32_t tag = ric_part_row_of(pack, body, part)->tag;

        if ((flags & RIC_TRAIT_VITAL) == 0 || !ric_in_set(ric_unusable_parts(fighter), part) || tag == tag_with_spare) {
            continue;
        }

        if ((flags & RIC_TRAIT_LAST_COPY) == 0 || !ric_has_usable(pack, fighter, tag, 1)) {
            return true;
        }

        tag_with_spare = tag;
    }

    return false;
}

static void assess_standing(ric_fighter *fighter)
{
    fighter->down = fighter->lost_vital || (fighter->max_health > 0 && fighter->health <= 0);

    if (fighter->down) {
        ric_interrupt_technique(fighter);
    }
}

static void assess_fighter(const ric_pack *pack, ric_fighter *fighter)
{
    assess_parts(pack, fighter);
    assess_limbs(pack, fighter);
    fighter->lost_vital = has_lost_vital(pack, fighter);
    assess_standing(fighter);
}

void ric_set_health(ric_fighter *fighter, int32_t health)
{
    int32_t capped = health < fighter->max_health ? health : fighter->max_health;

    fighter->health = capped > 0 ? capped : 0;
    assess_standing(fighter);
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
    assess_fighter(pack, fighter);
    return RIC_OK;
}

ric_error ric_sever(const ric_pack *pack, ric_fighter *fighter, ric_id part)
{
    if (!can_edit_part(pack, fighter, part)) {
        return RIC_ERROR_BAD_ID;
    }

    (void)ric_part_set_add(pack, fighter->body, part, edit_missing(fighter));
    assess_fighter(pack, fighter);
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

    assess_fighter(pack, fighter);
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

    assess_fighter(pack, fighter);
    return RIC_HARM_DISABLED;
}
