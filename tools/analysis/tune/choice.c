/* Chooses the next setting to try, from the trials so far. */
#include "analysis/tune/tuner.h"

#include <math.h>

enum {
    MOST_CANDIDATES = 800
};

static void fit(tuner *self)
{
    for (size_t which = 0; which < self->asked->goal_count; which++) {
        surface *rates = &self->surfaces[which];

        rates->count = 0;

        for (const trial *one = self->trials; one < self->trials + self->trial_count; one++) {
            double softened = ((double)one->counts[which] + 1) / ((double)one->runs + 2);

            if (!one->is_refused) {
                rates->readings[rates->count++] =
                    (reading){ric_point_of_setting(self, &one->at), (double)one->counts[which] / (double)one->runs,
                              softened * (1 - softened) / (double)one->runs};
            }
        }

        ric_fit_surface(rates);
    }
}

double ric_miss_at(const tuner *self, const setting *at, double hope)
{
    point where = ric_point_of_setting(self, at);
    double worst = 0;

    for (size_t i = 0; i < self->asked->goal_count; i++) {
        belief held = ric_belief_at(&self->surfaces[i], &where);
        double rate = held.rate < 0 ? 0 : (held.rate > 1 ? 1 : held.rate);
        double miss = fabs(rate - self->asked->goals[i].wanted) - hope * held.spread;

        worst = miss > worst ? miss : worst;
    }

    return worst;
}

static double any_share(tuner *self)
{
    return ric_rng_next(&self->rng) / 4294967296.0;
}

static bool list_every_setting(tuner *self)
{
    const tuning *asked = self->asked;
    uint64_t total = 1;

    for (size_t i = 0; i < asked->knob_count && total <= MOST_CANDIDATES; i++) {
        total *= ric_notch_count(&asked->knobs[i]) <= MOST_CANDIDATES ? ric_notch_count(&asked->knobs[i])
                                                                      : MOST_CANDIDATES + 1;
    }

    for (uint64_t index = 0; total <= MOST_CANDIDATES && index < total; index++) {
        setting one = {{0}};

        for (uint64_t i = 0, rest = index; i < asked->knob_count; rest /= ric_notch_count(&asked->knobs[i++])) {
            one.notches[i] = rest % ric_notch_count(&asked->knobs[i]);
        }

        PUSH(self->memory, &self->candidates, one);
    }

    return total <= MOST_CANDIDATES;
}

/* Of too many to list: those that were tried, and others around the last choice, from very near to anywhere. */
static void list_candidates(tuner *self, const setting *last)
{
    self->candidates.count = 0;

    if (list_every_setting(self)) {
        return;
    }

    for (size_t i = 0; i < self->trial_count; i++) {
        PUSH(self->memory, &self->candidates, self->trials[i].at);
    }

    while (self->candidates.count < MOST_CANDIDATES) {
        point at = ric_point_of_setting(self, last);
        double radius = 1.0 / (1U << ric_rng_below(&self->rng, 6));

        for (size_t i = 0; i < self->asked->knob_count; i++) {
            at.along[i] += radius * (2 * any_share(self) - 1);
        }

        PUSH(self->memory, &self->candidates, ric_setting_near(self, &at));
    }
}

setting ric_choose_setting(tuner *self, const setting *last, double hope)
{
    double misses[MOST_CANDIDATES];
    double least_miss = HUGE_VAL;
    double least_gap = HUGE_VAL;
    setting best = *last;

    fit(self);
    list_candidates(self, last);

    for (size_t i = 0; i < self->candidates.count; i++) {
        const trial *tried = ric_find_trial(self, &self->candidates.items[i]);

        misses[i] = tried != NULL && tried->is_refused ? HUGE_VAL : ric_miss_at(self, &self->candidates.items[i], hope);
        least_miss = misses[i] < least_miss ? misses[i] : least_miss;
    }

    for (size_t i = 0; i < self->candidates.count; i++) {
        point at = ric_point_of_setting(self, &self->candidates.items[i]);
        double gap = ric_gap_of_points(&at, &self->today);

        if (misses[i] <= least_miss + (least_miss <= TOLERANCE ? AS_GOOD : 0) && gap < least_gap) {
            least_gap = gap;
            best = self->candidates.items[i];
        }
    }

    return best;
}
