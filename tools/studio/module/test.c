/* What `ricasso test` prints as JSON. */
#include "analysis/judge/suite.h"
#include "progress.h"

typedef struct watched_suite {
    test_suite suite;
    studio_call *call;
} watched_suite;

static void count_test(const test_suite *suite, const test_result *result)
{
    (void)result;
    count_progress(((const watched_suite *)suite)->call, suite->all.count,
                   ric_definitions_of(suite->c, &ric_test_kind)->concrete.count);
}

STUDIO_CALL(test)
{
    watched_suite watched = {
        .suite = {call->c, request_list(call, "filter"), "ricasso run", .show_result = count_test},
        .call = call,
    };
    const char *fault = ric_run_suite(&watched.suite);

    if (fault == NULL) {
        ric_write_suite_json(call->out, &watched.suite);
    }

    return fault;
}
