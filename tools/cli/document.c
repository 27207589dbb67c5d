#include "cli/document.h"

#include "emit/files.h"

#include <stdlib.h>
#include <string.h>

void open_document(const invocation *call, document *text)
{
    text->out = open_memstream(&text->bytes, &text->size);

    if (text->out == NULL) {
        ric_arena_fail(call->memory);
    }
}

/* A slip of the shell's completion would otherwise replace someone's content. */
static bool is_named_as_content(const char *path)
{
    const char *extension = strrchr(path, '.');

    return extension != NULL && (strcmp(extension, ".yaml") == 0 || strcmp(extension, ".yml") == 0);
}

int deliver_document(const invocation *call, document *text)
{
    const char *path = option_text(call, "output");
    const char *failure = NULL;
    bool is_cut_short = ferror(text->out) != 0;

    if (fclose(text->out) != 0 || is_cut_short) {
        failure = "out of memory";
    } else if (path == NULL || strcmp(path, "-") == 0) {
        (void)fwrite(text->bytes, 1, text->size, stdout);
    } else if (is_named_as_content(path)) {
        failure =
            ric_arena_format(call->memory, "'%s' is named as content is; give the output another extension", path);
    } else {
        failure = ric_replace_files(call->memory, &(output_file){path, text->bytes, text->size}, 1);
    }

    free(text->bytes);
    return failure != NULL ? usage_error(call, "%s", failure) : STATUS_OK;
}
