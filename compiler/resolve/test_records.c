/* The record checks of tests. */
#include "resolve/pattern.h"
#include "resolve/record_checks.h"

void ric_check_range_keys(compiler *c, const value *written)
{
    const value *least = ric_least_of(written);
    const value *most = ric_most_of(written);

    if (least == NULL && most == NULL) {
        ric_report(c, CODE_EMPTY_TEST, ric_place_of(written), "this needs 'at_least' or 'at_most'");
    } else if (least != NULL && most != NULL && ric_millionths_of(least) > ric_millionths_of(most)) {
        ric_report(c, CODE_CONFLICTING_KEYS, ric_place_of(least),
                   "'at_least' is more than 'at_most', so nothing can pass");
    }
}

void ric_check_order_keys(compiler *c, const value *written)
{
    int aims = HAS_FIELD(written, order, target) + HAS_FIELD(written, order, area) + HAS_FIELD(written, order, at);
    bool waits = integer_of(FIELD(written, order, wait)) != 0;

    if (!waits && !HAS_FIELD(written, order, use)) {
        ric_report(c, CODE_MISSING_KEY, ric_place_of(written), "an order needs 'use', or 'wait: true'");
    } else if (waits && (aims > 0 || HAS_FIELD(written, order, use) || HAS_FIELD(written, order, facing))) {
        ric_report(c, CODE_CONFLICTING_KEYS, ric_place_of(written), "an order to wait has no technique, aim or facing");
    } else if (aims > 1) {
        ric_report(c, CODE_CONFLICTING_KEYS, ric_place_of(written),
                   "an order takes only one of 'target', 'area' and 'at'");
    }
}
