#include "pane.h"

#include "base/escape.h"

#include <stdlib.h>
#include <string.h>
#include <wchar.h>

void start_tones(void)
{
    const char *no_color = getenv("NO_COLOR");

    if ((no_color != NULL && *no_color != '\0') || !has_colors()) {
        return;
    }

    start_color();
    use_default_colors();
    init_pair(TONE_FRIEND, COLORS >= 256 ? 39 : COLOR_CYAN, -1);
    init_pair(TONE_FOE, COLORS >= 256 ? 208 : COLOR_YELLOW, -1);
    init_pair(TONE_REACH, COLOR_GREEN, -1);
    init_pair(TONE_WARNING, COLOR_MAGENTA, -1);
}

static wchar_t next_printable(const char **text)
{
    uint32_t character = ric_next_character(text);
    bool reorders_text = (character >= 0x2028 && character <= 0x202e) || (character >= 0x2066 && character <= 0x2069);

    return !reorders_text && wcwidth((wchar_t)character) >= 0 ? (wchar_t)character : L'?';
}

static int width_between(const char *text, const char *end)
{
    int width = 0;

    while (text < end) {
        width += wcwidth(next_printable(&text));
    }

    return width;
}

int text_width(const char *text)
{
    return width_between(text, text + strlen(text));
}

const char *fancy_or(const char *fancy, const char *plain)
{
    const char *first = fancy;

    return next_printable(&first) != L'?' ? fancy : plain;
}

static void put_between(pane *area, attr_t style, const char *text, const char *end)
{
    bool is_shown = area->row >= 0 && area->row < area->height;

    attr_set(style & ~A_COLOR, (short)PAIR_NUMBER(style), NULL);

    while (text < end) {
        wchar_t character = next_printable(&text);
        int width = wcwidth(character);

        if (is_shown && area->column + width <= area->width) {
            mvaddnwstr(area->top + area->row, area->left + area->column, &character, 1);
        }

        area->column += width;
    }
}

void put_text(pane *area, attr_t style, const char *text)
{
    put_between(area, style, text, text + strlen(text));
}

void end_line(pane *area)
{
    area->row++;
    area->column = 0;
}

void put_right(pane *area, attr_t style, const char *text)
{
    int spare = area->width - text_width(text);

    area->column = spare > 0 ? spare : 0;
    put_text(area, style, text);
    end_line(area);
}

static void make_room(pane *area, int width)
{
    if (area->column > area->indent && area->column + width > area->width) {
        end_line(area);
        area->column = area->indent;
    }
}

/* A word longer than a line, as Japanese is written, breaks wherever it must. */
static void put_word(pane *area, attr_t style, const char *word, const char *end)
{
    make_room(area, width_between(word, end));

    while (word < end) {
        const char *start = word;

        make_room(area, wcwidth(next_printable(&word)));
        put_between(area, style, start, word);
    }
}

void put_paragraph(pane *area, attr_t style, const char *text)
{
    while (*text != '\0') {
        const char *word_end = text + strcspn(text, " \n");

        put_word(area, style, text, word_end);
        area->column++;
        text = word_end + (*word_end != '\0');
    }

    end_line(area);
}

void put_heading(pane *area, const char *title)
{
    const char *rule = fancy_or("─", "-");

    put_text(area, A_DIM, rule);
    area->column++;
    put_text(area, A_BOLD, title);
    area->column++;

    while (area->column < area->width) {
        put_text(area, A_DIM, rule);
    }

    end_line(area);
}
