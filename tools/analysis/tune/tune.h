/* Finds the values of some knobs, nearest to today's, at which a scene's endings have the rates that are wanted. */
#ifndef TUNE_TUNE_H
#define TUNE_TUNE_H

#include "analysis/simulate/statistics.h"
#include "analysis/tune/knob.h"
#include "analysis/tune/surface.h"

enum {
    MOST_GOALS = 8
};

/* A goal is met if its rate on fresh seeds is this near. */
#define TOLERANCE 0.02

typedef struct goal {
    size_t ending; /* of a tally */
    const char *name;
    double wanted;

    /* Found. */
    estimate today;
    estimate confirmed;
} goal;

typedef struct tuning {
    const compiler *model;
    const char *scene;
    uint32_t beats;
    knob knobs[MOST_KNOBS];
    size_t knob_count;
    goal goals[MOST_GOALS];
    size_t goal_count;

    /* Plays some seeds, in whatever way is quickest. The tally is to be in that arena. */
    const tally *(*play)(void *context, arena *memory, const play_plan *plan, uint64_t first_seed, uint64_t runs);
    void *context;

    /* Found. */
    bool is_met;
    int64_t values[MOST_KNOBS];
    double swings[MOST_KNOBS]; /* the most that a goal's rate differs between the knob's ends, with the rest as today */
    uint64_t runs;             /* in all */
    uint64_t fresh_seed;       /* the first of those that confirmed it, */
    uint64_t fresh_runs;       /* and how many they were */
} tuning;

/* The knobs have been fitted. The same question always gets the same answer. */
void ric_tune(arena *memory, tuning *asked);

size_t ric_weightiest_knob(const tuning *found);

/* The values as content, to be read after the model's inputs. */
void ric_write_patch(buffer *out, const tuning *found);

void ric_write_tuning_json(buffer *out, const tuning *found);

#endif
