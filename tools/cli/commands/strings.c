#include "analysis/translation/messages.h"
#include "cli/document.h"

static int run_strings(invocation *call)
{
    int status = claim_document(call);

    if (status == STATUS_OK) {
        status = compile_inputs(call);
    }

    if (status != STATUS_OK) {
        return status;
    }

    message_list messages = ric_list_messages(call->compiled);
    const message *refused = ric_untranslatable_message(&messages);
    buffer text = {.memory = call->memory};

    if (refused != NULL) {
        place at = refused->places.items[0];

        return check_failed(call, ric_arena_format(call->memory, "%s:%u: gettext cannot hold the character U+0004",
                                                   at.file->path, (unsigned)at.line));
    }

    ric_write_template(&text, &messages);
    return deliver_document(call, &text);
}

static const option options[] = {
    {"output", "FILE", "Write to this file instead of printing.", .letter = 'o'},
    COMPILE_OPTIONS,
    WATCH_OPTION,
    {0},
};

const command strings_command = {
    .name = "strings",
    .operands = "INPUT...",
    .summary = "List what players read, for translators",
    .description = "Writes a gettext template of every name, spoken line and pairing's reason. Each has the key by "
                   "which a game finds its translation as msgctxt, and its file and line as a reference.",
    .example = "content -o game.pot",
    .options = options,
    .run = run_strings,
};
