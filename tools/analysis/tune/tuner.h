/* What the parts of tuning share: the settings of the knobs, and the trials of them so far. */
#ifndef TUNE_TUNER_H
#define TUNE_TUNER_H

#include "analysis/tune/tune.h"

/* Settings that miss by no more than this over the least miss are as good as it, and the nearest is taken. */
#define AS_GOOD 0.004

enum {
    FIRST_SEED = 1000001 /* past those that people try by hand */
};

typedef struct setting {
    uint64_t notches[MOST_KNOBS];
} setting;

typedef struct trial {
    setting at;
    bool is_refused; /* the values do not compile together */
    uint64_t runs;
    uint64_t counts[MOST_GOALS];
} trial;

typedef struct tuner {
    arena *memory;
    tuning *asked;
    surface *surfaces; /* by goal */
    trial trials[MOST_READINGS];
    size_t trial_count;
    point today;
    ric_rng rng;
    double work;
    ARRAY(setting) candidates;
} tuner;

/* trials.c */

double ric_share_of_range(const knob *one, int64_t millionths);
point ric_point_of_setting(const tuner *self, const setting *at);
setting ric_setting_near(const tuner *self, const point *at);
void ric_values_of_setting(const tuner *self, const setting *at, int64_t *values);

/* On seeds that have not been used. A null setting is the content as it is. */
trial ric_play_setting(tuner *self, const setting *at, uint64_t runs);

trial *ric_find_trial(tuner *self, const setting *at);
void ric_keep_trial(tuner *self, const trial *played);

/* How many runs so much work pays for, by what they have cost so far. */
uint64_t ric_runs_for(const tuner *self, double work, uint64_t fewest, uint64_t most);

/* choice.c */

/* By how much a setting misses the worst of the goals, if it is so many standard deviations better than it seems. */
double ric_miss_at(const tuner *self, const setting *at, double hope);

/* Fits the surfaces again, and takes the setting nearest to today's among those that miss least. */
setting ric_choose_setting(tuner *self, const setting *last, double hope);

#endif
