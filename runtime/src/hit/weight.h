/* The arithmetic of a pick.

   Content may multiply a weight by 400,000, or by less than a billionth, and a small part must keep its share either
   way. That takes 64 bits and a 128-bit product. */
#ifndef RIC_HIT_WEIGHT_H
#define RIC_HIT_WEIGHT_H

#include "pack/hit_tables.h"

/* A share of a stance, where its whole weight is 1. A limb's factor has 41 bits of fraction: the largest, of a hand
   that has a millionth of the weight and all of the `hand_exposure`, is just under 2^21. */
typedef uint64_t ric_weight;
#define RIC_WEIGHT_BITS 41

/* A multiplier below 4,096, as access times favor is. */
typedef uint64_t ric_scale;
#define RIC_SCALE_BITS 52

/* An attack's aim at a band, which is at most 1. */
#define RIC_AIM_BITS 63

typedef struct ric_product {
    uint64_t high;
    uint64_t low;
} ric_product;

/* Both forms give the same bits. On WebAssembly the first would be a call into a library. */
static inline ric_product ric_multiply(uint64_t left, uint64_t right)
{
#if defined(__SIZEOF_INT128__) && !defined(__wasm__) && !defined(RIC_PORTABLE)
    __extension__ unsigned __int128 whole = (unsigned __int128)left * right;
    ric_product product = {(uint64_t)(whole >> 64), (uint64_t)whole};
#else
    uint64_t lowest = (left & UINT32_MAX) * (right & UINT32_MAX);
    uint64_t inner = (left >> 32) * (right & UINT32_MAX) + (lowest >> 32);
    uint64_t outer = (left & UINT32_MAX) * (right >> 32) + (inner & UINT32_MAX);
    ric_product product = {(left >> 32) * (right >> 32) + (inner >> 32) + (outer >> 32), left * right};
#endif
    return product;
}

/* Both of these round up, so that a part that can be hit never weighs 0. */
static inline ric_weight ric_times(ric_weight weight, ric_scale scale)
{
    ric_product product = ric_multiply(weight, scale);
    uint64_t dropped = product.low << (64 - RIC_SCALE_BITS);

    return (product.high << (64 - RIC_SCALE_BITS) | product.low >> RIC_SCALE_BITS) + (dropped != 0);
}

/* The product over 2^64. It needs no shifts, at the price of as many bits of fraction as the multiplier has bits
   before its point. */
static inline ric_weight ric_times_high(ric_weight weight, uint64_t multiplier)
{
    ric_product product = ric_multiply(weight, multiplier);

    return product.high + (product.low != 0);
}

static inline ric_scale ric_scale_of_fraction(ric_fraction fraction)
{
    return (ric_scale)fraction << (RIC_SCALE_BITS - RIC_FRACTION_BITS);
}

static inline ric_weight ric_weight_of_multiplier(ric_multiplier multiplier)
{
    return (ric_weight)multiplier << (RIC_WEIGHT_BITS - RIC_MULTIPLIER_BITS);
}

#endif
