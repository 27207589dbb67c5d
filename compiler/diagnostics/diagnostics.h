/* Collects what is wrong with the content. Stages report and carry on, so that one run finds every mistake. */
#ifndef DIAGNOSTICS_DIAGNOSTICS_H
#define DIAGNOSTICS_DIAGNOSTICS_H

#include "base/hash_map.h"
#include "base/spelling.h"
#include "diagnostics/codes.h"
#include "read/source.h"

typedef struct compiler compiler;
typedef struct definition definition;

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

typedef struct diagnostic_list {
    ARRAY(diagnostic *) kept;
    size_t errors;
    size_t warnings;
    bool unreadable; /* one of the errors is about I/O, not content */
    hash_map seen;
    size_t guesses; /* candidates that "did you mean" has tried */
} diagnostic_list;

/* Each returns null for a repeat or a silenced warning, and the functions below accept null.

   Aliases and inheritance bring one line before the compiler many times. ric_report() says the same words at a place
   once; ric_report_once() and ric_warn() use a code at a place once, whatever the words. */
diagnostic *ric_report(compiler *c, diagnostic_code code, place at, const char *format, ...) PRINTF_LIKE(4, 5);
diagnostic *ric_report_once(compiler *c, diagnostic_code code, place at, const char *format, ...) PRINTF_LIKE(4, 5);

/* A warning about a definition, unless it, its owner or `rules` allows the code. */
diagnostic *ric_warn(compiler *c, diagnostic_code code, const definition *about, place at, const char *format, ...)
    PRINTF_LIKE(5, 6);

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

#endif
