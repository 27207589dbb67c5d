#include "cli/command.h"
#include "diagnostics/render.h"

static int run_check(invocation *call)
{
    if (option_is(call, "format", "text")) {
        return compile_inputs(call);
    }

    const compiler *c = compile_found(call, inputs_of(call));
    buffer text = {.memory = call->memory};

    (option_is(call, "format", "json") ? ric_render_json : ric_render_github)(c, &text);
    ric_print_buffer(&text);
    return status_of(c);
}

static const option options[] = {
    {"format", "FORMAT", "Text goes to stderr, and the others to stdout.", CHOICES("text", "json", "github")},
    STRICT_OPTION,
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
