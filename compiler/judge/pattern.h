/* Compares what a test wrote with what happened. A pattern is a type of event and some of its facts. */
#ifndef JUDGE_PATTERN_H
#define JUDGE_PATTERN_H

#include "base/buffer.h"
#include "play/facts.h"
#include "resolve/value.h"

/* The keys of a test whose items each have a pattern, and then null. */
extern const char *const ric_assertion_lists[];

/* The pattern of an item of any of those lists. */
const value *ric_pattern_of(const value *assertion);

unsigned ric_type_of_pattern(const value *pattern);

/* Whether a field of a pattern is a fact, as opposed to `event` or `times`. */
bool ric_is_fact(const value *written);

/* A list means any of its items, and a range includes its ends. An absent fact fits nothing. */
bool ric_fact_fits(const fact *actual, const value *wanted);

/* Counts the facts that the event does not have, whatever its type, and gives the first if `first` is not null. */
size_t ric_count_differences(const value *facts, const ric_world *world, const ric_event *event, const value **first);

bool ric_event_matches(const value *pattern, const ric_world *world, const ric_event *event);

/* A word in its proper spelling. */
const char *ric_word_of(const value *word);

/* An integer or a number. */
int64_t ric_millionths_of(const value *number);

/* For messages: a value as YAML on one line, and a fact likewise. */
void ric_spell_value(buffer *out, const value *written);
void ric_spell_fact(buffer *out, const fact *actual);

#endif
