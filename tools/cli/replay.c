#include "cli/replay.h"

#include <string.h>

/* Double quotes suit every shell, unless the word has a letter that a POSIX one would still act on. */
static void add_word(buffer *out, const char *path)
{
    static const char plain[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+./:=%";
    bool is_double = IS_WINDOWS || strpbrk(path, "\"$`\\!") == NULL;
    const char *quote = is_double ? "\"" : "'";

    quote = path[strspn(path, plain)] == '\0' ? "" : quote;

    ric_buffer_format(out, " %s%s", quote, path[0] == '-' ? "./" : "");

    for (; *path != '\0'; path++) {
        if (*path == '\'' && !is_double) {
            ric_buffer_add(out, "'\\''");
        } else {
            ric_buffer_bytes(out, path, 1);
        }
    }

    ric_buffer_add(out, quote);
}

const char *as_argument(arena *memory, const char *path)
{
    buffer word = {.memory = memory};

    add_word(&word, ric_with_slashes(memory, path));
    return ric_buffer_text(&word);
}

const char *input_arguments(const invocation *call)
{
    buffer line = {.memory = call->memory};

    for (size_t i = 0; i < call->operand_count; i++) {
        ric_buffer_add(&line, as_argument(call->memory, call->operands[i]));
    }

    path_list assignments = option_arguments(call, "set");

    for (size_t i = 0; i < assignments.count; i++) {
        ric_buffer_add(&line, " --set");
        add_word(&line, assignments.items[i]);
    }

    return ric_buffer_text(&line);
}

const char *run_command_line(const invocation *call)
{
    return ric_arena_format(call->memory, "ricasso run%s", input_arguments(call));
}
