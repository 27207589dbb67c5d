#include "cli/document.h"
#include "cli/reference/reference.h"

static int run_schema(invocation *call)
{
    shape_list shapes = {.memory = call->memory};
    document text;

    find_shapes(&shapes);
    open_document(call, &text);

    if (option_is(call, "format", "markdown")) {
        write_keys_page(text.out, &shapes);
    } else if (option_is(call, "format", "diagnostics")) {
        write_diagnostics_page(text.out);
    } else {
        write_json_schema(text.out, &shapes);
    }

    return deliver_document(call, &text);
}

static const option options[] = {
    {"output", "FILE", "Write to this file instead of printing.", .letter = 'o'},
    {"format", "FORMAT", "The schema, or the manual's page of keys or of diagnostics.",
     CHOICES("json", "markdown", "diagnostics")},
    {0},
};

const command schema_command = {
    .name = "schema",
    .operands = "",
    .summary = "Describe every key, for an editor",
    .description = "Prints a JSON Schema of content. It gives completion, help on hover and checks as you type, in any "
                   "editor that uses yaml-language-server.",
    .example = "-o ricasso.schema.json",
    .options = options,
    .run = run_schema,
};
