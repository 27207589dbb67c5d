/* What many runs of one scene add up to. A tally holds only sums and minimums, so tallies can be merged in any order
   with the same result, and its size depends on the pack and the limit on beats but not on the number of runs. */
#ifndef SIMULATE_TALLY_H
#define SIMULATE_TALLY_H

#include "analysis/play/playback.h"

/* The ways for a run to end. The scene's own outcomes follow these. */
enum {
    ENDING_NEXT_SCENE, /* by an effect, with no outcome */
    ENDING_TIMEOUT,
    ENDING_ERROR,
    ENDING_FIRST_OUTCOME
};

/* What is counted for each technique, arc and part. */
typedef enum measure {
    MEASURE_USES,
    MEASURE_FAILED,
    MEASURE_INTERRUPTED,
    MEASURE_STRIKES,
    MEASURE_BLOCKED,
    MEASURE_HITS,
    MEASURE_DAMAGE,
    MEASURE_KILLS,
    MEASURE_COUNT
} measure;

typedef uint64_t measures[MEASURE_COUNT];

/* What else is counted, each for one kind of thing. */
typedef enum happening {
    HAPPENING_SUMMONED, /* by creature */
    HAPPENING_NO_ROOM,  /* likewise, those that were summoned and could not come */
    HAPPENING_BROKEN,   /* by armor */
    HAPPENING_RAN_OUT,  /* by technique: a use left too little to pay for another */
    HAPPENING_FAILED,   /* by reason: a technique came to nothing */
    HAPPENING_COUNT
} happening;

/* What is counted for each unit. */
typedef enum feat {
    FEAT_APPEARED,
    FEAT_SURVIVED,
    FEAT_DAMAGE_DEALT,
    FEAT_DAMAGE_TAKEN,
    FEAT_KILLS,
    FEAT_COUNT
} feat;

typedef uint64_t feats[FEAT_COUNT];

typedef struct tally {
    const play_plan *plan;
    ric_id first_outcome;
    size_t ending_count;
    size_t *first_parts; /* by body: where its parts start in `parts`, and after the last body their total */

    uint64_t runs;
    uint64_t *endings;
    uint64_t *first_seeds; /* by ending: the lowest seed that came to it */
    uint64_t *lengths;     /* by last beat: how many runs */
    measures *techniques;  /* a kill with no blow is technique 0's */
    measures *parts;
    measures arcs[RIC_ARC_BACKSTAB + 1];
    uint64_t *happenings[HAPPENING_COUNT];
    feats *units; /* by unit name; and after those, by creature, the summoned */

    /* Of the beat in play. */
    bool has_drained;
    bool drained[RIC_MAX_UNITS + 1];    /* an effect took its health, and no blow has felled it */
    feats *drainers[RIC_MAX_UNITS + 1]; /* and whose doing that was */
} tally;

tally *ric_tally_new(arena *memory, const play_plan *plan);

/* Plays a slice of the seeds, and counts each. */
void ric_tally_seeds(tally *sums, playback *played, uint64_t first, uint64_t count);

void ric_tally_merge(tally *into, const tally *from);

/* A happening's name in JSON. Its subjects are numbered from 1 to their count. */
const char *ric_happening_name(happening which);
size_t ric_subject_count(const tally *sums, happening which);
const char *ric_subject_name(const tally *sums, happening which, size_t subject);

/* The rows of `units` are numbered from 1 to this. A summoned unit's is named as "(wolf)". */
size_t ric_unit_row_count(const tally *sums);
const char *ric_unit_row_name(arena *memory, const tally *sums, size_t row);

/* An outcome's id, or "next_scene", "timeout" or "error". */
const char *ric_ending_name(const tally *sums, size_t ending);

/* RIC_VERDICT_NONE unless it is an outcome. */
ric_verdict ric_ending_verdict(const tally *sums, size_t ending);

#endif
