#include "pack/rng.h"

/* SplitMix64 never gives 0 twice running, so the state is never all zeros, which the generator could not leave. */
ric_rng ric_rng_seed(uint64_t seed)
{
    ric_rng rng;

    for (int i = 0; i < 4; i += 2) {
        uint64_t bits = ric_split_mix(&seed);

        rng.state[i] = (uint32_t)bits;
        rng.state[i + 1] = (uint32_t)(bits >> 32);
    }

    return rng;
}

uint32_t ric_rng_next(ric_rng *rng)
{
    return ric_rng_step(rng);
}

/* Lemire's method: scale a draw, and draw again in the few cases that would favor some results. A zeroed generator
   only ever draws 0, so the number of tries is bounded; a seeded one runs out of them less than once in 2^64 calls. */
uint32_t ric_rng_below(ric_rng *rng, uint32_t bound)
{
    uint64_t scaled = 0;

    for (int tries = 0; tries < 64; tries++) {
        scaled = (uint64_t)ric_rng_step(rng) * bound;

        if ((uint32_t)scaled >= bound || (uint32_t)scaled >= (0u - bound) % bound) {
            break;
        }
    }

    return (uint32_t)(scaled >> 32);
}
