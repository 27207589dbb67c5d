#include "read/source.h"

#include <iconv.h>
#include <string.h>

enum {
    MAX_COLUMN = (1 << 20) - 1,
    MAX_WIDTH = (1 << 12) - 1
};

place ric_place_at(source_file *file, size_t line, size_t column, size_t width)
{
    place at = {.file = file, .line = (uint32_t)line};

    at.column = (column < MAX_COLUMN ? column : MAX_COLUMN) & MAX_COLUMN;
    at.width = (width < MAX_WIDTH ? width : MAX_WIDTH) & MAX_WIDTH;
    return at;
}

/* The size of the line break at `text`, or 0. These are the breaks that libyaml counts. */
static size_t break_size(const char *text)
{
    static const char *const breaks[] = {"\r\n", "\n", "\r", "\xc2\x85", "\xe2\x80\xa8", "\xe2\x80\xa9"};

    for (size_t i = 0; (unsigned char)(*text - ' ') >= 0x60 && i < LENGTH_OF(breaks); i++) {
        if (strncmp(text, breaks[i], strlen(breaks[i])) == 0) {
            return strlen(breaks[i]);
        }
    }

    return 0;
}

static void find_lines(arena *memory, source_file *file)
{
    if (file->line_starts.count > 0) {
        return;
    }

    uint32_t at = strncmp(file->text, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;

    PUSH(memory, &file->line_starts, at);

    while (at < file->size) {
        size_t size = break_size(file->text + at);

        at += size > 0 ? (uint32_t)size : 1;

        if (size > 0) {
            PUSH(memory, &file->line_starts, at);
        }
    }
}

place ric_place_of_offset(arena *memory, source_file *file, size_t offset)
{
    size_t line = 1;
    size_t column = 1;

    find_lines(memory, file);

    while (line < file->line_starts.count && file->line_starts.items[line] <= offset) {
        line++;
    }

    for (size_t at = file->line_starts.items[line - 1]; at < offset && at < file->size; at++) {
        column += (file->text[at] & 0xc0) != 0x80;
    }

    return ric_place_at(file, line, column, 1);
}

const char *ric_source_line(arena *memory, source_file *file, uint32_t line, size_t *size)
{
    find_lines(memory, file);
    *size = 0;

    if (line == 0 || line > file->line_starts.count) {
        return "";
    }

    const char *start = file->text + file->line_starts.items[line - 1];
    const char *end = file->text + (line < file->line_starts.count ? file->line_starts.items[line] : file->size);

    /* A break is at most three bytes, so a long line is not scanned. */
    *size = end - start > 3 ? (size_t)(end - start) - 3 : 0;

    while (start + *size < end && break_size(start + *size) == 0) {
        ++*size;
    }

    return start;
}

void ric_source_from_utf16(arena *memory, source_file *file, size_t size)
{
    size_t room = size * 2;
    char *converted = ric_arena_take(memory, room + 1, 1);
    char *from = file->text;
    char *to = converted;
    iconv_t converter = iconv_open("UTF-8", "UTF-16");

    if ((intptr_t)converter != -1) {
        (void)iconv(converter, &from, &size, &to, &room);
        (void)iconv_close(converter);
    }

    file->text = converted;
    file->size = (size_t)(to - converted);
}
