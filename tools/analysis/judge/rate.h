/* What a test measures over all its seeds together. */
#ifndef JUDGE_RATE_H
#define JUDGE_RATE_H

#include "analysis/judge/pattern.h"

/* One item of `rates`; or of `always`, which has no bounds and fails here only if it had nothing to look at. */
typedef struct rate {
    const value *written;
    const value *pattern;
    int64_t sum;
    uint64_t count;
    uint64_t last_seed; /* in which the pattern matched */
} rate;

void ric_measure_event(rate *measured, const ric_world *world, const ric_event *event, uint64_t seed);

/* If it does not hold, adds why to `message`. */
bool ric_rate_holds(const rate *measured, uint32_t seeds, buffer *message);

#endif
