/* A game can change a fighter's equipment at any time without the world's knowing, so nothing is tracked: what the unit
   has is compared with what it should have. A weapon that it cannot hold grants nothing. */
#include "world/grant.h"

#include "hit/fighter_state.h"
#include "world/status.h"
#include "world/unit.h"

/* Piece 0 is the weapon, and the rest are the armor. The game may have written any id into the fighter. */
static ric_span grants_of_piece(const ric_pack *pack, const ric_fighter *fighter, uint32_t piece)
{
    uint32_t id = piece == 0 ? ric_weapon_held(pack, fighter) : fighter->armor[piece - 1].armor;
    uint32_t rows = piece == 0 ? RIC_LENGTH(pack, weapon_grants) : RIC_LENGTH(pack, armor_grants);
    const ric_grant_row *table = piece == 0 ? RIC_ROWS(pack, weapon_grants) : RIC_ROWS(pack, armor_grants);

    return table[id < rows ? id : 0].statuses;
}

static bool is_granted(const ric_world *world, const ric_fighter *fighter, ric_id status)
{
    for (uint32_t piece = 0; piece <= fighter->armor_count; piece++) {
        if (ric_list_has(world, grants_of_piece(world->pack, fighter, piece), status)) {
            return true;
        }
    }

    return false;
}

static void withdraw_grants(ric_world *world, ric_unit unit)
{
    ric_held_status *held = ric_statuses_of(world, unit);
    bool has_lost_any = false;

    for (uint32_t i = 0; i < world->units[unit].status_count; i++) {
        if (held[i].granted && !is_granted(world, ric_fighter_of(world, unit), held[i].status)) {
            held[i].granted = false;
            has_lost_any = true;
        }
    }

    if (has_lost_any) {
        ric_end_statuses(world, unit, 0, 0);
    }
}

static void grant_status(ric_world *world, ric_unit unit, ric_id status, bool announces)
{
    const ric_held_status *before = ric_find_status(world, unit, status);
    if (before != NULL && before->granted) {
        return;
    }

    ric_held_status held = {.status = status, .first_beat = RIC_USES(world, CUE_TICK) ? world->beat : 0};
    held = before != NULL ? *before : held;
    held.granted = true;

    if (ric_put_status(world, unit, &held) != NULL && announces) {
        ric_announce_status(world, unit, &held);
        ric_interrupt_if_helpless(world, unit);
    }
}

void ric_match_grants(ric_world *world, ric_unit unit, bool announces)
{
    const ric_fighter *fighter = ric_fighter_of(world, unit);

    withdraw_grants(world, unit);

    for (uint32_t piece = 0; piece <= fighter->armor_count; piece++) {
        ric_span statuses = grants_of_piece(world->pack, fighter, piece);

        for (uint32_t i = 0; i < statuses.count; i++) {
            grant_status(world, unit, (ric_id)ric_list_of(world, statuses)[i], announces);
        }
    }
}
