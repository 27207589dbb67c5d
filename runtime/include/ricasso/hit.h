/* Where a blow lands. Nothing here keeps state: describe the attack and the defender, and pick.

       ric_attack from_behind = {.technique = GAME_TECHNIQUE_THRUST, .angle = RIC_ANGLE_REAR};
       ric_defender sleeper = {.stance = GAME_STANCE_PRONE};
       ric_id part = ric_pick_hit(&game_pack, &from_behind, &sleeper, &rng).part;

   A field left at zero has no effect on the odds. */
#ifndef RICASSO_HIT_H
#define RICASSO_HIT_H

#include "ricasso/body.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct ric_attack {
    ric_id technique; /* gives the height aimed at, and any called shot */
    ric_angle angle;
} ric_attack;

typedef struct ric_defender {
    ric_id stance;    /* 0 for the body's default */
    ric_id body;      /* 0 for the stance's own; give one of the two */
    ric_id technique; /* what the defender is performing: its guard, arms and footwork count */
    ric_id footwork;  /* a technique whose footwork is used instead */
    ric_id grip;
    bool left_handed;
    const uint32_t *missing; /* a set of parts (body.h); null, which is fastest, when none is */
} ric_defender;

/* How a blow ends. */
typedef enum ric_end {
    RIC_END_NONE,      /* the call failed */
    RIC_END_HIT,       /* it landed on a part */
    RIC_END_BLOCKED,   /* the guard stopped it */
    RIC_END_NO_TARGET, /* no part was in its reach */
    RIC_END_MISSED     /* it failed its roll to hit, which only an exchange makes */
} ric_end;

typedef struct ric_hit {
    ric_id part;   /* 0 unless `end` is RIC_END_HIT */
    uint8_t end;   /* a ric_end */
    uint8_t error; /* a ric_error */
} ric_hit;

/* Picks where one blow lands, with one draw from the generator. */
ric_hit ric_pick_hit(const ric_pack *pack, const ric_attack *attack, const ric_defender *defender, ric_rng *rng);

/* The same, from the game's own random number, which must be uniform over all 32 bits. */
ric_hit ric_pick_hit_from(const ric_pack *pack, const ric_attack *attack, const ric_defender *defender, uint32_t roll);

typedef enum ric_height {
    RIC_HEIGHT_LOW,
    RIC_HEIGHT_MID,
    RIC_HEIGHT_HIGH
} ric_height;
#define RIC_HEIGHT_COUNT 3

typedef struct ric_odds {
    ric_error error;
    bool has_target; /* if not, every chance is 0 */
    ric_chance blocked;
    ric_chance heights[RIC_HEIGHT_COUNT]; /* of a blow that lands, by ric_height */
} ric_odds;

/* The exact odds, for a targeting screen. Unless `parts` is null, parts[p] becomes the chance that a blow that lands
   strikes part p. `capacity` is the length of that array: at least ric_part_count() + 1. */
ric_odds ric_hit_odds(const ric_pack *pack, const ric_attack *attack, const ric_defender *defender, ric_chance *parts,
                      size_t capacity);

/* A sampler makes many draws from one context, each in constant time, and repays its preparation after a few dozen.
   Its draws have the odds of ric_pick_hit, though one roll need not give the same part in both.

       ric_sampler_slot slots[GAME_MAX_PARTS + 1];
       ric_sampler sampler;
       ric_prepare_sampler(&game_pack, &slash, &knight, slots, GAME_MAX_PARTS + 1, &sampler);
       ric_hit hit = ric_sample(&sampler, &rng);

   The fields of both structs are private. */
typedef struct ric_sampler_slot {
    uint32_t threshold;
    ric_hit hits[2];
} ric_sampler_slot;

typedef struct ric_sampler {
    const ric_sampler_slot *slots;
    uint32_t count;
} ric_sampler;

/* `slots` has `capacity` elements, at least ric_part_count() + 1, and must outlive the sampler. Nothing else need.
   If this fails, the sampler's every draw is RIC_ERROR_BAD_ARGUMENT. */
ric_error ric_prepare_sampler(const ric_pack *pack, const ric_attack *attack, const ric_defender *defender,
                              ric_sampler_slot *slots, size_t capacity, ric_sampler *sampler);

ric_hit ric_sample(const ric_sampler *sampler, ric_rng *rng);
ric_hit ric_sample_from(const ric_sampler *sampler, uint32_t roll);

#ifdef __cplusplus
}
#endif

#endif
