#include "base/buffer.h"

#include <stdio.h>

enum {
    MAX_DIGITS = 10
};

void ric_buffer_format_list(buffer *out, const char *format, va_list arguments)
{
    va_list again;

    va_copy(again, arguments);
    int length = vsnprintf(NULL, 0, format, again);
    va_end(again);

    size_t size = length > 0 ? (size_t)length : 0;

    RESERVE(out->memory, out, size + 1);
    (void)vsnprintf(out->items + out->count, size + 1, format, arguments);
    out->count += size;
}

void ric_buffer_format(buffer *out, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    ric_buffer_format_list(out, format, arguments);
    va_end(arguments);
}

/* Writes a number from 0 to 99 as two digits. */
static char *spell_pair(char *out, uint32_t number)
{
    static const char pairs[] = "00010203040506070809101112131415161718192021222324252627282930313233343536373839"
                                "40414243444546474849505152535455565758596061626364656667686970717273747576777879"
                                "8081828384858687888990919293949596979899";

    memcpy(out, &pairs[(size_t)number * 2], 2);
    return out + 2;
}

/* Writes at most MAX_DIGITS characters, with no terminator, and returns their end. */
static inline char *spell_number(char *out, uint32_t number)
{
    if (number < 10) {
        *out = (char)('0' + number);
        return out + 1;
    }

    return spell_pair(number < 100 ? out : spell_number(out, number / 100), number % 100);
}

static void end_at(buffer *out, char *end)
{
    *end = '\0';
    out->count = (size_t)(end - out->items);
}

void ric_buffer_number(buffer *out, uint32_t number)
{
    RESERVE(out->memory, out, MAX_DIGITS + 1);
    end_at(out, spell_number(out->items + out->count, number));
}

void ric_buffer_numbers(buffer *out, const uint32_t *numbers, size_t count)
{
    RESERVE(out->memory, out, count * (MAX_DIGITS + 2) + 1);

    char *next = out->items + out->count;

    for (size_t i = 0; i < count; i++) {
        *next++ = ' ';
        next = spell_number(next, numbers[i]);
        *next++ = ',';
    }

    end_at(out, next);
}

void ric_buffer_list_item(buffer *out, const char *item, size_t index, size_t count, const char *conjunction)
{
    if (index > 0 && index + 1 == count) {
        ric_buffer_format(out, " %s ", conjunction);
    } else if (index > 0) {
        ric_buffer_add(out, ", ");
    }

    ric_buffer_add(out, item);
}

const char *ric_buffer_text(const buffer *out)
{
    return out->count > 0 ? out->items : "";
}

void ric_buffer_clear(buffer *out)
{
    out->count = 0;
}
