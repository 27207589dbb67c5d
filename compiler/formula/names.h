/* The names that a formula can use, and what is said of one that is none of them. */
#ifndef FORMULA_NAMES_H
#define FORMULA_NAMES_H

#include "diagnostics/diagnostics.h"
#include "formula/token.h"

/* Fills in the step for a name such as `beat` or `user.might`. Returns false after an error. */
bool ric_read_name(const formula_reader *in, token name, formula_step *step);

/* The operation of a function's name; or RIC_FORMULA_END, after an error. */
ric_formula_op ric_read_function(const formula_reader *in, token name);

/* Hints at what a word with no dot in it may have meant. */
void ric_hint_at_bare_name(compiler *c, diagnostic *error, const char *name);

/* The same for what follows `user.`, when no attribute has that name. `wanted` has been offered the attributes. */
void ric_hint_at_unit_name(compiler *c, diagnostic *error, guess *wanted);

#endif
