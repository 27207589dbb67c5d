/* The tables of an exchange: what techniques cost and need, weapons, armor and pairings. */
#ifndef RIC_PACK_EXCHANGE_TABLES_H
#define RIC_PACK_EXCHANGE_TABLES_H

#include "pack/rows.h"
#include "ricasso/hit.h"

/* One more flag of a part's traits: losing it does not cost the use of its limb, as with a toe. */
enum {
    RIC_TRAIT_MINOR = 1 << 7
};

/* What standing at one angle gains and risks. */
#define ric_tradeoff_row_columns(X)                                                                    \
    X(ric_factor, organs, NUMBER)  /* multiplies the chance that a blow from there reaches an organ */ \
    X(ric_factor, counter, NUMBER) /* multiplies the accuracy of blows at whoever stands there */
RIC_ROW(ric_tradeoff_row);

/* The table has this one row. */
#define ric_exchange_rules_row_columns(X)   \
    X(ric_factor, hook_chance, NUMBER)      \
    X(uint32_t, guard_move_fatigue, NUMBER) \
    X(ric_factor, legless_pace, NUMBER)     \
    X(ric_tradeoff_row, angles[RIC_ANGLE_COUNT - 1], NESTED) /* from RIC_ANGLE_FRONTAL */
RIC_ROW(ric_exchange_rules_row);

enum {
    RIC_TOWARD_NONE,
    RIC_TOWARD_INSIDE,
    RIC_TOWARD_OUTSIDE,
    RIC_TOWARD_EITHER
};

/* A technique, as the fighter who performs it sees it. */
#define ric_action_row_columns(X)                                               \
    X(uint32_t, attacks, FLAG) /* 1 if it has an `attack` */                    \
    X(ric_factor, accuracy, NUMBER)                                             \
    X(ric_factor, damage, NUMBER)                                               \
    X(uint32_t, damage_type, ID(DAMAGE_TYPE)) /* 0 for the weapon's */          \
    X(uint32_t, weapon, ID(WEAPON))           /* 0 for the one in hand */       \
    X(uint32_t, can_hook, FLAG)                                                 \
                                                                                \
    /* The ric_height at the middle of its guard plus 1, or 0 with no guard. */ \
    X(uint32_t, guard_band, BELOW(RIC_HEIGHT_COUNT + 1))                        \
    X(uint32_t, has_footwork, FLAG)                                             \
    X(uint32_t, fatigue, NUMBER)                                                \
    X(uint32_t, when_exhausted, FLAG)                                           \
    X(ric_span, needs, ROWS(needs))                                             \
    X(ric_span, implied_stances, IDS(STANCE))                                   \
    X(ric_span, exit_stances, IDS(STANCE))                                      \
                                                                                \
    X(uint32_t, angle_toward, BELOW(RIC_TOWARD_EITHER + 1))                     \
    X(uint32_t, angle_full, FLAG) /* 1 to go all the way to the flank */
RIC_ROW(ric_action_row);

#define ric_need_row_columns(X)    \
    X(uint32_t, tag, ID(PART_TAG)) \
    X(uint32_t, count, NUMBER)
RIC_ROW(ric_need_row);

/* For each grip, the chance that it stops an attacker from gaining an angle on that side. */
#define ric_contest_row_columns(X) \
    X(ric_factor, inside, NUMBER)  \
    X(ric_factor, outside, NUMBER)
RIC_ROW(ric_contest_row);

#define ric_damage_type_row_columns(X) X(uint32_t, severs, FLAG)
RIC_ROW(ric_damage_type_row);

#define ric_weapon_row_columns(X)                                                 \
    X(uint32_t, damage_type, ID(DAMAGE_TYPE))                                     \
    X(uint32_t, min_damage, NUMBER)                                               \
    X(uint32_t, max_damage, NUMBER)                                               \
    X(uint32_t, reach, NUMBER)                                                    \
    X(uint32_t, grip, ID(GRIP)) /* 0 for a natural weapon, which takes no hand */ \
    X(uint32_t, hooked, FLAG)
RIC_ROW(ric_weapon_row);

#define ric_armor_row_columns(X)                                                 \
    X(uint32_t, layer, NUMBER)                                                   \
    X(ric_span, parts, ROWS(selectors))                                          \
    X(uint32_t, surfaces, NUMBER) /* 1 << ric_surface for each */                \
    X(ric_span, protections, ROWS(protections))                                  \
    X(uint32_t, held, FLAG)         /* 1 for a shield */                         \
    X(uint32_t, tags, NUMBER)       /* RIC_ARMOR_TAG_BIT of each of its parts */ \
    X(uint32_t, durability, NUMBER) /* the points that it can absorb in all, or 0 for any number */
RIC_ROW(ric_armor_row);

/* Most pieces can tell from these bits that a blow is nowhere near them. */
#define RIC_ARMOR_TAG_BIT(tag) (1u << ((tag) % 32u))

#define ric_protection_row_columns(X)         \
    X(uint32_t, damage_type, ID(DAMAGE_TYPE)) \
    X(uint32_t, amount, NUMBER)
RIC_ROW(ric_protection_row);

enum {
    RIC_FIT_FORBIDDEN,
    RIC_FIT_DISADVANTAGED,
    RIC_FIT_SYNERGISTIC
};

/* An empty list matches anything. */
#define ric_pairing_row_columns(X)                   \
    X(ric_span, grips, IDS(GRIP))                    \
    X(ric_span, techniques, IDS(TECHNIQUE))          \
    X(ric_span, footwork, IDS(TECHNIQUE))            \
    X(uint32_t, fit, BELOW(RIC_FIT_SYNERGISTIC + 1)) \
    X(ric_text, reason, TEXT)                        \
    X(ric_factor, accuracy, NUMBER)                  \
    X(ric_factor, damage, NUMBER)                    \
    X(uint32_t, fatigue, NUMBER)                     \
    X(uint32_t, recovery, NUMBER)
RIC_ROW(ric_pairing_row);

#endif
