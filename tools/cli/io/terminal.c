#include "cli/io/terminal.h"

#include "base/escape.h"
#include "cli/io/windows.h"
#include "diagnostics/render.h"

#include <stdlib.h>
#include <uv.h>

bool ric_is_terminal(FILE *stream)
{
#ifdef _WIN32
    return ric_console_takes_escapes(fileno(stream));
#else
    return uv_guess_handle(fileno(stream)) == UV_TTY;
#endif
}

bool ric_wants_color(FILE *stream)
{
    const char *no_color = getenv("NO_COLOR");

    return ric_is_terminal(stream) && (no_color == NULL || *no_color == '\0');
}

void ric_print_text(arena *memory, FILE *stream, const char *text)
{
    buffer visible = {.memory = memory};

    ric_buffer_visible(&visible, text);
    (void)fputs(ric_buffer_text(&visible), stream);
    ric_arena_resize(memory, visible.items, 0);
}

void ric_print_buffer(buffer *text)
{
    (void)fwrite(ric_buffer_text(text), 1, text->count, stdout);
    ric_buffer_clear(text);
}

void ric_print_diagnostics(compiler *c)
{
    buffer text = {.memory = c->memory};

    ric_render_text(c, &text, ric_wants_color(stderr));
    (void)fputs(ric_buffer_text(&text), stderr);
    (void)fflush(stderr);
}
