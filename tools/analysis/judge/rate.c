/* The seeds are fixed, so a rate is an exact figure that is compared as it is: a test never passes one day and fails
   the next. A rate of no events fails, since it would otherwise pass whatever the content did. */
#include "analysis/judge/rate.h"

#include <inttypes.h>

void ric_measure_event(rate *measured, const ric_world *world, const ric_event *event, uint64_t seed)
{
    if (!ric_event_matches(measured->pattern, world, event)) {
        return;
    }

    const value *mean = FORM_FIELD(measured->written, mean, mean);

    if (mean != NULL) {
        fact actual = ric_event_fact(world, event, ric_find_fact(event->type, ric_fact_of_mean(mean)));

        measured->count += actual.form != FACT_ABSENT;
        measured->sum += actual.number;
    } else if (ric_is_of_runs(measured->written)) {
        measured->sum += measured->last_seed != seed;
    } else {
        measured->count++;
        measured->sum += ric_count_differences(ric_facts_wanted_by(measured->written), world, event, NULL) == 0;
    }

    measured->last_seed = seed;
}

static void describe_rate(const rate *measured, uint64_t count, buffer *message)
{
    const value *mean = FORM_FIELD(measured->written, mean, mean);
    double figure = (double)measured->sum / (double)count;

    if (mean != NULL) {
        ric_buffer_format(message, "the mean %s over %" PRIu64 " events is %.6g", ric_word_of(mean), count, figure);
        return;
    }

    bool is_of_runs = ric_is_of_runs(measured->written);

    ric_buffer_format(message, "%" PRId64 " of %" PRIu64 " %s (%.4g%%) have ", measured->sum, count,
                      is_of_runs ? "runs" : "events", 100 * figure);
    ric_spell_value(message, is_of_runs ? measured->pattern : ric_facts_wanted_by(measured->written));
}

bool ric_rate_holds(const rate *measured, uint32_t seeds, buffer *message)
{
    uint64_t count = ric_is_of_runs(measured->written) ? seeds : measured->count;

    if (count == 0) {
        ric_buffer_add(message, "there is nothing to measure: no run has ");
        ric_spell_value(message, measured->pattern);
        return false;
    }

    /* Cross-multiplied, so that 55 of 100 is exactly 55%. */
    double scaled = (double)measured->sum * RIC_ONE;
    const value *least = ric_least_of(measured->written);
    const value *most = ric_most_of(measured->written);
    bool is_low = least != NULL && scaled < (double)ric_millionths_of(least) * (double)count;
    bool is_high = most != NULL && scaled > (double)ric_millionths_of(most) * (double)count;

    if (is_low || is_high) {
        describe_rate(measured, count, message);
        ric_buffer_format(message, ", which is %s than %s", is_low ? "less" : "more",
                          symbol_of(is_low ? least : most)->text);
    }

    return !is_low && !is_high;
}
