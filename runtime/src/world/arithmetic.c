#include "world/arithmetic.h"

static ric_amount operate_add(const ric_amount *amounts)
{
    return ric_add_amounts(amounts[0], amounts[1]);
}

static ric_amount operate_subtract(const ric_amount *amounts)
{
    return ric_add_amounts(amounts[0], -amounts[1]);
}

static ric_amount operate_multiply(const ric_amount *amounts)
{
    return ric_multiply_divide(amounts[0], amounts[1], RIC_ONE);
}

static ric_amount operate_divide(const ric_amount *amounts)
{
    return ric_multiply_divide(amounts[0], RIC_ONE, amounts[1]);
}

static ric_amount operate_negate(const ric_amount *amounts)
{
    return -amounts[0];
}

static ric_amount operate_min(const ric_amount *amounts)
{
    return amounts[0] < amounts[1] ? amounts[0] : amounts[1];
}

static ric_amount operate_max(const ric_amount *amounts)
{
    return amounts[0] > amounts[1] ? amounts[0] : amounts[1];
}

/* If the bounds cross, the low one wins. */
static ric_amount operate_clamp(const ric_amount *amounts)
{
    ric_amount capped = amounts[0] < amounts[2] ? amounts[0] : amounts[2];

    return capped > amounts[1] ? capped : amounts[1];
}

static ric_amount operate_abs(const ric_amount *amounts)
{
    return amounts[0] < 0 ? -amounts[0] : amounts[0];
}

static ric_amount operate_floor(const ric_amount *amounts)
{
    ric_amount fraction = amounts[0] % RIC_ONE;

    return ric_add_amounts(amounts[0], fraction < 0 ? -fraction - RIC_ONE : -fraction);
}

static ric_amount operate_ceil(const ric_amount *amounts)
{
    ric_amount negated = -amounts[0];

    return -operate_floor(&negated);
}

#define ARITY_OF(name, word, arity) [RIC_FORMULA_##name] = (arity),

uint32_t ric_arity_of(uint32_t op)
{
    static const uint8_t arities[RIC_FORMULA_OP_TOTAL] = {RIC_OPERATIONS(ARITY_OF)};

    return arities[op];
}

#define OPERATE(name, word, arity) \
    case RIC_FORMULA_##name:       \
        return operate_##word(amounts);

ric_amount ric_operate(uint32_t op, const ric_amount *amounts)
{
    switch (op) {
        RIC_OPERATIONS(OPERATE)
    }

    return 0;
}
