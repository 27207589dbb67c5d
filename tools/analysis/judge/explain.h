/* Runs keep no events, so a failure is explained by playing its seed again. */
#ifndef JUDGE_EXPLAIN_H
#define JUDGE_EXPLAIN_H

#include "analysis/judge/trial.h"

/* Events are counted from 0 within a run. */

/* Adds to `message` what came closest to an expected event that did not occur from `first` on, and returns which event
   that is; or `first` if nothing came close. */
uint64_t ric_explain_absence(playback *played, const play_plan *plan, const value *pattern, uint64_t first,
                             buffer *message);

/* Adds "'damage' is 7, not 5", for a fact that the event was wanted to have. */
void ric_explain_difference(buffer *message, const ric_world *world, const ric_event *event, const value *wanted);

/* Gives the failure the events on both sides of `focus`. */
void ric_collect_nearby(playback *played, const play_plan *plan, uint64_t focus, test_failure *failure);

#endif
