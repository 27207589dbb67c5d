#include "cli/test/results.h"
#include "keys/keys.h"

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
static bool check_filter(const invocation *call, const char *filter)
{
    guess wanted = ric_guess_start(filter);

    FOR_EACH_DEFINITION (test, call->compiled, &ric_test_kind) {
        if (strstr(test->id->text, filter) != NULL) {
            return true;
        }

        ric_guess_offer(&wanted, test->id->text);
    }

    usage_error(call, "no test has '%s' in its id%s", filter, did_you_mean(call, &wanted));
    return false;
}

static bool finds_tests(const invocation *call, const char *const *filters)
{
    if (ric_definitions_of(call->compiled, &ric_test_kind)->concrete.count == 0) {
        usage_error(call, "there are no tests; write some under 'tests:'");
        return false;
    }

    while (*filters != NULL && check_filter(call, *filters)) {
        filters++;
    }

    return *filters == NULL;
}

static void run_chosen(test_results *results, const char *const *filters)
{
    compiler *c = results->call->compiled;
    playback played = {.memory = c->memory};
    coverage reached = ric_coverage_new(c);

    FOR_EACH_DEFINITION (test, c, &ric_test_kind) {
        if (!is_chosen(test, filters)) {
            continue;
        }

        test_result result = ric_run_test(c, test, &played, &reached);

        PUSH(c->memory, &results->all, result);
        results->failed += result.failures.count > 0;

        if (option_is(results->call, "format", "text")) {
            print_result_text(results, &result);
        }
    }

    if (results->is_complete) {
        results->unreached_triggers = ric_find_unreached(c, &reached, &ric_trigger_kind);
        results->unreached_outcomes = ric_find_unreached(c, &reached, &ric_outcome_kind);
    }
}

static int run_tests(invocation *call)
{
    const char **filters = option_list(call, "filter");
    const char *junit = option_text(call, "junit");
    test_results results = {.call = call, .is_complete = *filters == NULL};
    int status = compile_inputs(call);

    if (status != STATUS_OK) {
        return status;
    }

    if (!finds_tests(call, filters)) {
        return STATUS_FAILED;
    }

    run_chosen(&results, filters);
    (option_is(call, "format", "json") ? print_results_json : print_summary_text)(&results);

    if (junit != NULL && write_junit(&results, junit) != STATUS_OK) {
        return STATUS_USAGE;
    }

    return results.failed > 0 ? STATUS_FAILED : STATUS_OK;
}

static const option options[] = {
    {"filter", "TEXT", "Run only the tests whose ids contain this.", .is_list = true},
    {"junit", "FILE", .help = "Also write the results there, as JUnit XML."},
    FORMAT_OPTION,
    STRICT_OPTION,
    WATCH_OPTION,
    {0},
};

const command test_command = {
    .name = "test",
    .operands = "INPUT...",
    .summary = "Run the content's own tests",
    .description =
        "Plays each test over its seeds, and lists the triggers and outcomes that none reached. It exits 1 if "
        "a test fails, or if there are none.",
    .example = "content --junit results.xml",
    .options = options,
    .run = run_tests,
};
