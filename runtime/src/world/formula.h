/* Working out the numbers that content gives, whether constants or formulas. */
#ifndef RIC_WORLD_FORMULA_H
#define RIC_WORLD_FORMULA_H

#include "hit/factor.h"
#include "world/filter.h"

/* The most that a formula gives where a whole number has no other bound. */
#define RIC_MOST_WHOLE 2000000000

ric_amount ric_evaluate(const ric_view *view, uint32_t first_row);

static inline bool ric_is_computed(ric_number number)
{
    return RIC_HAS(FORMULAS) && ric_is_formula(number);
}

/* For a number whose constants are in millionths. */
static inline ric_amount ric_amount_of(const ric_view *view, ric_number number)
{
    return ric_is_computed(number) ? ric_evaluate(view, ric_formula_in(number)) : number;
}

/* For one that is whole. A formula is rounded and held to least..most; a constant is as the compiler checked it. */
static inline int32_t ric_whole_of(const ric_view *view, ric_number number, int32_t least, int32_t most)
{
    return ric_is_computed(number) ? ric_whole_within(ric_evaluate(view, ric_formula_in(number)), least, most) : number;
}

static inline int32_t ric_any_whole_of(const ric_view *view, ric_number number)
{
    return ric_whole_of(view, number, -RIC_MOST_WHOLE, RIC_MOST_WHOLE);
}

/* Copies a test, with constants for its bounds. */
const ric_test_row *ric_settle_bounds(const ric_view *view, const ric_test_row *test, ric_test_row *settled);

/* The test itself if it has those already, and otherwise that copy. */
static inline const ric_test_row *ric_with_constant_bounds(const ric_view *view, const ric_test_row *test,
                                                           ric_test_row *settled)
{
    return ric_is_computed(test->low) || ric_is_computed(test->high) ? ric_settle_bounds(view, test, settled) : test;
}

#endif
