/* One step of xoshiro128++, inline for the paths where a call would cost as much as the work. */
#ifndef RIC_PACK_RNG_H
#define RIC_PACK_RNG_H

#include "ricasso/base.h"

static inline uint32_t ric_rotate_left(uint32_t bits, unsigned by)
{
    return bits << by | bits >> (32 - by);
}

static inline uint32_t ric_rng_step(ric_rng *rng)
{
    uint32_t a = rng->state[0];
    uint32_t b = rng->state[1];
    uint32_t c = rng->state[2] ^ a;
    uint32_t d = rng->state[3];
    uint32_t drawn = ric_rotate_left(a + d, 7) + a;

    rng->state[0] = a ^ d ^ b;
    rng->state[1] = b ^ c;
    rng->state[2] = c ^ (b << 9);
    rng->state[3] = ric_rotate_left(d ^ b, 11);
    return drawn;
}

#endif
