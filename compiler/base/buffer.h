/* Text that is built up piece by piece. A buffer with only its arena set is empty, and the text is always terminated.
 */
#ifndef BASE_BUFFER_H
#define BASE_BUFFER_H

#include "base/arena.h"

#include <stdint.h>
#include <string.h>

typedef struct buffer {
    arena *memory;
    char *items;
    size_t count;
    size_t capacity;
} buffer;

/* These two are inline so that adding a literal comes down to a store or two. */
static inline void ric_buffer_bytes(buffer *out, const char *bytes, size_t size)
{
    RESERVE(out->memory, out, size + 1);

    char *end = out->items + out->count;

    out->count += size;
    memcpy(end, bytes, size);
    end[size] = '\0';
}

static inline void ric_buffer_add(buffer *out, const char *text)
{
    ric_buffer_bytes(out, text, strlen(text));
}

void ric_buffer_format(buffer *out, const char *format, ...) PRINTF_LIKE(2, 3);
void ric_buffer_format_list(buffer *out, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

/* A pack is mostly numbers, and printf would take most of a build's time. */
void ric_buffer_number(buffer *out, uint32_t number);

/* Adds each as in a C initializer: " 1, 20, 3,". */
void ric_buffer_numbers(buffer *out, const uint32_t *numbers, size_t count);

/* Adds item `index` of `count` to a list such as "low, mid or high". */
void ric_buffer_list_item(buffer *out, const char *item, size_t index, size_t count, const char *conjunction);

const char *ric_buffer_text(const buffer *out);
void ric_buffer_clear(buffer *out);

#endif
