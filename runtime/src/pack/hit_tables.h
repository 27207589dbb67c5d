/* The tables of bodies, and of where a blow lands.

   The compiler does all that it can beforehand: it expands and mirrors each stance, applies `rules`, and sorts parts
   into groups by limb, side and band. A pick then weighs nine groups, not fifty parts. Sides here are main and off
   rather than left and right, so the pick never has to ask which is which. */
#ifndef RIC_PACK_HIT_TABLES_H
#define RIC_PACK_HIT_TABLES_H

#include "pack/rows.h"
#include "ricasso/hit.h"

/* 0 to 50, with 26 bits of fraction. */
typedef uint32_t ric_multiplier;
#define RIC_MULTIPLIER_BITS 26
#define RIC_MULTIPLIER_ONE (1u << RIC_MULTIPLIER_BITS)

/* 0 to 1, with 31 bits of fraction. */
typedef uint32_t ric_fraction;
#define RIC_FRACTION_BITS 31

#define RIC_HAND_BOOST_BITS 12

enum {
    RIC_MAIN_SIDE,
    RIC_OFF_SIDE
};

/* Which of a pose's multipliers a group takes. Each is followed by its off side. */
enum {
    RIC_POSE_TRUNK = 0,
    RIC_POSE_ARM = 1,
    RIC_POSE_HAND = 3,
    RIC_POSE_LEG = 5,
    RIC_POSE_COUNT = 7
};

#define ric_body_row_columns(X)                                                                  \
    X(ric_span, parts, ROWS(parts))                /* part p is row first + p - 1 */             \
    X(uint32_t, part_entries, START(part_entries)) /* likewise */                                \
    X(uint32_t, traits, START(traits))             /* a part's `traits` counts from here */      \
                                                                                                 \
    /* And likewise in the details, unless this is 0, as it is if no part has a name or data. */ \
    X(uint32_t, details, START(details))                                                         \
    X(uint32_t, default_stance, ID(STANCE))                                                      \
    X(uint32_t, base, ID(BODY)) /* the body that this one extends */                             \
                                                                                                 \
    /* Sorted by stance; empty when the parts are the base's, whose tables then serve. */        \
    X(ric_span, refits, ROWS(refits))
RIC_ROW(ric_body_row);

#define ric_part_row_columns(X)                                                                        \
    X(uint16_t, tag, ID(PART_TAG))                                                                     \
    X(uint16_t, parent, PART)                                                                          \
    X(uint16_t, last, PART) /* its descendants are the parts after it, up to and including this one */ \
    X(uint16_t, side, BELOW(RIC_SIDE_RIGHT + 1)) /* a ric_side */                                      \
    X(uint16_t, traits, OFFSET(traits))
RIC_ROW(ric_part_row);

#define ric_part_entry_row_columns(X)   \
    X(ric_split_u64, stable_id, NUMBER) \
    X(ric_text, id, TEXT)
RIC_ROW(ric_part_entry_row);

/* What the copies of a part have in common. Tags that are alike share a row. */
#define ric_traits_row_columns(X)                                                  \
    X(uint32_t, flags, NUMBER)    /* RIC_TRAIT_..., and above them the capacity */ \
    X(ric_factor, inside, NUMBER) /* for an organ, the chance that damage to its parent reaches it */
RIC_ROW(ric_traits_row);

#define RIC_CAPACITY_SHIFT 16

/* 0 if no wound disables the part. */
static inline uint32_t ric_capacity_of(const ric_traits_row *traits)
{
    return traits->flags >> RIC_CAPACITY_SHIFT;
}

enum {
    RIC_TRAIT_LIMB = 3, /* a mask, for a ric_limb */
    RIC_TRAIT_VITAL = 1 << 2,
    RIC_TRAIT_SEVERABLE = 1 << 3,
    RIC_TRAIT_SIDE_ON = 1 << 4,    /* it faces outer or inner */
    RIC_TRAIT_HAS_ORGANS = 1 << 5, /* one of its direct children is `inside` it */
    RIC_TRAIT_LAST_COPY = 1 << 6   /* it is vital only as the last of its tag: `vital: last` */
};

/* Selects the parts that have a tag and, where they are not 0, a side and an id. */
#define ric_selector_row_columns(X) \
    X(uint32_t, tag, ID(PART_TAG))  \
    X(uint32_t, side, NUMBER)       \
    X(ric_text, id, TEXT)
RIC_ROW(ric_selector_row);

/* A stance on one body. Each exposure is a right-hander's, and the row after it is a left-hander's. */
#define ric_stance_row_columns(X) \
    X(uint32_t, body, ID(BODY))   \
    X(uint32_t, exposures[RIC_ANGLE_COUNT], ROW(exposures))
RIC_ROW(ric_stance_row);

/* An inherited stance, expanded again for a body whose parts differ. */
#define ric_refit_row_columns(X)    \
    X(uint32_t, stance, ID(STANCE)) \
    X(ric_stance_row, fitted, NESTED)
RIC_ROW(ric_refit_row);

/* The parts that have any weight are the members, listed group by group. */
#define ric_exposure_row_columns(X)                                                            \
    X(ric_span, groups, ROWS(groups))                                                          \
    X(ric_span, members, ROWS(members))                                                        \
                                                                                               \
    /* Of 2^32: each group's, and then the members' running totals from 0. */                  \
    X(uint32_t, weights, START(weights))                                                       \
                                                                                               \
    /* The whole weight over the holding hands', for one hand and for two; 0 with no hands. */ \
    X(uint32_t, hand_boost[2], NUMBER)
RIC_ROW(ric_exposure_row);

/* The most members that a group has. An exposure has at least as many running totals, padded if need be. */
#define RIC_GROUP_SIZE 16

/* A member is its part in the low bits, and its row of the access table above them. */
#define RIC_MEMBER_PART_BITS 11

#define ric_group_row_columns(X)                                                                   \
    X(uint16_t, first, OFFSET(members)) /* its members */                                          \
    X(uint16_t, end, OFFSET(members))                                                              \
                                                                                                   \
    /* The start of RIC_GROUP_SIZE running totals that include its own. */                         \
    X(uint16_t, window, OFFSET(weights))                                                           \
    X(uint16_t, pose, BELOW(RIC_POSE_COUNT))                                                       \
    X(uint16_t, tags[2], NUMBER) /* RIC_TAG_BIT of each member's tag, low half first */            \
                                                                                                   \
    /* A ric_height, for one hand and for two; RIC_HEIGHT_COUNT more if `arms.height` moves it. */ \
    X(uint16_t, band[2], BELOW(2 * RIC_HEIGHT_COUNT))
RIC_ROW(ric_group_row);

/* Most groups can tell from these bits that a called shot does not concern them. */
#define RIC_TAG_BIT(tag) (1u << ((tag) % 32u))

/* Row 0 has the largest of each column. */
#define ric_access_row_columns(X) X(ric_multiplier, from[RIC_ANGLE_COUNT], NUMBER)
RIC_ROW(ric_access_row);

#define ric_grip_row_columns(X)                     \
    X(uint32_t, two_handed, FLAG)                   \
    X(ric_multiplier, arm[2], NUMBER) /* by side */ \
    X(ric_multiplier, hand[2], NUMBER)
RIC_ROW(ric_grip_row);

/* What a technique does to where blows land: its user's, and those on its user. */
#define ric_technique_row_columns(X)                                                         \
    X(ric_fraction, aim[RIC_HEIGHT_COUNT], NUMBER) /* the largest is 1 */                    \
    X(ric_span, favors, ROWS(favors))              /* the most specific first */             \
    X(uint32_t, favored_tags, NUMBER)              /* RIC_TAG_BIT of each */                 \
    X(ric_multiplier, favor_bound, NUMBER)         /* the largest of them, and at least 1 */ \
                                                                                             \
    X(ric_fraction, guard[RIC_HEIGHT_COUNT], NUMBER)                                         \
    X(uint32_t, arms_height, BELOW(RIC_HEIGHT_COUNT + 1)) /* a ric_height plus 1, or 0 */    \
    X(ric_multiplier, extension, NUMBER)                                                     \
    X(ric_fraction, hand_exposure, NUMBER)                                                   \
                                                                                             \
    X(ric_fraction, crouch, NUMBER)                                                          \
    X(ric_multiplier, arms[2], NUMBER) /* the footwork's, by side */                         \
    X(ric_multiplier, legs[2], NUMBER)                                                       \
                                                                                             \
    /* 1 if the lead is left or right, so that a left-hander swaps the sides above. */       \
    X(uint32_t, fixed_lead, FLAG)
RIC_ROW(ric_technique_row);

#define ric_favor_row_columns(X)       \
    X(ric_selector_row, parts, NESTED) \
    X(ric_multiplier, favor, NUMBER)
RIC_ROW(ric_favor_row);

#endif
