/* It reads the rates at today's values and at each knob's ends, and fits a surface to them. Then, over and over, it
   plays the setting nearest to today's that might meet the goals, and fits again. That either rules the setting out or
   makes it surer. Every reading has seeds of its own, and the last is on seeds that had no part in the choice.

   The budget is counted in beats times units, and never in time, so that the answer is the same on every machine. */
#include "analysis/tune/tuner.h"

#include <math.h>

#define SEARCH_WORK 4.4e6
#define CONFIRMING_WORK 1.8e6
#define RETRY_WORK 0.6e6

/* The answer must hold on anyone's seeds, so it is tried again unless it is well within the tolerance. */
#define WELL_WITHIN 0.0125

enum {
    MOST_ROUNDS = 80,
    MOST_CONFIRMATIONS = 2,
    HALVINGS = 8,
    FEWEST_RUNS = 60,
    MOST_FRESH_RUNS = 40000,
    FEWEST_FRESH_RUNS = 1000
};

static void read_ends(tuner *self, const setting *start)
{
    tuning *asked = self->asked;
    uint64_t runs = ric_runs_for(self, SEARCH_WORK / 16 / (double)asked->knob_count, FEWEST_RUNS, MOST_FRESH_RUNS / 10);

    setting corner = *start;

    for (size_t i = 0; i < asked->knob_count; i++) {
        setting ends[2] = {*start, *start};

        ends[0].notches[i] = 0;
        ends[1].notches[i] = ric_notch_count(&asked->knobs[i]) - 1;

        trial low = ric_play_setting(self, &ends[0], runs);
        trial high = ric_play_setting(self, &ends[1], runs);

        ric_keep_trial(self, &low);
        ric_keep_trial(self, &high);
        corner.notches[i] =
            ends[(high.counts[0] > low.counts[0]) == (asked->goals[0].wanted > asked->goals[0].today.rate)].notches[i];

        for (size_t j = 0; j < asked->goal_count && !low.is_refused && !high.is_refused; j++) {
            double swing = fabs((double)high.counts[j] - (double)low.counts[j]) / (double)runs;

            asked->swings[i] = swing > asked->swings[i] ? swing : asked->swings[i];
        }
    }

    /* This is as far as they can go together toward the first goal. */
    trial farthest = ric_play_setting(self, &corner, runs);

    ric_keep_trial(self, &farthest);
}

/* A setting that keeps being chosen gets twice the runs each time, until it has as many as would confirm it. */
static setting search(tuner *self, setting choice, double work)
{
    double end = self->work + work;

    for (int round = 0; round < MOST_ROUNDS && self->work < end; round++) {
        uint64_t enough = ric_runs_for(self, CONFIRMING_WORK, FEWEST_FRESH_RUNS, MOST_FRESH_RUNS);

        choice = ric_choose_setting(self, &choice, 0.75 * (end - self->work) / work);

        const trial *tried = ric_find_trial(self, &choice);

        if (tried != NULL ? tried->runs >= enough : self->trial_count + MOST_CONFIRMATIONS >= MOST_READINGS) {
            break;
        }

        trial played =
            ric_play_setting(self, &choice, tried != NULL && tried->runs > enough / 12 ? tried->runs : enough / 12);

        ric_keep_trial(self, &played);
    }

    return ric_choose_setting(self, &choice, 0);
}

static double miss_of(const tuning *asked, const trial *played)
{
    double worst = played->is_refused ? 2 : 0;

    for (size_t i = 0; i < asked->goal_count; i++) {
        double miss = fabs((double)played->counts[i] / (double)played->runs - asked->goals[i].wanted);

        worst = miss > worst ? miss : worst;
    }

    return worst;
}

/* A rate often goes in steps, and the surface cannot tell where one begins. Where runs are cheap, this finds the near
   edge of the step that the choice is on, by halving the way to today's. */
static setting draw_nearer(tuner *self, setting choice)
{
    if (ric_runs_for(self, CONFIRMING_WORK, 0, MOST_FRESH_RUNS) < MOST_FRESH_RUNS / 2) {
        return choice;
    }

    trial played = ric_play_setting(self, &choice, MOST_FRESH_RUNS);
    double limit = miss_of(self->asked, &played) + 2 * AS_GOOD;
    point far = ric_point_of_setting(self, &choice);
    double shares[2] = {0, 1}; /* of the way there: one that is too short, and one that will do */

    if (miss_of(self->asked, &played) > TOLERANCE) {
        return choice;
    }

    limit = limit < TOLERANCE ? limit : TOLERANCE;

    for (int round = 0; round < HALVINGS; round++) {
        double share = (shares[0] + shares[1]) / 2;
        point between = far;

        for (size_t i = 0; i < self->asked->knob_count; i++) {
            between.along[i] = self->today.along[i] + share * (far.along[i] - self->today.along[i]);
        }

        setting nearer = ric_setting_near(self, &between);

        played = ric_play_setting(self, &nearer, MOST_FRESH_RUNS);
        shares[miss_of(self->asked, &played) <= limit] = share;
        choice = miss_of(self->asked, &played) <= limit ? nearer : choice;
    }

    return choice;
}

/* Returns by how much it missed. */
static double confirm(tuner *self, const setting *choice, bool is_first)
{
    tuning *asked = self->asked;
    uint64_t seed = FIRST_SEED + asked->runs;
    trial played =
        ric_play_setting(self, choice, ric_runs_for(self, CONFIRMING_WORK, FEWEST_FRESH_RUNS, MOST_FRESH_RUNS));

    ric_keep_trial(self, &played);

    if (is_first || !played.is_refused) {
        ric_values_of_setting(self, choice, asked->values);
        asked->fresh_seed = seed;
        asked->fresh_runs = played.runs;
        asked->is_met = miss_of(asked, &played) <= TOLERANCE;

        for (size_t i = 0; i < asked->goal_count; i++) {
            asked->goals[i].confirmed = ric_estimate_rate(played.counts[i], played.runs);
        }
    }

    return miss_of(asked, &played);
}

/* Returns whether the content may meet the goals as it is. */
static bool read_today(tuner *self)
{
    tuning *asked = self->asked;
    /* The first few runs tell what one costs. */
    (void)ric_play_setting(self, NULL, FEWEST_RUNS);

    bool is_on_notches = true;

    trial played = ric_play_setting(self, NULL, ric_runs_for(self, SEARCH_WORK / 24, FEWEST_RUNS, MOST_FRESH_RUNS));

    for (size_t i = 0; i < asked->knob_count; i++) {
        self->today.along[i] =
            asked->knobs[i].has_today ? ric_share_of_range(&asked->knobs[i], asked->knobs[i].today) : 0.5;
    }

    played.at = ric_setting_near(self, &self->today);

    for (size_t i = 0; i < asked->knob_count; i++) {
        const knob *one = &asked->knobs[i];

        is_on_notches &= one->has_today && ric_value_at(one, played.at.notches[i]) == one->today;
    }

    for (size_t i = 0; i < asked->goal_count; i++) {
        asked->goals[i].today = ric_estimate_rate(played.counts[i], played.runs);
    }

    if (is_on_notches) {
        ric_keep_trial(self, &played);
    }

    return is_on_notches && miss_of(asked, &played) <= TOLERANCE;
}

void ric_tune(arena *memory, tuning *asked)
{
    tuner *self = NEW(memory, tuner);

    self->memory = memory;
    self->asked = asked;
    self->surfaces = NEW_ARRAY(memory, surface, asked->goal_count);
    self->rng = ric_rng_seed(0);

    bool may_do_today = read_today(self);
    setting choice = ric_setting_near(self, &self->today);

    read_ends(self, &choice);

    if (may_do_today && confirm(self, &choice, true) <= WELL_WITHIN) {
        return;
    }

    choice = draw_nearer(self, search(self, choice, SEARCH_WORK));

    /* A miss that the surface foresaw is not bad luck, and nothing better is to be had. */
    for (int tries = 1; confirm(self, &choice, tries == 1) > WELL_WITHIN && tries < MOST_CONFIRMATIONS; tries++) {
        setting before = choice;

        choice = search(self, choice, RETRY_WORK);

        double foreseen = ric_miss_at(self, &choice, 0);

        if (foreseen > TOLERANCE || (asked->is_met && foreseen + AS_GOOD > ric_miss_at(self, &before, 0))) {
            return;
        }
    }
}

size_t ric_weightiest_knob(const tuning *found)
{
    size_t most = 0;

    for (size_t i = 1; i < found->knob_count; i++) {
        most = found->swings[i] > found->swings[most] ? i : most;
    }

    return most;
}
