/* Plays a range of seeds on several threads. */
#ifndef CLI_BATCH_H
#define CLI_BATCH_H

#include "analysis/simulate/tally.h"
#include "cli/progress.h"

enum {
    MOST_JOBS = 1024
};

typedef struct batch {
    const play_plan *plan;
    uint64_t first_seed;
    uint64_t runs;
    uint32_t jobs;
    progress *meter;
    const char *label; /* what the meter says before the count */
} batch;

uint32_t count_cores(void);

/* The result does not depend on `jobs`. If the system gives fewer threads, those that there are do the work. */
tally *run_batch(arena *memory, const batch *work);

#endif
