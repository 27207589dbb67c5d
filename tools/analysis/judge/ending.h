/* Checks a test's `end` against the world that a run left. */
#ifndef JUDGE_ENDING_H
#define JUDGE_ENDING_H

#include "analysis/judge/pattern.h"

/* Returns the first value that does not hold, after adding why to `message`; or null. */
const value *ric_find_wrong_ending(const value *end, const playback *played, buffer *message);

#endif
