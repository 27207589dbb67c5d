#include "analysis/simulate/statistics.h"

#include <math.h>

/* 95% of a normal distribution lies within this many standard deviations of its mean. */
#define Z 1.959963984540054

estimate ric_estimate_rate(uint64_t count, uint64_t runs)
{
    double total = (double)runs;
    double rate = (double)count / total;
    double center = ((double)count + Z * Z / 2) / (total + Z * Z);
    double margin = Z * sqrt(total * rate * (1 - rate) + Z * Z / 4) / (total + Z * Z);

    return (estimate){rate, count == 0 ? 0 : center - margin, count == runs ? 1 : center + margin};
}

estimate ric_estimate_change(uint64_t gained, uint64_t lost, uint64_t runs)
{
    double lead = (double)gained - (double)lost;
    double total = (double)runs + 2;
    double margin = Z * sqrt((double)(gained + lost + 1) - lead * lead / total) / total;
    double low = lead / total - margin;
    double high = lead / total + margin;

    return (estimate){lead / (double)runs, low > -1 ? low : -1, high < 1 ? high : 1};
}

double ric_mean_length(const tally *sums)
{
    double beats = 0;

    for (uint32_t beat = 0; beat <= sums->plan->beats; beat++) {
        beats += (double)sums->lengths[beat] * beat;
    }

    return beats / (double)sums->runs;
}

uint32_t ric_length_percentile(const tally *sums, unsigned percent)
{
    uint32_t beat = 0;

    for (uint64_t ended = sums->lengths[0]; ended == 0 || ended * 100 < sums->runs * percent;) {
        ended += sums->lengths[++beat];
    }

    return beat;
}
