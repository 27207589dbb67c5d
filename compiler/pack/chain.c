#include "pack/chain.h"

#include "pack/columns.h"

uint32_t ric_add_test(compiler *c, ric_test_op op, uint32_t subject, int64_t low, int64_t high, exits to)
{
    ric_test_row test = {op, subject, (int32_t)low, (int32_t)high, to.if_true, to.if_false};

    return ric_table_store(c, RIC_TABLE_tests, &test, 1).first;
}

uint32_t ric_add_yes_test(compiler *c, ric_test_op op, uint32_t subject, exits to)
{
    return ric_add_test(c, op, subject, 1, 1, to);
}

static ric_number bound_or(compiler *c, const value *bound, ric_number otherwise)
{
    return bound != NULL ? (ric_number)ric_pack_scalar(c, bound) : otherwise;
}

uint32_t ric_add_bounds_test(compiler *c, ric_test_op op, uint32_t subject, const value *bounds, int32_t lowest,
                             exits to)
{
    bool is_exact = !is_collection(bounds);
    ric_number low = bound_or(c, is_exact ? bounds : ric_least_of(bounds), lowest);
    ric_number high = is_exact ? low : bound_or(c, ric_most_of(bounds), INT32_MAX);

    return ric_add_test(c, op, subject, low, high, to);
}

/* One test will do for such a list, as for [disabled, missing]. */
static bool is_run_of_words(const value *list)
{
    for (uint32_t i = 0; i < list->count; i++) {
        if (list->items[i]->form->type != KEY_WORD || integer_of(list->items[i]) != integer_of(list->items[0]) + i) {
            return false;
        }
    }

    return list->count > 1;
}

uint32_t ric_add_fact_test(compiler *c, ric_test_op op, uint32_t subject, const value *wanted, exits to)
{
    if (wanted->form->type != KEY_LIST) {
        return ric_add_bounds_test(c, op, subject, wanted, 0, to);
    }

    if (is_run_of_words(wanted)) {
        return ric_add_test(c, op, subject, integer_of(wanted->items[0]), integer_of(wanted->items[wanted->count - 1]),
                            to);
    }

    for (uint32_t i = wanted->count; i > 0; i--) {
        to.if_false = ric_add_bounds_test(c, op, subject, wanted->items[i - 1], 0, to);
    }

    return to.if_false;
}
