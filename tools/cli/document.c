#include "cli/document.h"

/* Null for the standard output. */
static const char *path_of_document(const invocation *call)
{
    return option_is(call, "output", "-") ? NULL : option_text(call, "output");
}

int claim_document(invocation *call)
{
    const char *path = path_of_document(call);

    return path != NULL ? claim_outputs(call, &path, 1) : STATUS_OK;
}

int deliver_document(const invocation *call, buffer *text)
{
    if (path_of_document(call) != NULL) {
        return save_output(call, path_of_document(call), text);
    }

    ric_print_buffer(text);
    return STATUS_OK;
}
