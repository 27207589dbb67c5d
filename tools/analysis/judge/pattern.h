/* Compares what a test wrote with what happened. A pattern is a type of event and some of its facts. */
#ifndef JUDGE_PATTERN_H
#define JUDGE_PATTERN_H

#include "analysis/play/facts.h"
#include "base/buffer.h"
#include "resolve/pattern.h"

/* A list means any of its items, and a range includes its ends. An absent fact fits nothing. */
bool ric_fact_fits(const fact *actual, const value *wanted);

/* Counts the facts that the event does not have, whatever its type, and gives the first if `first` is not null. */
size_t ric_count_differences(const value *facts, const ric_world *world, const ric_event *event, const value **first);

bool ric_event_matches(const value *pattern, const ric_world *world, const ric_event *event);

/* For messages: a fact as YAML on one line. */
void ric_spell_fact(buffer *out, const fact *actual);

#endif
