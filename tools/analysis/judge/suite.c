#include "analysis/judge/suite.h"

#include "analysis/names.h"
#include "keys/keys.h"

#include <inttypes.h>
#include <string.h>

static bool is_chosen(const definition *test, const char *const *filters)
{
    for (const char *const *filter = filters; *filter != NULL; filter++) {
        if (strstr(test->id->text, *filter) != NULL) {
            return true;
        }
    }

    return *filters == NULL;
}

/* A filter that picks nothing is most likely a slip, even beside others that pick something. */
static const char *fault_of_filter(compiler *c, const char *filter)
{
    guess wanted = ric_guess_start(filter);

    FOR_EACH_DEFINITION (test, c, &ric_test_kind) {
        if (strstr(test->id->text, filter) != NULL) {
            return NULL;
        }

        ric_guess_offer(&wanted, test->id->text);
    }

    return ric_arena_format(c->memory, "no test has '%s' in its id%s", filter, ric_did_you_mean(c->memory, &wanted));
}

static void run_chosen(test_suite *suite)
{
    compiler *c = suite->c;
    playback played = {.memory = c->memory};
    coverage reached = ric_coverage_new(c);

    FOR_EACH_DEFINITION (test, c, &ric_test_kind) {
        if (!is_chosen(test, suite->filters)) {
            continue;
        }

        test_result result = ric_run_test(c, test, &played, &reached);

        PUSH(c->memory, &suite->all, result);
        suite->failed += result.failures.count > 0;

        if (suite->show_result != NULL) {
            suite->show_result(suite, &result);
        }
    }

    suite->is_complete = *suite->filters == NULL;

    if (suite->is_complete) {
        suite->unreached_triggers = ric_find_unreached(c, &reached, &ric_trigger_kind);
        suite->unreached_outcomes = ric_find_unreached(c, &reached, &ric_outcome_kind);
    }
}

const char *ric_run_suite(test_suite *suite)
{
    if (ric_definitions_of(suite->c, &ric_test_kind)->concrete.count == 0) {
        return "there are no tests; write some under 'tests:'";
    }

    for (const char *const *filter = suite->filters; *filter != NULL; filter++) {
        const char *fault = fault_of_filter(suite->c, *filter);

        if (fault != NULL) {
            return fault;
        }
    }

    run_chosen(suite);
    return NULL;
}

const char *ric_replay_of_failure(const test_suite *suite, const test_result *result, const test_failure *failure)
{
    return ric_arena_format(suite->c->memory, "%s --test %s --seed %" PRIu64, suite->run_command,
                            result->test->id->text, failure->seed);
}
