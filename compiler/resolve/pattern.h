/* Reads what a test wrote. A pattern is a type of event and some of its facts. */
#ifndef RESOLVE_PATTERN_H
#define RESOLVE_PATTERN_H

#include "base/buffer.h"
#include "resolve/value.h"

/* The keys of a test whose items each have a pattern, and then null. */
extern const key *const ric_assertion_lists[];

/* The pattern of an item of any of those lists. */
const value *ric_pattern_of(const value *assertion);

unsigned ric_type_of_pattern(const value *pattern);

/* Whether a field of a pattern is a fact, as opposed to `event` or `times`. */
bool ric_is_fact(const value *written);

/* The `is` of a rule for every event, or of a rate of events; otherwise null. */
const value *ric_facts_wanted_by(const value *assertion);

/* Whether a rate counts runs, as opposed to events. */
bool ric_is_of_runs(const value *rate);

/* The key of `facts` that a rate's `mean` names. */
const key *ric_fact_of_mean(const value *mean);

/* An integer or a number. */
int64_t ric_millionths_of(const value *number);

/* For messages: a value as YAML on one line. */
void ric_spell_value(buffer *out, const value *written);

#endif
