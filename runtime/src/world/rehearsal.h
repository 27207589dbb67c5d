/* A rehearsal carries an order out on the real world, with the real code, and then takes it back. It does so once for
   each way that chance can go; or if there are too many, for a fixed sample of them. No one else acts meanwhile, but
   triggers run.

       ric_rehearsal *trial = ric_open_rehearsal(world);

       for (ric_start_runs(trial, unit, order, effort); ric_next_run(trial);) { ... the world after it ... }
       ric_close_rehearsal(trial);

   The world may have no job running. It records no events and its generator is put back, so nothing shows. */
#ifndef RIC_WORLD_REHEARSAL_H
#define RIC_WORLD_REHEARSAL_H

#include "hit/lots.h"
#include "world/filter.h"

/* The weight of what is certain. */
#define RIC_WHOLE_WEIGHT (INT64_C(1) << 62)

#define RIC_MAX_FORKS 24
#define RIC_MAX_ANSWERS 12

/* A place in a run where chance chose. */
typedef struct ric_fork {
    uint32_t taken; /* counting only the lots that can come up */
    uint32_t offered;
} ric_fork;

typedef struct ric_rehearsal {
    ric_guide guide;
    ric_world *world;
    ric_guide *outer; /* the world's own, or null */

    /* The caller may set these. */
    ric_onlooker *onlooker;
    bool only_moves; /* a run ends once the order itself has no more moves to make */
    bool cut_short;  /* ends the run that is under way */

    /* Of the run so far. */
    int64_t weight;
    uint32_t run;  /* from 1. It goes back to 1 as sampling begins, and what was counted before must be dropped */
    bool sampling; /* the runs are not exact */

    ric_unit unit;
    ric_order order;
    uint32_t most_runs;
    ric_rng rng;
    ric_fork forks[RIC_MAX_FORKS];
    uint32_t depth;
    uint32_t shared_depth; /* the forks that went the same way in the last run */
    bool overflowed;
    ric_lots_walk walk; /* of the fork that is being taken */

    /* What questions with a key were told in this run. */
    uint64_t keys[RIC_MAX_ANSWERS];
    uint32_t answers[RIC_MAX_ANSWERS];
    uint32_t answer_count;
    bool previewing;
    bool conceding; /* the order has passed its checks, so what they asked is no longer in doubt */

    size_t state_size;
    uint32_t queue_end;
    unsigned char passing[RIC_STATE_OFFSET - RIC_PASSING_OFFSET];
} ric_rehearsal;

/* It lies in the world, which has one at a time: all of play runs on top of it, so the stack has no room for it. */
ric_rehearsal *ric_open_rehearsal(ric_world *world);
void ric_close_rehearsal(ric_rehearsal *trial);

/* If there are over `most_runs` ways for chance to go, an eighth as many are sampled. */
void ric_start_runs(ric_rehearsal *trial, ric_unit unit, const ric_order *order, uint32_t most_runs);
bool ric_next_run(ric_rehearsal *trial);

/* Whether this run has parted from all the earlier ones by now. If not, what happens here has been seen before. */
static inline bool ric_is_untrodden(const ric_rehearsal *trial)
{
    return trial->run == 1 || trial->sampling || trial->depth > trial->shared_depth;
}

/* The odds of a blow that is about to be dealt in this run. */
ric_error ric_preview_in_rehearsal(ric_rehearsal *trial, const ric_view *view, const ric_blow *blow,
                                   ric_preview *preview);

/* The world as it was: a unit, and its fighter. */
const ric_unit_state *ric_unit_before(const ric_rehearsal *trial, ric_unit unit);
const ric_fighter *ric_fighter_before(const ric_rehearsal *trial, ric_unit unit);

#endif
