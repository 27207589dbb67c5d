#include "context/source.h"

#include "base/escape.h"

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

#define STARTS_OF_BREAKS "\n\r\xc2\xe2"

/* The size of the line break at `text`, or 0. These are the breaks that libyaml counts. */
static size_t break_size(const char *text)
{
    switch (text[0]) {
    case '\n':
        return 1;
    case '\r':
        return text[1] == '\n' ? 2 : 1;
    case '\xc2':
        return text[1] == '\x85' ? 2 : 0;
    case '\xe2':
        return text[1] == '\x80' && (text[2] == '\xa8' || text[2] == '\xa9') ? 3 : 0;
    default:
        return 0;
    }
}

static void find_lines(arena *memory, source_file *file)
{
    if (file->has_all_lines) {
        return;
    }

    uint32_t at = strncmp(file->text, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;

    file->line_starts.count = 0;
    PUSH(memory, &file->line_starts, at);

    while (at < file->size) {
        at += (uint32_t)strcspn(file->text + at, STARTS_OF_BREAKS);

        size_t size = break_size(file->text + at);

        at += size > 0 ? (uint32_t)size : 1;

        if (size > 0) {
            PUSH(memory, &file->line_starts, at);
        }
    }

    file->has_all_lines = true;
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

/* `high` is where in each pair of bytes the high one is. */
static uint32_t utf16_unit(const char *pair, size_t high)
{
    return (uint32_t)(unsigned char)pair[high] << 8 | (unsigned char)pair[1 - high];
}

void ric_source_from_utf16(arena *memory, source_file *file, size_t size)
{
    const size_t mark_size = 2;
    size_t high = file->text[0] == '\xff' ? 1 : 0;
    buffer converted = {.memory = memory};

    ric_buffer_add(&converted, "");

    for (size_t at = mark_size; at + 2 <= size; at += 2) {
        uint32_t character = utf16_unit(file->text + at, high);

        if (character >= 0xd800 && character < 0xdc00 && at + 4 <= size) {
            at += 2;
            character = 0x10000 + ((character & 0x3ff) << 10 | (utf16_unit(file->text + at, high) & 0x3ff));
        }

        ric_buffer_utf8(&converted, character);
    }

    file->text = converted.items;
    file->size = converted.count;
    file->has_all_lines = false;
}
