/* Packs what is asked of a blow, and of the parts that blows have hurt. */
#ifndef PACK_BLOW_ROWS_H
#define PACK_BLOW_ROWS_H

#include "pack/chain.h"

/* For the record of a `blow` condition. */
uint32_t ric_add_blow_tests(compiler *c, const value *facts, exits to);

/* For a filter's `parts` or `wounds`. */
uint32_t ric_add_part_tests(compiler *c, ric_test_op op, const value *by_part, exits to);

#endif
