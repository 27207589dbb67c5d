#include "base/buffer.h"

#include <stdio.h>
#include <string.h>

void ric_buffer_bytes(buffer *out, const char *bytes, size_t size)
{
    if (out->count + size >= out->capacity) {
        RESERVE(out->memory, out, size + 1);
    }

    memcpy(out->items + out->count, bytes, size);
    out->count += size;
    out->items[out->count] = '\0';
}

void ric_buffer_add(buffer *out, const char *text)
{
    ric_buffer_bytes(out, text, strlen(text));
}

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

char *ric_spell_number(char *out, uint32_t number)
{
    char *end = out + 1;

    for (uint32_t rest = number; rest >= 10; rest /= 10) {
        end++;
    }

    for (char *digit = end; digit > out; number /= 10) {
        *--digit = (char)('0' + number % 10);
    }

    return end;
}

void ric_buffer_number(buffer *out, uint32_t number)
{
    char digits[MAX_DIGITS];

    ric_buffer_bytes(out, digits, (size_t)(ric_spell_number(digits, number) - digits));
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
