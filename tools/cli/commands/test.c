#include "cli/io/outputs.h"
#include "cli/print/tests.h"
#include "cli/replay.h"
#include "diagnostics/render.h"

/* Each of these two does nothing without --junit, and returns an exit status. */
static int save_results(const invocation *call, const test_suite *suite)
{
    const char *path = option_text(call, "junit");
    buffer xml = {.memory = call->memory};

    if (path == NULL) {
        return STATUS_OK;
    }

    write_junit(&xml, suite);
    return save_output(call, path, &xml);
}

static int save_error(const invocation *call, const char *message, const char *details)
{
    const char *path = option_text(call, "junit");
    buffer xml = {.memory = call->memory};

    if (path == NULL) {
        return STATUS_OK;
    }

    write_junit_error(&xml, message, details);
    return save_output(call, path, &xml);
}

/* The last run's results must not outlive this one, even if it is killed. */
static int withdraw_results(invocation *call)
{
    const char *path = option_text(call, "junit");
    int status = path != NULL ? claim_outputs(call, &path, 1) : STATUS_OK;

    if (status != STATUS_OK || path == NULL || ric_is_stream(path)) {
        return status;
    }

    return save_error(call, "the tests did not finish", "");
}

static int compile_tests(invocation *call)
{
    int status = compile_inputs(call);
    buffer details = {.memory = call->memory};

    if (status == STATUS_OK) {
        return STATUS_OK;
    }

    ric_render_text(call->compiled, &details, false);
    return save_error(call, "the content does not compile", ric_buffer_text(&details)) == STATUS_OK ? status
                                                                                                    : STATUS_USAGE;
}

static int judge(invocation *call)
{
    bool is_json = option_is(call, "format", "json");
    test_suite suite = {.c = call->compiled,
                        .filters = option_list(call, "filter"),
                        .run_command = run_command_line(call),
                        .show_result = is_json ? NULL : print_test_result};
    const char *fault = ric_run_suite(&suite);
    buffer json = {.memory = call->memory};

    if (fault != NULL) {
        return save_error(call, fault, "") == STATUS_OK ? check_failed(call, fault) : STATUS_USAGE;
    }

    if (is_json) {
        ric_write_suite_json(&json, &suite);
        ric_print_buffer(&json);
    } else {
        print_test_summary(&suite);
    }

    if (save_results(call, &suite) != STATUS_OK) {
        return STATUS_USAGE;
    }

    return suite.failed > 0 ? STATUS_FAILED : STATUS_OK;
}

static int run_tests(invocation *call)
{
    int status = withdraw_results(call);

    if (status == STATUS_OK) {
        status = compile_tests(call);
    }

    return status == STATUS_OK ? judge(call) : status;
}

static const option options[] = {
    {"filter", "TEXT", "Run only the tests whose ids contain this.", .is_list = true},
    {"junit", "FILE", .help = "Also write the results there, as JUnit XML."},
    FORMAT_OPTION,
    COMPILE_OPTIONS,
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
