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
    diagnostic_list *found = &c->diagnostics;

    for (size_t i = 0; i < count; i++) {
        ric_add_input(c, paths[i]);
    }

    ric_compile(c);
    call->compiled = c;

    if (option_text(call, "strict") != NULL) {
        for (size_t i = 0; i < found->kept.count; i++) {
            found->kept.items[i]->level = SEVERITY_ERROR;
        }

        found->errors += found->warnings;
        found->warnings = 0;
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

int compile_inputs(invocation *call)
{
    compiler *c = compile_paths(call, call->operands, call->operand_count);

    ric_render_text(c, stderr, wants_color(stderr));
    (void)fflush(stderr);
    return status_of(c);
}
