/* What follows a ric_fighter in memory, and what the files of the exchange share.

       ric_fighter | missing parts | unusable parts | parts of legs at or above a loss | a 16-bit wound for each part

   The three in the middle are sets. The last two of them, and the counts in the head, follow from the rest. They are
   kept so that a blow costs no more than the parts that it takes. */
#ifndef RIC_HIT_FIGHTER_STATE_H
#define RIC_HIT_FIGHTER_STATE_H

#include "hit/dice.h"
#include "pack/features.h"
#include "ricasso/fighter.h"

static inline size_t ric_set_words(const ric_fighter *fighter)
{
    return RIC_PART_SET_WORDS((size_t)fighter->part_count);
}

static inline const uint32_t *ric_missing_parts(const ric_fighter *fighter)
{
    return (const uint32_t *)(fighter + 1);
}

static inline const uint32_t *ric_unusable_parts(const ric_fighter *fighter)
{
    return ric_missing_parts(fighter) + ric_set_words(fighter);
}

static inline const uint16_t *ric_wounds(const ric_fighter *fighter)
{
    return (const uint16_t *)(ric_missing_parts(fighter) + 3 * ric_set_words(fighter));
}

static inline const ric_body_row *ric_body_of(const ric_pack *pack, const ric_fighter *fighter)
{
    return &RIC_ROWS(pack, bodies)[fighter->body];
}

/* Whether the ids that index tables are this pack's. A fighter made for another pack fails here, not out of bounds. */
static inline bool ric_fighter_is_known(const ric_pack *pack, const ric_fighter *fighter)
{
    const uint16_t *counts = pack->counts;

    return fighter->body <= counts[RIC_KIND_BODY] && fighter->part_count == ric_body_of(pack, fighter)->parts.count &&
           fighter->weapon <= counts[RIC_KIND_WEAPON] && fighter->grip <= counts[RIC_KIND_GRIP] &&
           fighter->technique <= counts[RIC_KIND_TECHNIQUE];
}

/* The bit of `lost_holds` for RIC_MAIN_SIDE or RIC_OFF_SIDE. */
static inline uint32_t ric_hold_bit(const ric_fighter *fighter, uint32_t side)
{
    return 1u << ((side == RIC_OFF_SIDE) != fighter->left_handed ? RIC_SIDE_LEFT : RIC_SIDE_RIGHT);
}

/* The weapon that a technique strikes with. */
static inline const ric_weapon_row *ric_weapon_for(const ric_pack *pack, const ric_action_row *action, ric_id in_hand)
{
    return &RIC_ROWS(pack, weapons)[action->weapon != 0 ? action->weapon : in_hand];
}

bool ric_can_hold(const ric_pack *pack, const ric_fighter *fighter, uint32_t grip);

/* The fighter's grip, or 0 if it cannot hold it. */
ric_id ric_grip_held(const ric_pack *pack, const ric_fighter *fighter);

/* And its weapon. */
static inline ric_id ric_weapon_held(const ric_pack *pack, const ric_fighter *fighter)
{
    return fighter->lost_holds == 0 || ric_can_hold(pack, fighter, fighter->grip) ? fighter->weapon : 0;
}

/* Whether at least `count` copies of a tag are in working order. */
bool ric_has_usable(const ric_pack *pack, const ric_fighter *fighter, uint32_t tag, uint32_t count);

/* Whether the fighter is up, has the parts that an action needs and, if it `strikes`, can hold its weapon. */
ric_error ric_check_able(const ric_pack *pack, const ric_fighter *fighter, const ric_action_row *action, bool strikes);

/* Gives the fighter as much of its own health as `health` is of `max_health`, and at least 1 if that is. */
void ric_keep_share_of_health(ric_fighter *fighter, int32_t health, int32_t max_health);

/* Works out afresh all that follows from the wounds and the missing parts. */
void ric_assess_fighter(const ric_pack *pack, ric_fighter *fighter);

/* Adds to a part's wound, and disables or severs the part if that brings it to its capacity. */
ric_harm ric_wound(const ric_pack *pack, ric_fighter *fighter, uint32_t part, uint32_t damage, bool cuts);

/* Takes a result's part, surface and force through the armor. It fills in the layers, and returns what is left. */
uint32_t ric_pierce_armor(const ric_pack *pack, const ric_fighter *wearer, ric_id damage_type, uint32_t piercing,
                          ric_result *result);

/* A blow's bonus is held to a billion points, so that its force fits 31 bits. */
static inline int64_t ric_bonus_of(const ric_blow *blow)
{
    const int64_t most = INT64_C(1000000000) * RIC_ONE;

    if (blow->bonus < -most) {
        return -most;
    }

    return blow->bonus < most ? blow->bonus : most;
}

/* All the armor on one surface of a part. */
typedef struct ric_obstacle {
    uint32_t protection;
    bool covered; /* even if by a piece that stops nothing */
} ric_obstacle;

ric_obstacle ric_obstacle_at(const ric_pack *pack, const ric_fighter *wearer, ric_id part, ric_surface surface,
                             ric_id damage_type, uint32_t piercing);

/* The RIC_ARMOR_TAG_BIT of each part that any of its armor is on. */
uint32_t ric_tags_worn(const ric_pack *pack, const ric_fighter *wearer);

/* The blow of a technique with a weapon, whoever strikes it. The ids have been checked. */
void ric_describe_blow(const ric_pack *pack, ric_attack attack, ric_id in_hand, ric_blow *blow);

/* ric_strike and ric_change_angle, with dice that may have a guide. */
ric_error ric_deal_blow(const ric_pack *pack, const ric_blow *blow, ric_fighter *defender, const ric_dice *dice,
                        ric_result *result);
ric_angle ric_contest_angle(const ric_pack *pack, const ric_fighter *defender, ric_id technique, ric_angle angle,
                            const ric_dice *dice);

/* The two halves of ric_deal_blow. The first settles whether it hits, and the part and the surface; between them, its
   damage can be changed to suit those. */
ric_error ric_place_blow(const ric_pack *pack, const ric_blow *blow, const ric_fighter *defender, const ric_dice *dice,
                         ric_result *result);
void ric_land_blow(const ric_pack *pack, const ric_blow *blow, ric_fighter *defender, const ric_dice *dice,
                   ric_result *result);

/* The end of that: a result's damage goes to its part, to an organ within, and to health. */
void ric_take_damage(const ric_pack *pack, const ric_blow *blow, ric_fighter *defender, const ric_dice *dice,
                     ric_result *result);

/* Spends the durability of the layers of a result, and takes off those that break. */
void ric_wear_down_armor(const ric_pack *pack, ric_fighter *wearer, ric_result *result);

static inline bool ric_has_cover(const ric_blow *blow)
{
    return (blow->hidden[RIC_HEIGHT_LOW] | blow->hidden[RIC_HEIGHT_MID] | blow->hidden[RIC_HEIGHT_HIGH]) != 0;
}

/* A defender with no body fills the three heights evenly. */
static inline ric_factor ric_mean_cover(const ric_blow *blow)
{
    return (blow->hidden[RIC_HEIGHT_LOW] + blow->hidden[RIC_HEIGHT_MID] + blow->hidden[RIC_HEIGHT_HIGH]) /
           RIC_HEIGHT_COUNT;
}

/* Changes a blow's damage to suit where a result has placed it. */
typedef struct ric_reviser ric_reviser;
struct ric_reviser {
    void (*revise)(const ric_reviser *reviser, const ric_result *placed, ric_blow *blow);
};

/* ric_preview_blow, for a blow that is revised at each place where it can land. `reviser` may be null. With
   `only_damage`, `gap`, `wounds` and `disables` are left at 0. */
ric_error ric_preview_revised_blow(const ric_pack *pack, const ric_blow *blow, const ric_fighter *defender,
                                   const ric_reviser *reviser, bool only_damage, ric_preview *preview);

/* What a strike and a preview both refuse. */
ric_error ric_check_blow(const ric_pack *pack, const ric_blow *blow, const ric_fighter *defender);

#endif
