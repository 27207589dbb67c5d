/* A condition is a chain of tests about the scene. One may count the units that fit a filter, but a filter never holds
   a condition, so nothing recurses. */
#include "world/search.h"

/* The same view always gives the same number, so a chance can be asked about any number of times. */
static int32_t roll_chance(const ric_view *view, uint32_t salt)
{
    ric_rng rng = ric_rng_seed((uint64_t)view->luck << 32 ^ (uint64_t)salt << 26 ^
                               (uint64_t)view->roles[RIC_ROLE_USER] << 13 ^ view->roles[RIC_ROLE_TARGET]);

    return (int32_t)ric_rng_below(&rng, RIC_ONE);
}

static int32_t measure_world(const ric_view *view, const ric_test_row *test)
{
    switch (test->op) {
    case RIC_TEST_COUNT:
        /* Counting stops as soon as more could not change the answer. */
        return (int32_t)ric_count_fitting(view, test->subject,
                                          (uint32_t)(test->high < INT32_MAX ? test->high + 1 : test->low));
    case RIC_TEST_COUNTER:
        return ric_world_counter(view->world, (ric_id)test->subject);
    case RIC_TEST_BEAT:
        return (int32_t)view->world->beat;
    case RIC_TEST_CHANCE:
        return roll_chance(view, test->subject);
    case RIC_TEST_STRIKE:
        return view->struck;
    case RIC_TEST_USING:
        return ric_has_label(view->world, view->technique, test->subject);
    default:
        return ric_fits(view, test->subject, view->roles[RIC_ROLE_USER + test->op - RIC_TEST_USER]);
    }
}

bool ric_holds(const ric_view *view, uint32_t condition)
{
    const ric_test_row *tests = RIC_ROWS(view->world->pack, tests);

    while (!ric_is_end_of_chain(condition)) {
        condition = ric_test_after(&tests[condition], measure_world(view, &tests[condition]));
    }

    return condition == RIC_HOLDS;
}
