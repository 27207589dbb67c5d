/* Counts the cues that one job can raise, with those of every technique that it has someone use. */
#ifndef PACK_RAISING_H
#define PACK_RAISING_H

#include "pack/table.h"

/* No queue is longer, so no count need go higher. */
#define MOST_QUEUED (1U << 20)

/* By cue. */
typedef struct tally {
    uint64_t of[RIC_CUE_TOTAL];
} tally;

/* An effect with a filter may raise its cue for every unit. If it is a `use`, each of them may then do so too. */
typedef struct raising {
    tally once;
    tally for_each_unit;
    tally for_each_pair;
} raising;

void ric_keep_larger(tally *most, const tally *one);

/* The most that any one job raises, once the tables are packed. */
raising ric_most_raised(compiler *c);

#endif
