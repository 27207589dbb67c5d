/* It reads the rates at today's values and at each knob's ends, and fits a surface to them. Then, over and over, it
   plays the setting nearest to today's that might meet the goals, and fits again. That either rules the setting out or
   makes it surer. Every reading has seeds of its own, and the last is on seeds that had no part in the choice.

   The budget is counted in beats times units, and never in time, so that the answer is the same on every machine. */
#include "analysis/tune/tune.h"

#include <math.h>
#include <string.h>

#define SEARCH_WORK 4.4e6
#define CONFIRMING_WORK 1.8e6
#define RETRY_WORK 0.6e6

/* Settings that miss by no more than this over the least miss are as good as it, and the nearest is taken. */
#define AS_GOOD 0.004

/* The answer must hold on anyone's seeds, so it is tried again unless it is well within the tolerance. */
#define WELL_WITHIN 0.0125

enum {
    MOST_CANDIDATES = 800,
    MOST_ROUNDS = 80,
    MOST_CONFIRMATIONS = 2,
    HALVINGS = 8,
    FEWEST_RUNS = 60,
    MOST_FRESH_RUNS = 40000,
    FEWEST_FRESH_RUNS = 1000,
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

static double share_of_range(const knob *one, int64_t millionths)
{
    return one->high > one->low ? (double)(millionths - one->low) / (double)(one->high - one->low) : 0;
}

static point point_of(const tuner *self, const setting *at)
{
    point found = {{0}};

    for (size_t i = 0; i < self->asked->knob_count; i++) {
        found.along[i] = share_of_range(&self->asked->knobs[i], ric_value_at(&self->asked->knobs[i], at->notches[i]));
    }

    return found;
}

static setting setting_near(const tuner *self, const point *at)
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

/* ---- Playing ---- */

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

static void values_of(const tuner *self, const setting *at, int64_t *values)
{
    for (size_t i = 0; i < self->asked->knob_count; i++) {
        values[i] = ric_value_at(&self->asked->knobs[i], at->notches[i]);
    }
}

/* Each compilation has an arena of its own, so that they do not pile up. */
static trial play_setting(tuner *self, const setting *at, uint64_t runs)
{
    int64_t values[MOST_KNOBS];
    trial result = {.runs = runs};
    errand task = {.owner = self, .values = at != NULL ? values : NULL, .result = &result};

    if (at != NULL) {
        result.at = *at;
        values_of(self, at, values);
    }

    bool is_whole = ric_arena_try(&task.memory, play_errand, &task);

    ric_arena_free(&task.memory);

    if (!is_whole) {
        ric_arena_fail(self->memory);
    }

    return result;
}

static trial *find_trial(tuner *self, const setting *at)
{
    for (size_t i = 0; i < self->trial_count; i++) {
        if (memcmp(&self->trials[i].at, at, sizeof *at) == 0) {
            return &self->trials[i];
        }
    }

    return NULL;
}

static void keep_trial(tuner *self, const trial *played)
{
    trial *kept = find_trial(self, &played->at);

    if (kept == NULL && self->trial_count < MOST_READINGS) {
        self->trials[self->trial_count++] = *played;
    } else if (kept != NULL) {
        kept->runs += played->runs;

        for (size_t i = 0; i < MOST_GOALS; i++) {
            kept->counts[i] += played->counts[i];
        }
    }
}

static uint64_t runs_for(const tuner *self, double work, uint64_t fewest, uint64_t most)
{
    double runs = work * (double)self->asked->runs / self->work;

    return runs < (double)fewest ? fewest : (uint64_t)(runs < (double)most ? runs : (double)most);
}

/* ---- Choosing ---- */

static void fit(tuner *self)
{
    for (size_t which = 0; which < self->asked->goal_count; which++) {
        surface *rates = &self->surfaces[which];

        rates->count = 0;

        for (const trial *one = self->trials; one < self->trials + self->trial_count; one++) {
            double softened = ((double)one->counts[which] + 1) / ((double)one->runs + 2);

            if (!one->is_refused) {
                rates->readings[rates->count++] =
                    (reading){point_of(self, &one->at), (double)one->counts[which] / (double)one->runs,
                              softened * (1 - softened) / (double)one->runs};
            }
        }

        ric_fit_surface(rates);
    }
}

/* By how much a setting misses the worst of the goals, if it is so many standard deviations better than it seems. */
static double miss_at(const tuner *self, const setting *at, double hope)
{
    point where = point_of(self, at);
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
        point at = point_of(self, last);
        double radius = 1.0 / (1U << ric_rng_below(&self->rng, 6));

        for (size_t i = 0; i < self->asked->knob_count; i++) {
            at.along[i] += radius * (2 * any_share(self) - 1);
        }

        PUSH(self->memory, &self->candidates, setting_near(self, &at));
    }
}

static setting choose(tuner *self, const setting *last, double hope)
{
    double misses[MOST_CANDIDATES];
    double least_miss = HUGE_VAL;
    double least_gap = HUGE_VAL;
    setting best = *last;

    fit(self);
    list_candidates(self, last);

    for (size_t i = 0; i < self->candidates.count; i++) {
        const trial *tried = find_trial(self, &self->candidates.items[i]);

        misses[i] = tried != NULL && tried->is_refused ? HUGE_VAL : miss_at(self, &self->candidates.items[i], hope);
        least_miss = misses[i] < least_miss ? misses[i] : least_miss;
    }

    for (size_t i = 0; i < self->candidates.count; i++) {
        point at = point_of(self, &self->candidates.items[i]);
        double gap = ric_gap_of_points(&at, &self->today);

        if (misses[i] <= least_miss + (least_miss <= TOLERANCE ? AS_GOOD : 0) && gap < least_gap) {
            least_gap = gap;
            best = self->candidates.items[i];
        }
    }

    return best;
}

/* ---- The search ---- */

static void read_ends(tuner *self, const setting *start)
{
    tuning *asked = self->asked;
    uint64_t runs = runs_for(self, SEARCH_WORK / 16 / (double)asked->knob_count, FEWEST_RUNS, MOST_FRESH_RUNS / 10);

    setting corner = *start;

    for (size_t i = 0; i < asked->knob_count; i++) {
        setting ends[2] = {*start, *start};

        ends[0].notches[i] = 0;
        ends[1].notches[i] = ric_notch_count(&asked->knobs[i]) - 1;

        trial low = play_setting(self, &ends[0], runs);
        trial high = play_setting(self, &ends[1], runs);

        keep_trial(self, &low);
        keep_trial(self, &high);
        corner.notches[i] =
            ends[(high.counts[0] > low.counts[0]) == (asked->goals[0].wanted > asked->goals[0].today.rate)].notches[i];

        for (size_t j = 0; j < asked->goal_count && !low.is_refused && !high.is_refused; j++) {
            double swing = fabs((double)high.counts[j] - (double)low.counts[j]) / (double)runs;

            asked->swings[i] = swing > asked->swings[i] ? swing : asked->swings[i];
        }
    }

    /* This is as far as they can go together toward the first goal. */
    trial farthest = play_setting(self, &corner, runs);

    keep_trial(self, &farthest);
}

/* A setting that keeps being chosen gets twice the runs each time, until it has as many as would confirm it. */
static setting search(tuner *self, setting choice, double work)
{
    double end = self->work + work;

    for (int round = 0; round < MOST_ROUNDS && self->work < end; round++) {
        uint64_t enough = runs_for(self, CONFIRMING_WORK, FEWEST_FRESH_RUNS, MOST_FRESH_RUNS);

        choice = choose(self, &choice, 0.75 * (end - self->work) / work);

        const trial *tried = find_trial(self, &choice);

        if (tried != NULL ? tried->runs >= enough : self->trial_count + MOST_CONFIRMATIONS >= MOST_READINGS) {
            break;
        }

        trial played =
            play_setting(self, &choice, tried != NULL && tried->runs > enough / 12 ? tried->runs : enough / 12);

        keep_trial(self, &played);
    }

    return choose(self, &choice, 0);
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
    if (runs_for(self, CONFIRMING_WORK, 0, MOST_FRESH_RUNS) < MOST_FRESH_RUNS / 2) {
        return choice;
    }

    trial played = play_setting(self, &choice, MOST_FRESH_RUNS);
    double limit = miss_of(self->asked, &played) + 2 * AS_GOOD;
    point far = point_of(self, &choice);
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

        setting nearer = setting_near(self, &between);

        played = play_setting(self, &nearer, MOST_FRESH_RUNS);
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
    trial played = play_setting(self, choice, runs_for(self, CONFIRMING_WORK, FEWEST_FRESH_RUNS, MOST_FRESH_RUNS));

    keep_trial(self, &played);

    if (is_first || !played.is_refused) {
        values_of(self, choice, asked->values);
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
    (void)play_setting(self, NULL, FEWEST_RUNS);

    bool is_on_notches = true;

    trial played = play_setting(self, NULL, runs_for(self, SEARCH_WORK / 24, FEWEST_RUNS, MOST_FRESH_RUNS));

    for (size_t i = 0; i < asked->knob_count; i++) {
        self->today.along[i] =
            asked->knobs[i].has_today ? share_of_range(&asked->knobs[i], asked->knobs[i].today) : 0.5;
    }

    played.at = setting_near(self, &self->today);

    for (size_t i = 0; i < asked->knob_count; i++) {
        const knob *one = &asked->knobs[i];

        is_on_notches &= one->has_today && ric_value_at(one, played.at.notches[i]) == one->today;
    }

    for (size_t i = 0; i < asked->goal_count; i++) {
        asked->goals[i].today = ric_estimate_rate(played.counts[i], played.runs);
    }

    if (is_on_notches) {
        keep_trial(self, &played);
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
    setting choice = setting_near(self, &self->today);

    read_ends(self, &choice);

    if (may_do_today && confirm(self, &choice, true) <= WELL_WITHIN) {
        return;
    }

    choice = draw_nearer(self, search(self, choice, SEARCH_WORK));

    /* A miss that the surface foresaw is not bad luck, and nothing better is to be had. */
    for (int tries = 1; confirm(self, &choice, tries == 1) > WELL_WITHIN && tries < MOST_CONFIRMATIONS; tries++) {
        setting before = choice;

        choice = search(self, choice, RETRY_WORK);

        double foreseen = miss_at(self, &choice, 0);

        if (foreseen > TOLERANCE || (asked->is_met && foreseen + AS_GOOD > miss_at(self, &before, 0))) {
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
