/* Packs filters and conditions. */
#ifndef PACK_TEST_ROWS_H
#define PACK_TEST_ROWS_H

#include "pack/table.h"
#include "resolve/definition.h"

/* Each gives the first test of a chain. A null value holds. */
uint32_t ric_chain_filter(compiler *c, const value *filter);
uint32_t ric_chain_condition(compiler *c, const value *condition);

/* Filters of one test. */
uint32_t ric_chain_enemies(compiler *c);
uint32_t ric_chain_equality(compiler *c, ric_test_op op, uint32_t wanted);

uint32_t ric_number_of_label(const value *label);

#endif
