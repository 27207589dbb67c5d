/* Makes a fighter, and keeps what it wields and wears.

   A weapon's grip takes the main hand, or both. A fighter who cannot use those hands keeps the weapon, so that healing
   restores it, but neither attacks with it nor stands in its grip. */
#include "hit/fighter_state.h"
#include "pack/alignment.h"
#include "pack/mem.h"

size_t ric_fighter_size(const ric_pack *pack)
{
    uint32_t most = 0;

    for (uint32_t body = 1; RIC_HAS(BODIES) && body <= pack->counts[RIC_KIND_BODY]; body++) {
        uint32_t parts = RIC_ROWS(pack, bodies)[body].parts.count;

        most = parts > most ? parts : most;
    }

    return RIC_FIGHTER_SIZE(most);
}

ric_error ric_fighter_init(const ric_pack *pack, ric_fighter *fighter, size_t size, ric_id body)
{
    if (body > pack->counts[RIC_KIND_BODY]) {
        return RIC_ERROR_BAD_ID;
    }

    if (ric_lacks_features(pack)) {
        return RIC_ERROR_MISSING_FEATURE;
    }

    const ric_body_row *row = &RIC_ROWS(pack, bodies)[body];

    if (fighter == NULL || size < RIC_FIGHTER_SIZE(row->parts.count)) {
        return RIC_ERROR_NO_ROOM;
    }

    if (!RIC_IS_ALIGNED(fighter, uint32_t)) {
        return RIC_ERROR_MISALIGNED;
    }

    memset(fighter, 0, size);
    fighter->body = body;
    fighter->part_count = (uint16_t)row->parts.count;
    fighter->stance = (ric_id)row->default_stance;
    fighter->paired_accuracy = RIC_ONE;
    fighter->paired_damage = RIC_ONE;
    ric_assess_fighter(pack, fighter);
    return RIC_OK;
}

ric_error ric_wield(const ric_pack *pack, ric_fighter *fighter, ric_id weapon)
{
    if (weapon > pack->counts[RIC_KIND_WEAPON]) {
        return RIC_ERROR_BAD_ID;
    }

    fighter->weapon = weapon;
    fighter->grip = (ric_id)RIC_ROWS(pack, weapons)[weapon].grip;
    return RIC_OK;
}

/* Where a piece is in the fighter's list, or the end of the list. */
static uint32_t find_worn(const ric_fighter *fighter, ric_id armor)
{
    uint32_t at = 0;

    while (at < fighter->armor_count && fighter->armor[at].armor != armor) {
        at++;
    }

    return at;
}

bool ric_wears(const ric_fighter *fighter, ric_id armor)
{
    return find_worn(fighter, armor) < fighter->armor_count;
}

ric_error ric_wear(const ric_pack *pack, ric_fighter *fighter, ric_id armor, int16_t bonus)
{
    const ric_armor_row *pieces = RIC_ROWS(pack, armor);
    uint32_t at = find_worn(fighter, armor);

    if (armor == 0 || armor > pack->counts[RIC_KIND_ARMOR]) {
        return RIC_ERROR_BAD_ID;
    }

    if (at == RIC_MAX_ARMOR) {
        return RIC_ERROR_NO_ROOM;
    }

    if (at == fighter->armor_count) {
        for (; at > 0 && pieces[fighter->armor[at - 1].armor].layer <= pieces[armor].layer; at--) {
            fighter->armor[at] = fighter->armor[at - 1];
        }

        fighter->armor[at] = (ric_worn){.armor = armor};
        fighter->armor_count++;
    }

    fighter->armor[at].bonus = bonus;
    return RIC_OK;
}

void ric_take_off(ric_fighter *fighter, ric_id armor)
{
    uint32_t at = find_worn(fighter, armor);

    if (at == fighter->armor_count) {
        return;
    }

    fighter->armor_count--;
    memmove(&fighter->armor[at], &fighter->armor[at + 1], (fighter->armor_count - at) * sizeof(ric_worn));
    fighter->armor[fighter->armor_count] = (ric_worn){0};
}

bool ric_can_hold(const ric_pack *pack, const ric_fighter *fighter, uint32_t grip)
{
    if (!RIC_HAS(BODIES) || grip == 0 || fighter->lost_holds == 0) {
        return true;
    }

    /* The game may write any grip into a fighter, and the world asks this before it checks the fighter's ids. */
    return grip <= pack->counts[RIC_KIND_GRIP] && !RIC_ROWS(pack, grips)[grip].two_handed &&
           (fighter->lost_holds & ric_hold_bit(fighter, RIC_MAIN_SIDE)) == 0;
}

ric_id ric_grip_held(const ric_pack *pack, const ric_fighter *fighter)
{
    return fighter->grip <= pack->counts[RIC_KIND_GRIP] && ric_can_hold(pack, fighter, fighter->grip) ? fighter->grip
                                                                                                      : 0;
}

uint32_t ric_reach(const ric_pack *pack, const ric_fighter *fighter, ric_id technique)
{
    if (technique > pack->counts[RIC_KIND_TECHNIQUE] || fighter->weapon > pack->counts[RIC_KIND_WEAPON]) {
        return 0;
    }

    return ric_weapon_for(pack, &RIC_ROWS(pack, actions)[technique], ric_weapon_held(pack, fighter))->reach;
}

ric_defender ric_as_defender(const ric_pack *pack, const ric_fighter *fighter)
{
    ric_defender defender = {
        .stance = fighter->stance,
        .body = fighter->body,
        .technique = fighter->technique,
        .footwork = fighter->footwork,
        .grip = fighter->lost_holds == 0 ? fighter->grip : ric_grip_held(pack, fighter),
        .left_handed = fighter->left_handed,
        .missing = fighter->maimed ? ric_missing_parts(fighter) : NULL,
    };

    return defender;
}
