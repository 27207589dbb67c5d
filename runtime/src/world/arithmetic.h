/* The operators and functions of formulas. The compiler folds constants with these too. */
#ifndef RIC_WORLD_ARITHMETIC_H
#define RIC_WORLD_ARITHMETIC_H

#include "hit/factor.h"
#include "pack/formula_tables.h"

/* How many amounts a step takes off the stack: 0 unless it is one of RIC_OPERATIONS. */
uint32_t ric_arity_of(uint32_t op);

/* `amounts` has so many, the leftmost first. */
ric_amount ric_operate(uint32_t op, const ric_amount *amounts);

#endif
