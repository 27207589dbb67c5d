/* What chains of tests are made of.

   A chain is built from its end backward: each function is given where to go when its part holds and when it does not,
   and returns where that part begins. "And" passes one part's beginning to the part before as its way on, "or" passes
   it as the way out, and "not" swaps the two. */
#ifndef PACK_CHAIN_H
#define PACK_CHAIN_H

#include "pack/table.h"
#include "resolve/definition.h"

typedef struct exits {
    uint32_t if_true;
    uint32_t if_false;
} exits;

static inline exits swapped(exits to)
{
    return (exits){to.if_false, to.if_true};
}

uint32_t ric_add_test(compiler *c, ric_test_op op, uint32_t subject, int64_t low, int64_t high, exits to);
uint32_t ric_add_yes_test(compiler *c, ric_test_op op, uint32_t subject, exits to);

/* Holds if the measure is within a record's `at_least` and `at_most`, or else equals a scalar. `lowest` stands for an
   absent `at_least`. */
uint32_t ric_add_bounds_test(compiler *c, ric_test_op op, uint32_t subject, const value *bounds, int32_t lowest,
                             exits to);

/* Holds if the measure is as `wanted` says: any item of a list, or as above. No such measure is below 0. */
uint32_t ric_add_fact_test(compiler *c, ric_test_op op, uint32_t subject, const value *wanted, exits to);

#endif
