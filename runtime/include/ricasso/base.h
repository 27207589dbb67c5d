/* What every layer of Ricasso shares: ids, errors, numbers and the random generator.

   The runtime never allocates, keeps no state of its own and holds no pointer past the call that was given it, unless
   a function says so. Calls that share no writable argument may run on different threads. The same pack, seed, calls
   and runtime version give the same results on every platform. */
#ifndef RICASSO_BASE_H
#define RICASSO_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define RIC_VERSION_MAJOR 1
#define RIC_VERSION_MINOR 1
#define RIC_VERSION_PATCH 0
#define RIC_VERSION (RIC_VERSION_MAJOR * 10000 + RIC_VERSION_MINOR * 100 + RIC_VERSION_PATCH)

/* The RIC_VERSION of the runtime that is linked or loaded, to compare with the one that the game was compiled for. */
uint32_t ric_version(void);

/* A definition within its kind, or a part within its body. Ids run from 1 without gaps, and 0 is "none". They change
   as content does: use the generated constants in code, and stable ids (pack.h) in anything that you keep. */
typedef uint16_t ric_id;

/* A multiplier or a chance, in millionths, so that a designer's 0.85 is exact. */
typedef uint32_t ric_factor;
#define RIC_ONE 1000000u

/* A computed probability, as a fraction of RIC_CERTAIN. It is 0 only for what cannot happen. */
typedef uint32_t ric_chance;
#define RIC_CERTAIN 0x80000000u

/* Each has a word, for JSON and for tests, and a sentence. The names are public, and the macro is not. */
#define RIC_ERRORS(X)                                                                                            \
    X(RIC_OK, "ok", "no error")                                                                                  \
    X(RIC_ERROR_BAD_ID, "bad_id", "the pack has no such id")                                                     \
    X(RIC_ERROR_BAD_ARGUMENT, "bad_argument", "an argument is missing or out of range")                          \
    X(RIC_ERROR_WRONG_BODY, "wrong_body", "the stance does not fit the body")                                    \
    X(RIC_ERROR_NO_ROOM, "no_room", "the memory given is too small")                                             \
    X(RIC_ERROR_DOWN, "down", "the fighter is down")                                                             \
    X(RIC_ERROR_NEEDS_PART, "needs_part", "the technique needs a part that the fighter cannot use")              \
    X(RIC_ERROR_CANNOT_HOLD, "cannot_hold", "the fighter cannot hold its weapon")                                \
    X(RIC_ERROR_FORBIDDEN, "forbidden", "a pairing forbids the technique")                                       \
    X(RIC_ERROR_TIRED, "tired", "the fighter is too tired")                                                      \
    X(RIC_ERROR_BAD_UNIT, "bad_unit", "the world has no such unit")                                              \
    X(RIC_ERROR_BAD_SQUARE, "bad_square", "the square is off the map or not free")                               \
    X(RIC_ERROR_BUSY, "busy", "the world is in the middle of a beat")                                            \
    X(RIC_ERROR_ENDED, "ended", "the scene is over")                                                             \
    X(RIC_ERROR_QUEUE_FULL, "queue_full", "too many triggers, timers or requests are waiting")                   \
    X(RIC_ERROR_TOO_MANY_STATUSES, "too_many_statuses", "a unit has no room for another status")                 \
    X(RIC_ERROR_ENDLESS_CHAIN, "endless_chain", "a chain of triggers or techniques does not settle")             \
    X(RIC_ERROR_OFFSTAGE, "offstage", "the unit is not on stage")                                                \
    X(RIC_ERROR_CANNOT_ACT, "cannot_act", "the unit cannot act")                                                 \
    X(RIC_ERROR_NOT_KNOWN, "not_known", "the unit does not know the technique")                                  \
    X(RIC_ERROR_REQUIREMENT, "requirement", "the technique's requirement is not met")                            \
    X(RIC_ERROR_PREVENTED, "prevented", "a status prevents the technique")                                       \
    X(RIC_ERROR_NO_TARGET, "no_target", "there is no one to target")                                             \
    X(RIC_ERROR_WRONG_TARGET, "wrong_target", "the technique is not for that target")                            \
    X(RIC_ERROR_OUT_OF_RANGE, "out_of_range", "the target is out of range")                                      \
    X(RIC_ERROR_OUT_OF_SIGHT, "out_of_sight", "the target is out of sight")                                      \
    X(RIC_ERROR_CANNOT_MOVE, "cannot_move", "there is no step to take")                                          \
    X(RIC_ERROR_NO_ZONE, "no_zone", "the formation has no zone for a unit's team")                               \
    X(RIC_ERROR_ZONE_FULL, "zone_full", "a zone of the formation is too small for its units")                    \
    X(RIC_ERROR_BAD_SAVE, "bad_save", "the save is damaged, or is not one")                                      \
    X(RIC_ERROR_NEWER_SAVE, "newer_save", "the save is from a later version")                                    \
    X(RIC_ERROR_MISSING_ID, "missing_id", "the save needs an id that the pack lacks")                            \
    X(RIC_ERROR_BAD_SNAPSHOT, "bad_snapshot", "the snapshot is not of such a world")                             \
    X(RIC_ERROR_MISSING_FEATURE, "missing_feature", "the runtime lacks a feature; ric_missing_feature names it") \
    X(RIC_ERROR_MISALIGNED, "misaligned", "the memory given is not aligned as malloc aligns")                    \
    X(RIC_ERROR_CANNOT_PAY, "cannot_pay", "the unit cannot pay the technique's costs")                           \
    X(RIC_ERROR_COOLING, "cooling", "the technique is still cooling down")                                       \
    X(RIC_ERROR_WRONG_TERRAIN, "wrong_terrain", "the technique is not for that terrain")                         \
    X(RIC_ERROR_BAD_PACK, "bad_pack", "the pack file is damaged, or is not one")                                 \
    X(RIC_ERROR_PACK_FORMAT, "pack_format", "the pack file is for another version or byte order")

/* Why a call did nothing. Unless it says otherwise, a call that fails leaves its arguments as they were. */
typedef enum ric_error {
#define RIC_ERROR_NAME(name, word, text) name,
    RIC_ERRORS(RIC_ERROR_NAME)
#undef RIC_ERROR_NAME
} ric_error;

/* A sentence for a log. It lives forever. */
const char *ric_error_text(ric_error error);

/* Where an attacker stands, as the defender sees it. Inside is toward its weapon arm. */
typedef enum ric_angle {
    RIC_ANGLE_NONE, /* the game has no facing: every part is equally in reach */
    RIC_ANGLE_FRONTAL,
    RIC_ANGLE_INSIDE,
    RIC_ANGLE_OUTSIDE,
    RIC_ANGLE_INSIDE_FLANK,
    RIC_ANGLE_OUTSIDE_FLANK,
    RIC_ANGLE_REAR
} ric_angle;
#define RIC_ANGLE_COUNT 7

/* How far around the defender an attacker stands, which scales accuracy and damage. */
typedef enum ric_arc {
    RIC_ARC_NONE,
    RIC_ARC_FRONT,
    RIC_ARC_FLANK,
    RIC_ARC_DEEP_FLANK,
    RIC_ARC_BACKSTAB
} ric_arc;

/* The xoshiro128++ generator of Blackman and Vigna. It is plain data: copy it to replay, and store it to save. */
typedef struct ric_rng {
    uint32_t state[4];
} ric_rng;

/* Any seed will do, and neighboring seeds give unrelated sequences. */
ric_rng ric_rng_seed(uint64_t seed);

/* The next 32 random bits. */
uint32_t ric_rng_next(ric_rng *rng);

/* A number below `bound`, each equally likely; 0 if `bound` is 0. */
uint32_t ric_rng_below(ric_rng *rng, uint32_t bound);

#ifdef __cplusplus
}
#endif

#endif
