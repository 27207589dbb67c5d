#include "hit/factor.h"

#include "hit/weight.h"

/* The highest power of ten that fits in a ric_amount. */
#define MOST_PLACES 18

uint32_t ric_scale_factor(uint32_t value, ric_factor factor)
{
    uint64_t product = ((uint64_t)value * factor + RIC_ONE / 2) / RIC_ONE;

    return product < UINT32_MAX ? (uint32_t)product : UINT32_MAX;
}

ric_amount ric_add_amounts(ric_amount left, ric_amount right)
{
    if (right > 0) {
        return left < RIC_MOST_AMOUNT - right ? left + right : RIC_MOST_AMOUNT;
    }

    return left > -RIC_MOST_AMOUNT - right ? left + right : -RIC_MOST_AMOUNT;
}

static uint64_t size_of_amount(ric_amount amount)
{
    return amount < 0 ? 0 - (uint64_t)amount : (uint64_t)amount;
}

/* The divisor is at most 2^63, and above the high half. Few products have one, so this can take a bit at a time. */
static uint64_t divide_wide(ric_product whole, uint64_t divisor)
{
    if (whole.high == 0) {
        return whole.low / divisor;
    }

    for (int bit = 0; bit < 64; bit++) {
        whole.high = whole.high << 1 | whole.low >> 63;
        whole.low <<= 1;

        if (whole.high >= divisor) {
            whole.high -= divisor;
            whole.low |= 1;
        }
    }

    return whole.low;
}

ric_amount ric_multiply_divide(ric_amount left, ric_amount right, ric_amount divisor)
{
    if (divisor == 0) {
        return 0;
    }

    bool is_negative = ((left < 0) != (right < 0)) != (divisor < 0);
    uint64_t by = size_of_amount(divisor);
    ric_product whole = ric_multiply(size_of_amount(left), size_of_amount(right));

    whole.low += by / 2;
    whole.high += whole.low < by / 2;

    uint64_t quotient = whole.high < by ? divide_wide(whole, by) : UINT64_MAX;
    ric_amount size = quotient < RIC_MOST_AMOUNT ? (ric_amount)quotient : RIC_MOST_AMOUNT;

    return is_negative ? -size : size;
}

int32_t ric_whole_within(ric_amount amount, int32_t least, int32_t most)
{
    int64_t size = (int64_t)((size_of_amount(amount) + RIC_ONE / 2) / RIC_ONE);
    int64_t whole = amount < 0 ? -size : size;

    if (whole < least) {
        return least;
    }

    return whole < most ? (int32_t)whole : most;
}

void ric_extend_scaling(ric_scaling *scaling, ric_amount multiplier)
{
    if (multiplier == RIC_ONE) {
        return;
    }
    if (multiplier <= 0) {
        scaling->digits = 0;
        return;
    }

    for (scaling->exponent -= 6; multiplier % 10 == 0; scaling->exponent++) {
        multiplier /= 10;
    }

    for (; scaling->digits > INT64_MAX / multiplier; scaling->exponent++) {
        if (scaling->digits > multiplier) {
            scaling->digits /= 10;
        } else {
            multiplier /= 10;
        }
    }

    scaling->digits *= multiplier;
}

ric_amount ric_apply_scaling(ric_scaling scaling, ric_amount amount)
{
    ric_amount divisor = 1;

    if (scaling.digits == 1 && scaling.exponent == 0) {
        return amount;
    }

    for (; scaling.exponent > 0; scaling.exponent--) {
        amount = ric_multiply_divide(amount, 10, 1);
    }
    for (; scaling.exponent < -MOST_PLACES; scaling.exponent++) {
        scaling.digits /= 10;
    }
    for (; scaling.exponent < 0; scaling.exponent++) {
        divisor *= 10;
    }

    return ric_multiply_divide(amount, scaling.digits, divisor);
}
