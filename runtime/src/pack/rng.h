/* The generators' steps, inline for the paths where a call would cost as much as the work. */
#ifndef RIC_PACK_RNG_H
#define RIC_PACK_RNG_H

#include "ricasso/base.h"

static inline uint32_t ric_rotate_left(uint32_t bits, unsigned by)
{
    return bits << by | bits >> (32 - by);
}

static inline uint32_t ric_rng_step(ric_rng *rng)
{
    /* Volatile keeps gcc from gathering the four stores into one vector, which the next draw would have to wait for. */
    volatile uint32_t *next = rng->state;
    uint32_t a = rng->state[0];
    uint32_t b = rng->state[1];
    uint32_t c = rng->state[2] ^ a;
    uint32_t d = rng->state[3];
    uint32_t drawn = ric_rotate_left(a + d, 7) + a;

    next[0] = a ^ d ^ b;
    next[1] = b ^ c;
    next[2] = c ^ (b << 9);
    next[3] = ric_rotate_left(d ^ b, 11);
    return drawn;
}

/* 2^64 over the golden ratio. */
#define RIC_GOLDEN_STRIDE UINT64_C(0x9e3779b97f4a7c15)

/* One step of SplitMix64, which makes unrelated bits from any seed. */
static inline uint64_t ric_split_mix(uint64_t *seed)
{
    uint64_t bits = *seed += RIC_GOLDEN_STRIDE;

    bits = (bits ^ bits >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94d049bb133111eb);
    return bits ^ bits >> 31;
}

#endif
