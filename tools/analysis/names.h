/* Finds what someone has asked for by name. */
#ifndef ANALYSIS_NAMES_H
#define ANALYSIS_NAMES_H

#include "compiler.h"

/* "; did you mean 'x'?", or "". */
const char *ric_did_you_mean(arena *memory, const guess *wanted);

/* Returns null, or a sentence that says why the text names nothing that can be used. A null text leaves `found` alone.
 */
const char *ric_find_named(compiler *c, const char *text, const kind *of, const definition **found);

/* What a word of the list means; 0 for null, and for any other text. */
uint32_t ric_meaning_of_word(const word_row *words, const char *text);

/* 0 for null. */
ric_id ric_id_of(const definition *one);

#endif
