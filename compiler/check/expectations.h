/* Makes sure that a test can fail, and that everything in it can match. */
#ifndef CHECK_EXPECTATIONS_H
#define CHECK_EXPECTATIONS_H

#include "compiler.h"

/* For a record with `at_least` and `at_most`. */
void ric_check_range(compiler *c, const value *written);

void ric_check_order_keys(compiler *c, const value *written);
void ric_check_tests(compiler *c);

/* Asks the runtime which units, areas, parts and lines there are. */
void ric_check_tests_against_pack(compiler *c);

#endif
