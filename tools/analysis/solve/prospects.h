/* What a graph proves. */
#ifndef SOLVE_PROSPECTS_H
#define SOLVE_PROSPECTS_H

#include "analysis/solve/graph.h"

/* Bounds on the chance of a victory within some beats, under best play. */
typedef struct prospects {
    double win;
    double win_at_most;
    double *chances; /* by the scene's outcome, from 0: under the play that gives `win` */
} prospects;

prospects ric_weigh_prospects(const graph *explored, uint32_t beats);

/* The earliest spot from which no ending can follow, or else SPOT_UNKNOWN. */
uint32_t ric_find_dead_end(const graph *explored);

/* Of the scene's outcome, from 0. */
ric_verdict ric_verdict_of(const game_table *table, uint32_t outcome);

#endif
