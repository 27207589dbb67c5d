/* The seeds are fixed, so a rate is an exact figure that is compared as it is: a test never passes one day and fails
   the next. A rate of no events fails, since it would otherwise pass whatever the content did. */
#include "judge/rate.h"

#include <inttypes.h>

void measure_event(rate *measured, const ric_world *world, const ric_event *event, uint64_t seed)
{
    if (!event_matches(measured->pattern, world, event)) {
        return;
    }

    const value *mean = field(measured->written, "mean");

    if (mean != NULL) {
        fact actual = event_fact(world, event, find_fact(event->type, word_of(mean)));

        measured->count += actual.form != FACT_ABSENT;
        measured->sum += actual.number;
    } else if (has_field(measured->written, "runs")) {
        measured->sum += measured->last_seed != seed;
    } else {
        measured->count++;
        measured->sum += count_differences(field(measured->written, "is"), world, event, NULL) == 0;
    }

    measured->last_seed = seed;
}

static void describe_rate(const rate *measured, uint64_t count, buffer *message)
{
    const value *mean = field(measured->written, "mean");
    double figure = (double)measured->sum / (double)count;

    if (mean != NULL) {
        buffer_format(message, "the mean %s over %" PRIu64 " events is %.6g", word_of(mean), count, figure);
        return;
    }

    bool is_of_runs = has_field(measured->written, "runs");

    buffer_format(message, "%" PRId64 " of %" PRIu64 " %s (%.4g%%) have ", measured->sum, count,
                  is_of_runs ? "runs" : "events", 100 * figure);
    spell_value(message, is_of_runs ? measured->pattern : field(measured->written, "is"));
}

bool rate_holds(const rate *measured, uint32_t seeds, buffer *message)
{
    uint64_t count = has_field(measured->written, "runs") ? seeds : measured->count;

    if (count == 0) {
        buffer_add(message, "there is nothing to measure: no run has ");
        spell_value(message, measured->pattern);
        return false;
    }

    /* Cross-multiplied, so that 55 of 100 is exactly 55%. */
    double scaled = (double)measured->sum * RIC_ONE;
    const value *least = field(measured->written, "at_least");
    const value *most = field(measured->written, "at_most");
    bool is_low = least != NULL && scaled < (double)millionths_of(least) * (double)count;
    bool is_high = most != NULL && scaled > (double)millionths_of(most) * (double)count;

    if (is_low || is_high) {
        describe_rate(measured, count, message);
        buffer_format(message, ", which is %s than %s", is_low ? "less" : "more",
                      symbol_of(is_low ? least : most)->text);
    }

    return !is_low && !is_high;
}
