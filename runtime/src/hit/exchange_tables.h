/* The tables of an exchange: what techniques cost and need, weapons, armor and pairings. */
#ifndef RIC_EXCHANGE_TABLES_H
#define RIC_EXCHANGE_TABLES_H

#include "pack/rows.h"

/* One more flag of a part's traits: losing it does not cost the use of its limb, as with a toe. */
enum {
    RIC_TRAIT_MINOR = 1 << 7
};

/* What standing at one angle gains and risks. */
typedef struct ric_tradeoff_row {
    ric_factor organs;  /* multiplies the chance that a blow from there reaches an organ */
    ric_factor counter; /* multiplies the accuracy of blows at whoever stands there */
} ric_tradeoff_row;

/* The table has this one row. */
typedef struct ric_exchange_rules_row {
    ric_factor hook_chance;
    uint32_t guard_move_fatigue;
    ric_factor legless_pace;
    ric_tradeoff_row angles[RIC_ANGLE_COUNT - 1]; /* from RIC_ANGLE_FRONTAL */
} ric_exchange_rules_row;

enum {
    RIC_TOWARD_NONE,
    RIC_TOWARD_INSIDE,
    RIC_TOWARD_OUTSIDE,
    RIC_TOWARD_EITHER
};

/* A technique, as the fighter who performs it sees it. */
typedef struct ric_action_row {
    uint32_t attacks; /* 1 if it has an `attack` */
    ric_factor accuracy;
    ric_factor damage;
    uint32_t damage_type; /* 0 for the weapon's */
    uint32_t weapon;      /* 0 for the one in hand */
    uint32_t can_hook;

    uint32_t guard_band; /* the ric_height at the middle of its guard plus 1, or 0 with no guard */
    uint32_t has_footwork;
    uint32_t fatigue;
    uint32_t when_exhausted;
    ric_span needs;
    ric_span implied_stances; /* in `choices` */
    ric_span exit_stances;    /* likewise */

    uint32_t angle_toward; /* RIC_TOWARD_... */
    uint32_t angle_full;   /* 1 to go all the way to the flank */
} ric_action_row;

typedef struct ric_need_row {
    uint32_t tag;
    uint32_t count;
} ric_need_row;

/* For each grip, the chance that it stops an attacker from gaining an angle on that side. */
typedef struct ric_contest_row {
    ric_factor inside;
    ric_factor outside;
} ric_contest_row;

typedef struct ric_damage_type_row {
    uint32_t severs;
} ric_damage_type_row;

typedef struct ric_weapon_row {
    uint32_t damage_type;
    uint32_t min_damage;
    uint32_t max_damage;
    uint32_t reach;
    uint32_t grip; /* 0 for a natural weapon, which takes no hand */
    uint32_t hooked;
} ric_weapon_row;

typedef struct ric_armor_row {
    uint32_t layer;
    ric_span parts;    /* in `selectors` */
    uint32_t surfaces; /* 1 << ric_surface for each */
    ric_span protections;
    uint32_t held; /* 1 for a shield */
    uint32_t tags; /* RIC_ARMOR_TAG_BIT of each of its parts */
} ric_armor_row;

/* Most pieces can tell from these bits that a blow is nowhere near them. */
#define RIC_ARMOR_TAG_BIT(tag) (1u << ((tag) % 32u))

typedef struct ric_protection_row {
    uint32_t damage_type;
    uint32_t amount;
} ric_protection_row;

enum {
    RIC_FIT_FORBIDDEN,
    RIC_FIT_DISADVANTAGED,
    RIC_FIT_SYNERGISTIC
};

/* The three lists are in `choices`. An empty one matches anything. */
typedef struct ric_pairing_row {
    ric_span grips;
    ric_span techniques;
    ric_span footwork;
    uint32_t fit; /* RIC_FIT_... */
    ric_text reason;
    ric_factor accuracy;
    ric_factor damage;
    uint32_t fatigue;
    uint32_t recovery;
} ric_pairing_row;

#define RIC_EXCHANGE_TABLES(X)                          \
    X(exchange_rules, ric_exchange_rules_row, uint32_t) \
    X(actions, ric_action_row, uint32_t)                \
    X(needs, ric_need_row, uint32_t)                    \
    X(choices, uint32_t, uint32_t)                      \
    X(contests, ric_contest_row, uint32_t)              \
    X(damage_types, ric_damage_type_row, uint32_t)      \
    X(weapons, ric_weapon_row, uint32_t)                \
    X(armor, ric_armor_row, uint32_t)                   \
    X(protections, ric_protection_row, uint32_t)        \
    X(pairings, ric_pairing_row, uint32_t)

#endif
