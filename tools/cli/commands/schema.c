#include "analysis/reference/reference.h"
#include "cli/document.h"

static int run_schema(invocation *call)
{
    buffer text = {.memory = call->memory};

    if (claim_document(call) != STATUS_OK) {
        return STATUS_USAGE;
    }

    if (option_is(call, "format", "markdown")) {
        ric_write_keys_page(&text);
    } else if (option_is(call, "format", "diagnostics")) {
        ric_write_diagnostics_page(&text);
    } else {
        ric_write_json_schema(&text);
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
