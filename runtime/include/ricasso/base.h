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
#define RIC_VERSION_MINOR 0
#define RIC_VERSION_PATCH 0

/* A definition within its kind, or a part within its body. Ids run from 1 without gaps, and 0 is "none". They change
   as content does: use the generated constants in code, and stable ids (pack.h) in anything that you keep. */
typedef uint16_t ric_id;

/* A multiplier or a chance, in millionths, so that a designer's 0.85 is exact. */
typedef uint32_t ric_factor;
#define RIC_ONE 1000000u

/* A computed probability, as a fraction of RIC_CERTAIN. It is 0 only for what cannot happen. */
typedef uint32_t ric_chance;
#define RIC_CERTAIN 0x80000000u

/* The names are public, and the macro is not. */
#define RIC_ERRORS(X)                                                                 \
    X(RIC_OK, "no error")                                                             \
    X(RIC_ERROR_BAD_ID, "the pack has no such id")                                    \
    X(RIC_ERROR_BAD_ARGUMENT, "an argument is missing or out of range")               \
    X(RIC_ERROR_WRONG_BODY, "the stance does not fit the body")                       \
    X(RIC_ERROR_NO_ROOM, "the memory given is too small")                             \
    X(RIC_ERROR_DOWN, "the fighter is down")                                          \
    X(RIC_ERROR_NEEDS_PART, "the technique needs a part that the fighter cannot use") \
    X(RIC_ERROR_CANNOT_HOLD, "the fighter cannot hold its weapon")                    \
    X(RIC_ERROR_FORBIDDEN, "a pairing forbids the technique")                         \
    X(RIC_ERROR_TIRED, "the fighter is too tired")                                    \
    X(RIC_ERROR_BAD_UNIT, "the world has no such unit")                               \
    X(RIC_ERROR_BAD_SQUARE, "the square is off the map or not free")                  \
    X(RIC_ERROR_BUSY, "the world is in the middle of a beat")                         \
    X(RIC_ERROR_ENDED, "the scene is over")                                           \
    X(RIC_ERROR_QUEUE_FULL, "too many triggers, timers or requests are waiting")      \
    X(RIC_ERROR_TOO_MANY_STATUSES, "a unit has no room for another status")           \
    X(RIC_ERROR_ENDLESS_CHAIN, "a chain of triggers or techniques does not settle")   \
    X(RIC_ERROR_OFFSTAGE, "the unit is not on stage")                                 \
    X(RIC_ERROR_CANNOT_ACT, "the unit cannot act")                                    \
    X(RIC_ERROR_NOT_KNOWN, "the unit does not know the technique")                    \
    X(RIC_ERROR_REQUIREMENT, "the technique's requirement is not met")                \
    X(RIC_ERROR_PREVENTED, "a status prevents the technique")                         \
    X(RIC_ERROR_NO_TARGET, "there is no one to target")                               \
    X(RIC_ERROR_WRONG_TARGET, "the technique is not for that target")                 \
    X(RIC_ERROR_OUT_OF_RANGE, "the target is out of range")                           \
    X(RIC_ERROR_OUT_OF_SIGHT, "the target is out of sight")                           \
    X(RIC_ERROR_CANNOT_MOVE, "there is no step to take")                              \
    X(RIC_ERROR_NO_ZONE, "the formation has no zone for a unit's team")               \
    X(RIC_ERROR_ZONE_FULL, "a zone of the formation is too small for its units")      \
    X(RIC_ERROR_BAD_SAVE, "the save is damaged, or is not one")                       \
    X(RIC_ERROR_NEWER_SAVE, "the save is from a later version")                       \
    X(RIC_ERROR_MISSING_ID, "the save needs an id that the pack lacks")

/* Why a call did nothing. Unless it says otherwise, a call that fails leaves its arguments as they were. */
typedef enum ric_error {
#define RIC_ERROR_NAME(name, text) name,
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
