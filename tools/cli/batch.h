/* Plays a range of seeds on several threads. */
#ifndef CLI_BATCH_H
#define CLI_BATCH_H

#include "analysis/simulate/tally.h"

typedef struct batch {
    const play_plan *plan;
    uint64_t first_seed;
    uint64_t runs;
    uint32_t jobs;

    /* If not null, it is called now and then, on the caller's thread, with how many runs have been started. */
    void (*show_progress)(uint64_t started, uint64_t runs);
} batch;

/* The result does not depend on `jobs`. If the system gives fewer threads, those that there are do the work. */
tally *run_batch(arena *memory, const batch *work);

#endif
