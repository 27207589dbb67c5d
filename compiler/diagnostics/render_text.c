/*  stances.yaml:14:7: error: body 'humanoid' has no part 'hnad' [unknown-part]
       14 |       hnad: {weight: 0.015}
          |       ^~~~ did you mean 'hand'?                                        */
#include "base/escape.h"
#include "diagnostics/render.h"

#include <string.h>

/* An excerpt is a window of the line. Finding a column means scanning to it, so a far one, as in a file that is all
   one line, gets no excerpt. */
enum {
    WINDOW_WIDTH = 160,
    WINDOW_LEAD = 80,
    FARTHEST_COLUMN = 4000
};

typedef struct painter {
    compiler *c;
    buffer *out;
    bool color;
} painter;

static void paint(const painter *page, const char *style)
{
    if (page->color) {
        ric_buffer_format(page->out, "\033[%sm", style);
    }
}

static void write_heading(const painter *page, place at, const char *label, const char *style, const char *message)
{
    paint(page, "1");
    ric_buffer_visible(page->out, at.file != NULL && !is_in_option(at) ? at.file->path : "ricasso");

    if (at.line > 0 && !is_in_option(at)) {
        ric_buffer_format(page->out, ":%u:%u", (unsigned)at.line, (unsigned)at.column);
    }

    ric_buffer_add(page->out, ": ");
    paint(page, style);
    ric_buffer_format(page->out, "%s: ", label);
    paint(page, "0;1");
    ric_buffer_visible(page->out, message);
    paint(page, "0");
}

/* How many cells of a terminal a character fills: none for a combining mark, two for East Asian scripts and emoji. */
static unsigned cells_of(uint32_t character)
{
    bool is_wide = (character >= 0x2e80 && character < 0xa4d0) || (character >= 0xac00 && character < 0xd7a4) ||
                   (character >= 0xff00 && character < 0xff61) || (character >= 0x1f300 && character < 0x1fb00);

    return character >= 0x300 && character < 0x370 ? 0 : 1u + is_wide;
}

static void write_excerpt(const painter *page, place at, const char *style)
{
    size_t size = 0;
    const char *text = ric_source_line(page->c->memory, at.file, at.line, &size);
    const char *end = text + size;
    unsigned first = at.column > WINDOW_LEAD * 3 / 2 ? at.column - (unsigned)WINDOW_LEAD : 1;
    unsigned indent = 0;
    unsigned marked = 0;

    const char *margin = is_in_option(at) ? at.file->path : ric_arena_format(page->c->memory, "%5u", (unsigned)at.line);

    ric_buffer_format(page->out, "%s | ", margin);

    for (unsigned column = 1; text < end && column < first + WINDOW_WIDTH; column++) {
        uint32_t character = ric_next_character(&text);

        if (column >= first) {
            ric_buffer_character(page->out, character == '\t' ? ' ' : character);
            indent += column < at.column ? cells_of(character) : 0;
            marked += column >= at.column && column < (unsigned)at.column + at.width ? cells_of(character) : 0;
        }
    }

    ric_buffer_format(page->out, "\n%*s | %*s", (int)strlen(margin), "", (int)indent, "");
    paint(page, style);
    ric_buffer_add(page->out, "^");

    for (unsigned i = 1; i < marked; i++) {
        ric_buffer_add(page->out, "~");
    }
}

static void write_place(const painter *page, place at, const char *style, const char *hint)
{
    bool has_excerpt = at.line > 0 && at.column < FARTHEST_COLUMN;

    if (has_excerpt) {
        write_excerpt(page, at, style);
    }

    if (hint != NULL) {
        ric_buffer_add(page->out, has_excerpt ? " " : "      | ");
        ric_buffer_visible(page->out, hint);
    }

    if (has_excerpt || hint != NULL) {
        paint(page, "0");
        ric_buffer_add(page->out, "\n");
    }
}

static void write_diagnostic(const painter *page, const diagnostic *one)
{
    bool is_error = one->level == SEVERITY_ERROR;
    const char *style = is_error ? "1;31" : "1;35";

    write_heading(page, one->at, is_error ? "error" : "warning", style, one->message);
    ric_buffer_format(page->out, " [%s]\n", one->code);
    write_place(page, one->at, style, one->hint);

    if (one->note != NULL) {
        write_heading(page, one->note_at, "note", "1;36", one->note);
        ric_buffer_add(page->out, "\n");
        write_place(page, one->note_at, "1;36", NULL);
    }
}

void ric_render_text(compiler *c, buffer *out, bool color)
{
    const painter page = {c, out, color};
    const diagnostic_list *list = &c->diagnostics;

    for (size_t i = 0; i < list->kept.count; i++) {
        write_diagnostic(&page, list->kept.items[i]);
    }

    if (list->errors + list->warnings > list->kept.count) {
        ric_buffer_format(out, "Only the first %zu are shown.\n", list->kept.count);
    }

    if (list->errors > 0) {
        ric_buffer_format(out, "%zu error%s%s", list->errors, list->errors == 1 ? "" : "s",
                          list->warnings > 0 ? ", " : "\n");
    }

    if (list->warnings > 0) {
        ric_buffer_format(out, "%zu warning%s\n", list->warnings, list->warnings == 1 ? "" : "s");
    }
}
