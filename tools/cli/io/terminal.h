/* Prints what the libraries have written. */
#ifndef CLI_IO_TERMINAL_H
#define CLI_IO_TERMINAL_H

#include "compiler.h"

#include <stdio.h>

/* One that takes the codes for colors and for moving the cursor. */
bool ric_is_terminal(FILE *stream);

/* Whether the stream is a terminal, and NO_COLOR is not set. */
bool ric_wants_color(FILE *stream);

/* Someone's own text, with its control characters made visible. */
void ric_print_text(arena *memory, FILE *stream, const char *text);

/* As it is, on the standard output. The buffer is left empty. */
void ric_print_buffer(buffer *text);

/* On the standard error. */
void ric_print_diagnostics(compiler *c);

#endif
