#include "base/escape.h"

#include <stdbool.h>

uint32_t ric_next_character(const char **text)
{
    static const uint32_t smallest[] = {0, 0x80, 0x800, 0x10000};
    uint32_t first = (unsigned char)*(*text)++;
    unsigned extra = (unsigned)(first >= 0xc0) + (first >= 0xe0) + (first >= 0xf0);
    uint32_t character = first & (0x3fu >> extra);

    if (first < 0x80) {
        return first;
    }

    for (unsigned i = 0; i < extra; i++) {
        if ((**text & 0xc0) != 0x80) {
            return REPLACEMENT_CHARACTER;
        }

        character = character << 6 | ((unsigned char)*(*text)++ & 0x3fu);
    }

    bool is_surrogate = character >= 0xd800 && character < 0xe000;
    bool is_valid = extra > 0 && first < 0xf8 && character >= smallest[extra] && character <= 0x10ffff && !is_surrogate;

    return is_valid ? character : REPLACEMENT_CHARACTER;
}

void ric_buffer_utf8(buffer *out, uint32_t character)
{
    static const unsigned leads[] = {0, 0xc0, 0xe0, 0xf0};
    unsigned extra = (unsigned)(character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    char bytes[4] = {(char)(leads[extra] | character >> (6 * extra))};

    for (unsigned i = 1; i <= extra; i++) {
        bytes[i] = (char)(0x80 | (character >> (6 * (extra - i)) & 0x3f));
    }

    ric_buffer_bytes(out, bytes, extra + 1);
}

/* Line separators and the marks that reorder text count too. */
static bool is_control(uint32_t character)
{
    return character < 0x20 || (character >= 0x7f && character < 0xa0) ||
           (character >= 0x2028 && character <= 0x202e) || (character >= 0x2066 && character <= 0x2069);
}

void ric_buffer_character(buffer *out, uint32_t character)
{
    const uint32_t control_pictures = 0x2400;

    if (character < 0x20) {
        ric_buffer_utf8(out, control_pictures + character);
    } else {
        ric_buffer_utf8(out, is_control(character) ? REPLACEMENT_CHARACTER : character);
    }
}

void ric_buffer_visible(buffer *out, const char *text)
{
    while (*text != '\0') {
        ric_buffer_character(out, ric_next_character(&text));
    }
}

void ric_buffer_json_string(buffer *out, const char *text)
{
    ric_buffer_add(out, "\"");

    while (*text != '\0') {
        uint32_t character = ric_next_character(&text);

        if (character == '"' || character == '\\') {
            ric_buffer_format(out, "\\%c", (int)character);
        } else if (is_control(character) || character == '<') {
            ric_buffer_format(out, "\\u%04x", (unsigned)character);
        } else {
            ric_buffer_utf8(out, character);
        }
    }

    ric_buffer_add(out, "\"");
}
