/* The tables of bodies, and of where a blow lands.

   The compiler does all that it can beforehand: it expands and mirrors each stance, applies `rules`, and sorts parts
   into groups by limb, side and band. A pick then weighs nine groups, not fifty parts. Sides here are main and off
   rather than left and right, so the pick never has to ask which is which. */
#ifndef RIC_HIT_TABLES_H
#define RIC_HIT_TABLES_H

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

typedef struct ric_body_row {
    ric_span parts;        /* part p is row first + p - 1 */
    uint32_t part_entries; /* likewise */
    uint32_t traits;       /* a part's `traits` counts from here */
    uint32_t details;      /* and likewise in the details, unless this is 0, as it is if no part has a name or data */
    uint32_t default_stance;
    uint32_t base;   /* the body that this one extends */
    ric_span refits; /* sorted by stance; empty when the parts are the base's, whose tables then serve */
} ric_body_row;

typedef struct ric_part_row {
    uint16_t tag;
    uint16_t parent;
    uint16_t last; /* its descendants are the parts after it, up to and including this one */
    uint16_t side; /* a ric_side */
    uint16_t traits;
} ric_part_row;

typedef struct ric_part_entry_row {
    ric_split_u64 stable_id;
    ric_text id;
} ric_part_entry_row;

/* What the copies of a part have in common. Tags that are alike share a row. */
typedef struct ric_traits_row {
    uint32_t flags;    /* RIC_TRAIT_..., and above them the capacity */
    ric_factor inside; /* for an organ, the chance that damage to its parent reaches it */
} ric_traits_row;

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
typedef struct ric_selector_row {
    uint32_t tag;
    uint32_t side;
    ric_text id;
} ric_selector_row;

/* A stance on one body. Each exposure is a right-hander's, and the row after it is a left-hander's. */
typedef struct ric_stance_row {
    uint32_t body;
    uint32_t exposures[RIC_ANGLE_COUNT];
} ric_stance_row;

/* An inherited stance, expanded again for a body whose parts differ. */
typedef struct ric_refit_row {
    uint32_t stance;
    ric_stance_row fitted;
} ric_refit_row;

/* The parts that have any weight are the members, listed group by group. */
typedef struct ric_exposure_row {
    ric_span groups;
    ric_span members;
    uint32_t weights;       /* of 2^32: each group's, and then the members' running totals from 0 */
    uint32_t hand_boost[2]; /* the whole weight over the holding hands', for one hand and for two; 0 with no hands */
} ric_exposure_row;

/* The most members that a group has. An exposure has at least as many running totals, padded if need be. */
#define RIC_GROUP_SIZE 16

/* A member is its part in the low bits, and its row of the access table above them. */
#define RIC_MEMBER_PART_BITS 11

typedef struct ric_group_row {
    uint16_t first; /* its members */
    uint16_t end;
    uint16_t window;  /* the start of RIC_GROUP_SIZE running totals that include its own */
    uint16_t pose;    /* RIC_POSE_... */
    uint16_t tags[2]; /* RIC_TAG_BIT of each member's tag, low half first */
    uint16_t band[2]; /* a ric_height, for one hand and for two; RIC_HEIGHT_COUNT more if `arms.height` moves it */
} ric_group_row;

/* Most groups can tell from these bits that a called shot does not concern them. */
#define RIC_TAG_BIT(tag) (1u << ((tag) % 32u))

/* Row 0 has the largest of each column. */
typedef struct ric_access_row {
    ric_multiplier from[RIC_ANGLE_COUNT];
} ric_access_row;

typedef struct ric_grip_row {
    uint32_t two_handed;
    ric_multiplier arm[2]; /* by side */
    ric_multiplier hand[2];
} ric_grip_row;

/* What a technique does to where blows land: its user's, and those on its user. */
typedef struct ric_technique_row {
    ric_fraction aim[RIC_HEIGHT_COUNT]; /* the largest is 1 */
    ric_span favors;                    /* the most specific first */
    uint32_t favored_tags;              /* RIC_TAG_BIT of each */
    ric_multiplier favor_bound;         /* the largest of them, and at least 1 */

    ric_fraction guard[RIC_HEIGHT_COUNT];
    uint32_t arms_height; /* a ric_height plus 1, or 0 */
    ric_multiplier extension;
    ric_fraction hand_exposure;

    ric_fraction crouch;
    ric_multiplier arms[2]; /* the footwork's, by side */
    ric_multiplier legs[2];
    uint32_t fixed_lead; /* 1 if the lead is left or right, so that a left-hander swaps the sides above */
} ric_technique_row;

typedef struct ric_favor_row {
    ric_selector_row parts;
    ric_multiplier favor;
} ric_favor_row;

#define RIC_HIT_TABLES(X)                         \
    X(part_tags, ric_text, uint32_t)              \
    X(bodies, ric_body_row, uint32_t)             \
    X(parts, ric_part_row, uint16_t)              \
    X(part_entries, ric_part_entry_row, uint32_t) \
    X(traits, ric_traits_row, uint32_t)           \
    X(selectors, ric_selector_row, uint32_t)      \
    X(stances, ric_stance_row, uint32_t)          \
    X(refits, ric_refit_row, uint32_t)            \
    X(exposures, ric_exposure_row, uint32_t)      \
    X(groups, ric_group_row, uint16_t)            \
    X(members, uint16_t, uint16_t)                \
    X(weights, uint32_t, uint32_t)                \
    X(access, ric_access_row, uint32_t)           \
    X(grips, ric_grip_row, uint32_t)              \
    X(techniques, ric_technique_row, uint32_t)    \
    X(favors, ric_favor_row, uint32_t)

#endif
