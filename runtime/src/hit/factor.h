/* The one place where fixed-point numbers are multiplied, and so the one place that rounds. */
#ifndef RIC_HIT_FACTOR_H
#define RIC_HIT_FACTOR_H

#include "ricasso/base.h"

/* A whole number or another factor, times a factor. It rounds to nearest, halves up, and stops at UINT32_MAX. */
uint32_t ric_scale_factor(uint32_t value, ric_factor factor);

/* A signed number of millionths. Its arithmetic stops at RIC_MOST_AMOUNT either way, and halves round away from 0. */
typedef int64_t ric_amount;
#define RIC_MOST_AMOUNT INT64_MAX

ric_amount ric_add_amounts(ric_amount left, ric_amount right);

/* left * right / divisor, rounded once. With a divisor of 0 it is 0. */
ric_amount ric_multiply_divide(ric_amount left, ric_amount right, ric_amount divisor);

/* The nearest whole number, held to least..most. */
int32_t ric_whole_within(ric_amount amount, int32_t least, int32_t most);

/* The product of any number of multipliers: digits * 10^exponent. It neither overflows nor vanishes on the way, so
   their order does not matter, and it is exact while it has no more than ten significant digits. */
typedef struct ric_scaling {
    int64_t digits;
    int32_t exponent;
} ric_scaling;

#define RIC_NO_SCALING ((ric_scaling){1, 0})

/* A multiplier below 0 counts as 0. */
void ric_extend_scaling(ric_scaling *scaling, ric_amount multiplier);

ric_amount ric_apply_scaling(ric_scaling scaling, ric_amount amount);

#endif
