/* A command's inputs and outputs. */
#include "cli/command.h"
#include "cli/io/outputs.h"

input_set *inputs_of(invocation *call)
{
    input_set *inputs = &call->inputs;

    inputs->memory = call->memory;

    while (inputs->count < call->operand_count) {
        ric_find_input(inputs, call->operands[inputs->count]);
    }

    return inputs;
}

compiler *compile_found(invocation *call, input_set *inputs, path_list assignments)
{
    compiler *c = ric_compiler_new(call->memory);

    c->base_pack = call->base_pack;
    ric_read_inputs(inputs, c);

    for (size_t i = 0; i < assignments.count; i++) {
        ric_add_assignment(c, "--set", assignments.items[i]);
    }

    ric_run_stages(c);
    call->compiled = c;

    if (option_text(call, "strict") != NULL) {
        ric_make_strict(c);
    }

    return c;
}

static bool blames_option(const compiler *c)
{
    for (size_t i = 0; i < c->diagnostics.kept.count; i++) {
        const diagnostic *one = c->diagnostics.kept.items[i];

        if (one->level == SEVERITY_ERROR && is_in_option(one->at)) {
            return true;
        }
    }

    return false;
}

int status_of(const compiler *c)
{
    if (c->diagnostics.unreadable || blames_option(c)) {
        return STATUS_USAGE;
    }

    return c->diagnostics.errors > 0 ? STATUS_FAILED : STATUS_OK;
}

int compile_inputs(invocation *call)
{
    compiler *c = compile_found(call, inputs_of(call), option_arguments(call, "set"));

    ric_print_diagnostics(c);
    return status_of(c);
}

int claim_outputs(invocation *call, const char *const *paths, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        PUSH(call->memory, &call->outputs, paths[i]);
    }

    return has_no_fault(call, ric_check_outputs(inputs_of(call), call->outputs.items, call->outputs.count))
               ? STATUS_OK
               : STATUS_USAGE;
}

int save_output(const invocation *call, const char *path, const buffer *text)
{
    const output_file file = {path, ric_buffer_text(text), text->count};

    return has_no_fault(call, ric_replace_files(call->memory, &file, 1)) ? STATUS_OK : STATUS_USAGE;
}
