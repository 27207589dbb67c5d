#include "pack/rng.h"

/* SplitMix64, which xoshiro's authors advise for seeding. It never gives 0 twice running, so the state is never all
   zeros, the one state that the generator cannot leave. */
static uint64_t mix_seed(uint64_t bits)
{
    bits = (bits ^ bits >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94d049bb133111eb);
    return bits ^ bits >> 31;
}

ric_rng ric_rng_seed(uint64_t seed)
{
    const uint64_t stride = UINT64_C(0x9e3779b97f4a7c15);
    uint64_t first = mix_seed(seed + stride);
    uint64_t second = mix_seed(seed + 2 * stride);
    ric_rng rng = {{(uint32_t)first, (uint32_t)(first >> 32), (uint32_t)second, (uint32_t)(second >> 32)}};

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
