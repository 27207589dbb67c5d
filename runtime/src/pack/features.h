/* A feature is something that a pack may never need, and that the runtime can then be compiled without.

   NAME_features.h defines RIC_KEEPS for one pack. It is a constant expression, so a plain `if (RIC_HAS(ARMOR))` is
   enough for the compiler to drop the code behind it, and every build still checks all of the source. */
#ifndef RIC_PACK_FEATURES_H
#define RIC_PACK_FEATURES_H

#include "pack/tables.h"

/* X(NAME, word, what needs it). Each entry of the vocabulary is a feature too. */
#define RIC_PLAIN_FEATURES(X)                                           \
    X(BODIES, bodies, "any body")                                       \
    X(ARMOR, armor, "any armor")                                        \
    X(PAIRINGS, pairings, "any pairing")                                \
    X(STATUSES, statuses, "any status")                                 \
    X(AURAS, auras, "a modifier with an aura")                          \
    X(FORMATIONS, formations, "any formation")                          \
    X(ACTIVE_TERRAIN, active_terrain, "terrain with effects")           \
    X(CARRIED_TRIGGERS, carried_triggers, "a creature's or a status's") \
    X(COSTS, costs, "terrain with a cost or avoid")                     \
    X(OPACITY, opacity, "terrain that is solid or opaque, not both")    \
    X(SIZES, sizes, "a creature with a size")                           \
    X(DELAYS, delays, "a trigger with after")                           \
    X(FLIGHT, flight, "a move away")                                    \
    X(FLANKING, flanking, "a move around a unit, or to a side of one")  \
    X(WANDERING, wandering, "a random way")                             \
    X(FORMULAS, formulas, "any formula")                                \
    X(BLOW_FACTS, blow_facts, "a test or a formula about a blow")       \
    X(OWN_MODIFIERS, own_modifiers, "a creature's or a technique's")    \
    X(BOUNDS, bounds, "an attribute with a min or a max")               \
    X(PRICES, prices, "a technique with costs")                         \
    X(COOLDOWNS, cooldowns, "a technique with one")                     \
    X(DURABILITY, durability, "armor with some")                        \
    X(GRANTS, grants, "equipment with some")                            \
    X(NEUTRALS, neutrals, "a neutral team")                             \
    X(INTERCEPTION, interception, "an attack with intercept")           \
    X(COVER, cover, "terrain with some")                                \
    X(AIMED_TERRAIN, aimed_terrain, "a target with terrain")            \
    X(TURNS, turns, "a scene that has them")                            \
    X(PREFERENCES, preferences, "a step with prefer")                   \
    X(CHOICES, choices, "a step with best or guard")

#define RIC_PLAIN_FEATURE_NAME(name, word, need) RIC_FEATURE_##name,
#define RIC_EFFECT_FEATURE_NAME(name, word, operand) RIC_FEATURE_EFFECT_##name,
#define RIC_TEST_FEATURE_NAME(name, word, operand) RIC_FEATURE_TEST_##name,
#define RIC_STAT_FEATURE_NAME(name, word, sum) RIC_FEATURE_STAT_##name,
#define RIC_CUE_FEATURE_NAME(name, word, operand) RIC_FEATURE_CUE_##name,

/* Calls one macro for each sort of feature, in the order of ric_feature. */
#define RIC_FEATURES(PLAIN, EFFECT, TEST, STAT, CUE) \
    RIC_PLAIN_FEATURES(PLAIN) RIC_EFFECTS(EFFECT) RIC_TESTS(TEST) RIC_STATS(STAT) RIC_CUES(CUE)

typedef enum ric_feature {
    RIC_FEATURES(RIC_PLAIN_FEATURE_NAME, RIC_EFFECT_FEATURE_NAME, RIC_TEST_FEATURE_NAME, RIC_STAT_FEATURE_NAME,
                 RIC_CUE_FEATURE_NAME)
    RIC_FEATURE_TOTAL
} ric_feature;

#ifdef RIC_KEEPS
#define RIC_IS_TRIMMED true
#else
#define RIC_IS_TRIMMED false
#define RIC_KEEPS(feature) true
#endif

#define RIC_HAS(name) (RIC_KEEPS(RIC_FEATURE_##name))

/* A bit for each stat, and for each cue, that the runtime has. */
#define RIC_OR_KEPT_STAT(name, word, sum) | (RIC_HAS(STAT_##name) ? 1U << RIC_STAT_##name : 0U)
#define RIC_OR_KEPT_CUE(name, word, operand) | (RIC_HAS(CUE_##name) ? 1U << RIC_CUE_##name : 0U)
enum {
    RIC_KEPT_STATS = 0 RIC_STATS(RIC_OR_KEPT_STAT),
    RIC_KEPT_CUES = 0 RIC_CUES(RIC_OR_KEPT_CUE)
};

/* Row 0 of any table is none, so the bits start in row 1. */
static inline bool ric_needs_feature(const ric_pack *pack, unsigned feature)
{
    return (RIC_ROWS(pack, features)[1 + feature / 8] >> (feature % 8) & 1) != 0;
}

#define RIC_NEEDS(pack, name) (RIC_HAS(name) && ric_needs_feature(pack, RIC_FEATURE_##name))

/* The first that the pack needs and the runtime lacks, or else RIC_FEATURE_TOTAL. */
ric_feature ric_first_missing_feature(const ric_pack *pack);

static inline bool ric_lacks_features(const ric_pack *pack)
{
    return RIC_IS_TRIMMED && ric_first_missing_feature(pack) != RIC_FEATURE_TOTAL;
}

#endif
