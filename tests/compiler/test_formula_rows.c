/* Content with 117 million steps of formulas would take gigabytes, so the table is only said to be that long. */
#include "pack/formula_rows.h"
#include "support/content.h"
#include "support/suite.h"

START_TEST(the_last_formula_is_one_that_the_runtime_can_tell_from_a_constant)
{
    compiler *c = try_compiling(NULL, "grips: {plain: {}}");
    formula_step step = {.op = RIC_FORMULA_BEAT};

    c->builder->current = ric_definitions_of(c, &ric_grip_kind)->concrete.items[0];
    c->builder->tables[RIC_TABLE_formulas].count = RIC_MAX_FORMULA_ROWS - 1 + (uint32_t)_i;

    ric_number packed = ric_pack_formula(c, &(formula){.steps = &step, .count = 1, .depth = 1});

    ck_assert_int_eq(ric_is_formula(packed), _i == 0);
    ck_assert_uint_eq(c->diagnostics.errors, (size_t)_i);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_last_formula_is_one_that_the_runtime_can_tell_from_a_constant, 0, 2);
}
