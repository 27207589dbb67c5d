/* Figures that are worked out from a tally's counts. */
#ifndef SIMULATE_STATISTICS_H
#define SIMULATE_STATISTICS_H

#include "analysis/simulate/tally.h"

typedef struct estimate {
    double rate;
    double low;
    double high;
} estimate;

/* With Wilson's 95% score interval, which stays honest for few runs and for rates near 0 or 1. */
estimate ric_estimate_rate(uint64_t count, uint64_t runs);

/* Of how a rate changed between two versions on the same seeds, from those that it gained and lost. The interval is
   Agresti and Min's. */
estimate ric_estimate_change(uint64_t gained, uint64_t lost, uint64_t runs);

double ric_mean_length(const tally *sums);

/* The fewest beats within which this share of the runs ended, and at least one did. */
uint32_t ric_length_percentile(const tally *sums, unsigned percent);

#endif
