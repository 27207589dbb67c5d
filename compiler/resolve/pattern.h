/* Reads what a test wrote. A pattern is a type of event and some of its facts. */
#ifndef RESOLVE_PATTERN_H
#define RESOLVE_PATTERN_H

#include "base/buffer.h"
#include "resolve/value.h"

/* The keys of a test whose items each have a pattern, and then null. */
extern const char *const ric_assertion_lists[];

/* The pattern of an item of any of those lists. */
const value *ric_pattern_of(const value *assertion);

unsigned ric_type_of_pattern(const value *pattern);

/* Whether a field of a pattern is a fact, as opposed to `event` or `times`. */
bool ric_is_fact(const value *written);

/* A word in its proper spelling. */
const char *ric_word_of(const value *word);

/* An integer or a number. */
int64_t ric_millionths_of(const value *number);

/* For messages: a value as YAML on one line. */
void ric_spell_value(buffer *out, const value *written);

#endif
