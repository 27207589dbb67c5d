/* Collects what is wrong with the content. Stages report and carry on, so that one run finds every mistake. */
#ifndef DIAGNOSTICS_DIAGNOSTICS_H
#define DIAGNOSTICS_DIAGNOSTICS_H

#include "base/spelling.h"
#include "context/compiler.h"
#include "diagnostics/codes.h"

typedef struct diagnostic {
    const char *code;
    severity level;
    place at;
    const char *message;
    const char *hint; /* shown beside the caret, or null */
    const char *note; /* about a second place, or null */
    place note_at;
    size_t order;
} diagnostic;

/* Each returns null for a repeat or a silenced warning, and the functions below accept null.

   Aliases and inheritance bring one line before the compiler many times. ric_report() says the same words at a place
   once; ric_report_once() uses a code at a place once, whatever the words. */
diagnostic *ric_report(compiler *c, diagnostic_code code, place at, const char *format, ...) PRINTF_LIKE(4, 5);
diagnostic *ric_report_once(compiler *c, diagnostic_code code, place at, const char *format, ...) PRINTF_LIKE(4, 5);
diagnostic *ric_report_once_list(compiler *c, diagnostic_code code, place at, const char *format, va_list arguments)
    PRINTF_LIKE(4, 0);

/* Reports that a limit was passed, once, and stops the compilation. */
void ric_refuse(compiler *c, place at, const char *message);

diagnostic *ric_add_hint(compiler *c, diagnostic *to, const char *format, ...) PRINTF_LIKE(3, 4);
diagnostic *ric_add_note(compiler *c, diagnostic *to, place at, const char *format, ...) PRINTF_LIKE(4, 5);

/* Hints "did you mean", if the guess found anything. */
diagnostic *ric_add_guess(compiler *c, diagnostic *to, const guess *wanted);

/* Whether to search so many candidates for a guess. Thousands of errors among thousands of ids would cost their
   product, so after a fixed amount of work the rest go without. */
bool ric_can_afford_guess(compiler *c, const diagnostic *to, size_t candidates);

/* A user's text for a message, cut short if it is long. */
const char *ric_brief(compiler *c, const char *text);

void ric_sort_diagnostics(compiler *c);

/* Turns every warning that has been reported into an error. */
void ric_make_strict(compiler *c);

#endif
