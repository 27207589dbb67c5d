#include "read/scalar_place.h"

#include "base/ascii.h"
#include "base/escape.h"

/* Finding a column means reading its line from the start, and a generated file may be all one line. */
enum {
    FARTHEST_COLUMN = 4000
};

typedef struct cursor {
    arena *memory;
    const node *scalar;
    uint32_t line;
    uint32_t column;
    const char *next;
    const char *line_end;
} cursor;

static size_t count_characters(const char *text, size_t size)
{
    size_t count = 0;

    for (size_t i = 0; i < size; i++) {
        count += (text[i] & 0xc0) != 0x80;
    }

    return count;
}

static void go_to_line(cursor *at, uint32_t line)
{
    size_t size = 0;

    at->line = line;
    at->column = 1;
    at->next = ric_source_line(at->memory, at->scalar->at.file, line, &size);
    at->line_end = at->next + size;
}

static void step_forward(cursor *at)
{
    (void)ric_next_character(&at->next);
    at->column++;
}

/* Returns false at the end of the scalar's last line. */
static bool skip_spaces(cursor *at)
{
    while (at->line <= at->scalar->last_line && (at->next >= at->line_end || is_space(*at->next))) {
        if (at->next >= at->line_end) {
            go_to_line(at, at->line + 1);
        } else {
            step_forward(at);
        }
    }

    return at->line <= at->scalar->last_line;
}

/* Passes over an anchor, a tag and a block's first line. Returns false for an alias, whose text is elsewhere. */
static bool go_to_text(cursor *at)
{
    go_to_line(at, at->scalar->at.line);

    while (at->column < at->scalar->at.column && at->next < at->line_end) {
        step_forward(at);
    }

    if (*at->next == '*') {
        return false;
    }

    while (skip_spaces(at) && (*at->next == '&' || *at->next == '!')) {
        while (at->next < at->line_end && !is_space(*at->next)) {
            step_forward(at);
        }
    }

    if (at->scalar->is_block) {
        go_to_line(at, at->line + 1);
    } else if (*at->next == '"' || *at->next == '\'') {
        step_forward(at);
    }

    return true;
}

static bool go_to_character(cursor *at, uint32_t wanted)
{
    while (skip_spaces(at)) {
        const char *next = at->next;

        if (ric_next_character(&next) == wanted) {
            return true;
        }

        step_forward(at);
    }

    return false;
}

/* Apart from spaces, the file has the characters of the text in their order. */
static place search_file(arena *memory, const node *scalar, size_t start, size_t width)
{
    cursor at = {.memory = memory, .scalar = scalar};
    const char *text = scalar->text->text;
    const char *wanted = text + start;
    bool is_on_track = go_to_text(&at);

    while (is_on_track && *text != '\0') {
        bool is_wanted = text >= wanted;

        if (is_space(*text)) {
            text++;
        } else if (!go_to_character(&at, ric_next_character(&text))) {
            is_on_track = false;
        } else if (is_wanted) {
            return ric_place_at(scalar->at.file, at.line, at.column, width);
        } else {
            step_forward(&at);
        }
    }

    return scalar->at;
}

place ric_place_in_scalar(arena *memory, const node *scalar, size_t start, size_t length)
{
    const char *text = scalar->text->text;
    size_t width = count_characters(text + start, length);
    size_t quotes = scalar->quoted ? 2 : 0;
    place whole = scalar->at;

    if (whole.file == NULL) {
        return whole;
    }

    if (scalar->last_line == whole.line && whole.width == count_characters(text, scalar->text->length) + quotes) {
        return ric_place_at(whole.file, whole.line, whole.column + quotes / 2 + count_characters(text, start), width);
    }

    return whole.column <= FARTHEST_COLUMN ? search_file(memory, scalar, start, width) : whole;
}
