#include "cli/command.h"
#include "cli/io/outputs.h"
#include "cli/print/job_summary.h"
#include "diagnostics/render.h"

#include <uv.h>

enum {
    LONGEST_SUMMARY_PATH = 32768
};

/* Null outside GitHub Actions. */
static const char *path_of_job_summary(const invocation *call)
{
    size_t size = LONGEST_SUMMARY_PATH;
    char *path = NEW_ARRAY(call->memory, char, size);

    return uv_os_getenv("GITHUB_STEP_SUMMARY", path, &size) == 0 && size > 0 ? path : NULL;
}

static bool add_to_job_summary(const invocation *call, const compiler *c, const char *path)
{
    buffer text = {.memory = call->memory};

    write_job_summary(&text, c);

    output_file file = {path, text.items, text.count};

    return text.count == 0 || has_no_fault(call, ric_append_to_file(call->memory, &file));
}

static int run_check(invocation *call)
{
    if (option_is(call, "format", "text")) {
        return compile_inputs(call);
    }

    const char *summary = option_is(call, "format", "github") ? path_of_job_summary(call) : NULL;

    if (summary != NULL && claim_outputs(call, &summary, 1) != STATUS_OK) {
        return STATUS_USAGE;
    }

    const compiler *c = compile_found(call, inputs_of(call), option_arguments(call, "set"));
    buffer text = {.memory = call->memory};

    (option_is(call, "format", "json") ? ric_render_json : ric_render_github)(c, &text);
    ric_print_buffer(&text);
    return summary == NULL || add_to_job_summary(call, c, summary) ? status_of(c) : STATUS_USAGE;
}

static const option options[] = {
    {"format", "FORMAT", "Text goes to stderr, and the others to stdout.", CHOICES("text", "json", "github")},
    COMPILE_OPTIONS,
    WATCH_OPTION,
    {0},
};

const command check_command = {
    .name = "check",
    .operands = "INPUT...",
    .summary = "Report mistakes in content",
    .description = "Compiles the content, reports every error and warning, and writes nothing.",
    .example = "content --strict",
    .options = options,
    .run = run_check,
};
