#include "support/chance.h"

#include <math.h>

/* Below this many expected draws, an outcome's count is too far from normal for the far tail of the test. */
#define LEAST_EXPECTED 20.0

/* The standard deviations above which a normal variable lies once in a million. */
#define ONE_IN_A_MILLION 4.753

/* SplitMix64. */
int random_between(uint64_t *state, int low, int high)
{
    *state += 0x9E3779B97F4A7C15U;

    uint64_t bits = *state;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
    bits ^= bits >> 31;

    return (int)(low + (int64_t)(bits % (uint64_t)((int64_t)high - low + 1)));
}

/* The Wilson-Hilferty approximation: the cube root of chi-square is nearly normal. */
static double critical_value(double degrees_of_freedom)
{
    double variance = 2 / (9 * degrees_of_freedom);

    return degrees_of_freedom * pow(1 - variance + ONE_IN_A_MILLION * sqrt(variance), 3);
}

bool counts_follow_odds(const uint32_t *counts, const double *odds, size_t outcomes)
{
    double draws = 0;
    double whole = 0;
    for (size_t i = 0; i < outcomes; i++) {
        if (counts[i] > 0 && odds[i] <= 0) {
            return false;
        }

        draws += counts[i];
        whole += odds[i];
    }

    double statistic = 0;
    double pooled_excess = 0;
    double pooled_expected = 0;
    int common_outcomes = 0;

    for (size_t i = 0; i < outcomes; i++) {
        double expected = draws * odds[i] / whole;
        double excess = counts[i] - expected;
        if (expected < LEAST_EXPECTED) {
            pooled_excess += excess;
            pooled_expected += expected;
        } else {
            statistic += excess * excess / expected;
            common_outcomes++;
        }
    }

    statistic += pooled_excess * pooled_excess / fmax(pooled_expected, LEAST_EXPECTED);

    /* With no common outcome there were too few draws to show anything. */
    return draws > 0 && common_outcomes > 0 && statistic <= critical_value(common_outcomes);
}
