/* Plays settings of the knobs, and keeps the counts. */
#include "analysis/tune/tuner.h"

#include <string.h>

double ric_share_of_range(const knob *one, int64_t millionths)
{
    return one->high > one->low ? (double)(millionths - one->low) / (double)(one->high - one->low) : 0;
}

point ric_point_of_setting(const tuner *self, const setting *at)
{
    point found = {{0}};

    for (size_t i = 0; i < self->asked->knob_count; i++) {
        found.along[i] =
            ric_share_of_range(&self->asked->knobs[i], ric_value_at(&self->asked->knobs[i], at->notches[i]));
    }

    return found;
}

setting ric_setting_near(const tuner *self, const point *at)
{
    setting found = {{0}};

    for (size_t i = 0; i < self->asked->knob_count; i++) {
        const knob *one = &self->asked->knobs[i];
        double notch = at->along[i] * (double)(one->high - one->low) / (double)one->step + 0.5;

        found.notches[i] = notch > 0 ? (uint64_t)notch : 0;
        found.notches[i] = found.notches[i] < ric_notch_count(one) ? found.notches[i] : ric_notch_count(one) - 1;
    }

    return found;
}

typedef struct errand {
    tuner *owner;
    arena memory;
    const int64_t *values; /* or null, for the content as it is */
    trial *result;
} errand;

static void play_errand(void *context)
{
    errand *self = context;
    tuning *asked = self->owner->asked;
    const compiler *c = self->values != NULL ? ric_compile_turned(&self->memory, asked->model, asked->knobs,
                                                                  self->values, asked->knob_count)
                                             : asked->model;

    self->result->is_refused = c->diagnostics.errors > 0;

    if (self->result->is_refused) {
        return;
    }

    play_plan plan = {&c->pack, ric_find(&c->pack, RIC_KIND_SCENE, asked->scene), .beats = asked->beats};
    const tally *sums = asked->play(asked->context, &self->memory, &plan, FIRST_SEED + asked->runs, self->result->runs);
    double units = RIC_ROWS(&c->pack, scenes)[plan.scene].placements.count;

    asked->runs += sums->runs;
    self->owner->work += (double)sums->runs * (ric_mean_length(sums) + 1) * (units + 1);

    for (size_t i = 0; i < asked->goal_count; i++) {
        self->result->counts[i] = sums->endings[asked->goals[i].ending];
    }
}

void ric_values_of_setting(const tuner *self, const setting *at, int64_t *values)
{
    for (size_t i = 0; i < self->asked->knob_count; i++) {
        values[i] = ric_value_at(&self->asked->knobs[i], at->notches[i]);
    }
}

/* Each compilation has an arena of its own, so that they do not pile up. */
trial ric_play_setting(tuner *self, const setting *at, uint64_t runs)
{
    int64_t values[MOST_KNOBS];
    trial result = {.runs = runs};
    errand task = {.owner = self, .values = at != NULL ? values : NULL, .result = &result};

    if (at != NULL) {
        result.at = *at;
        ric_values_of_setting(self, at, values);
    }

    bool is_whole = ric_arena_try(&task.memory, play_errand, &task);

    ric_arena_free(&task.memory);

    if (!is_whole) {
        ric_arena_fail(self->memory);
    }

    return result;
}

trial *ric_find_trial(tuner *self, const setting *at)
{
    for (size_t i = 0; i < self->trial_count; i++) {
        if (memcmp(&self->trials[i].at, at, sizeof *at) == 0) {
            return &self->trials[i];
        }
    }

    return NULL;
}

void ric_keep_trial(tuner *self, const trial *played)
{
    trial *kept = ric_find_trial(self, &played->at);

    if (kept == NULL && self->trial_count < MOST_READINGS) {
        self->trials[self->trial_count++] = *played;
    } else if (kept != NULL) {
        kept->runs += played->runs;

        for (size_t i = 0; i < MOST_GOALS; i++) {
            kept->counts[i] += played->counts[i];
        }
    }
}

uint64_t ric_runs_for(const tuner *self, double work, uint64_t fewest, uint64_t most)
{
    double runs = work * (double)self->asked->runs / self->work;

    return runs < (double)fewest ? fewest : (uint64_t)(runs < (double)most ? runs : (double)most);
}
