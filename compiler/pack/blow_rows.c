#include "pack/blow_rows.h"

#include "pack/pose_rows.h"
#include "pack/test_rows.h"

typedef struct blow_test {
    ric_test_op op;
    ric_blow_fact fact; /* for RIC_TEST_BLOW */
} blow_test;

#define FACT(word, name) [KEY_PLACE(blow, word)] = {RIC_TEST_BLOW, RIC_BLOW_##name}
#define TEST(word, name) [KEY_PLACE(blow, word)] = {.op = RIC_TEST_##name}

static const blow_test blow_tests[] = {
    FACT(unit, ATTACKER),
    FACT(target, TARGET),
    TEST(technique, BLOW_TECHNIQUE),
    FACT(damage_type, DAMAGE_TYPE),
    FACT(arc, ARC),
    FACT(angle, ANGLE),
    FACT(result, END),
    TEST(part, BLOW_PART),
    TEST(under, BLOW_UNDER),
    FACT(surface, SURFACE),
    FACT(hooked, HOOKED),
    FACT(force, FORCE),
    TEST(armor, BLOW_ARMOR),
    FACT(absorbed, ABSORBED),
    FACT(damage, DAMAGE),
    FACT(harm, HARM),
    TEST(organ, BLOW_ORGAN),
    FACT(organ_harm, ORGAN_HARM),
    FACT(felled, FELLED),
};

_Static_assert(LENGTH_OF(blow_tests) == KEY_COUNT(blow), "each key of a blow needs a test");

/* A name may mean something else in each body, and any of those will do. With no `wanted`, the test is a yes or no. */
static uint32_t add_part_test(compiler *c, ric_test_op op, const value *part, const value *wanted, exits to)
{
    ric_span selectors = ric_selectors_of_part(c, part);

    for (uint32_t row = selectors.first; row < selectors.first + selectors.count; row++) {
        to.if_false = wanted != NULL ? ric_add_fact_test(c, op, row, wanted, to) : ric_add_yes_test(c, op, row, to);
    }

    return to.if_false;
}

uint32_t ric_add_part_tests(compiler *c, ric_test_op op, const value *by_part, exits to)
{
    FOR_EACH_ITEM (wanted, by_part) {
        to.if_true = add_part_test(c, op, wanted->index, wanted, to);
    }

    return to.if_true;
}

static uint32_t add_name_test(compiler *c, ric_test_op op, const value *name, exits to)
{
    if (name->form->type == KEY_PART) {
        return add_part_test(c, op, name, NULL, to);
    }

    return ric_add_yes_test(c, op, name->form->type == KEY_ID ? ric_number_of_label(name) : ric_number_of(name), to);
}

static uint32_t add_blow_test(compiler *c, blow_test test, const value *wanted, exits to)
{
    if (test.op == RIC_TEST_BLOW) {
        return ric_add_fact_test(c, test.op, test.fact, wanted, to);
    }

    /* Only `armor` can be empty, which asks for a hit that met none. */
    if (wanted->count == 0) {
        return ric_add_yes_test(c, test.op, 0, to);
    }

    for (uint32_t i = wanted->count; i > 0; i--) {
        to.if_false = add_name_test(c, test.op, wanted->items[i - 1], to);
    }

    return to.if_false;
}

uint32_t ric_add_blow_tests(compiler *c, const value *facts, exits to)
{
    /* Every blow has an arc, so this asks only whether there is one. */
    if (facts->count == 0) {
        return ric_add_test(c, RIC_TEST_BLOW, RIC_BLOW_ARC, 0, INT32_MAX, to);
    }

    for (size_t i = KEY_COUNT(blow); i > 0; i--) {
        const value *wanted = ric_field_of(facts, &ric_keys_of_blow[i - 1]);

        if (wanted != NULL) {
            to.if_true = add_blow_test(c, blow_tests[i - 1], wanted, to);
        }
    }

    return to.if_true;
}
