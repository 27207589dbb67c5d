/* Writes a user's text so that it stays text: it cannot end a string, start a command or move a terminal's cursor. */
#ifndef BASE_ESCAPE_H
#define BASE_ESCAPE_H

#include "base/buffer.h"

#include <stdint.h>

#define REPLACEMENT_CHARACTER 0xfffd

/* Takes one character of UTF-8 from terminated text. A stray byte, as a file's name may hold, gives U+FFFD. */
uint32_t ric_next_character(const char **text);

/* Adds a character as UTF-8, whatever it is. */
void ric_buffer_utf8(buffer *out, uint32_t character);

/* For a terminal or a log. A control character becomes one visible character, so columns still line up. */
void ric_buffer_visible(buffer *out, const char *text);
void ric_buffer_character(buffer *out, uint32_t character);

/* With its quotes. It is also safe inside an HTML script element. */
void ric_buffer_json_string(buffer *out, const char *text);

#endif
