/* The step that nearly every command starts with. */
#include "cli/command.h"
#include "diagnostics/render.h"

#include <stdlib.h>
#include <unistd.h>

bool wants_color(FILE *stream)
{
    const char *no_color = getenv("NO_COLOR");

    return isatty(fileno(stream)) && (no_color == NULL || *no_color == '\0');
}

compiler *compile_paths(invocation *call, const char *const *paths, size_t count)
{
    compiler *c = ric_compiler_new(call->memory);

    for (size_t i = 0; i < count; i++) {
        ric_add_input(c, paths[i]);
    }

    ric_run_stages(c);
    call->compiled = c;

    if (option_text(call, "strict") != NULL) {
        ric_make_strict(c);
    }

    return c;
}

int status_of(const compiler *c)
{
    if (c->diagnostics.unreadable) {
        return STATUS_USAGE;
    }

    return c->diagnostics.errors > 0 ? STATUS_FAILED : STATUS_OK;
}

void print_diagnostics(compiler *c)
{
    buffer text = {.memory = c->memory};

    ric_render_text(c, &text, wants_color(stderr));
    (void)fputs(ric_buffer_text(&text), stderr);
    (void)fflush(stderr);
}

int compile_inputs(invocation *call)
{
    compiler *c = compile_paths(call, call->operands, call->operand_count);

    print_diagnostics(c);
    return status_of(c);
}
