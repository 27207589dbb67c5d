/* A guided search of a scene that is too large to explore whole. It proves only what it finds. */
#ifndef SOLVE_HUNT_H
#define SOLVE_HUNT_H

#include "analysis/solve/graph.h"

typedef struct trophy {
    uint32_t beat; /* NEVER if nothing was found */
    double chance; /* of its rolls */
    script cues;
} trophy;

typedef struct hunt {
    graph *probe; /* it is explored afresh, to prove that a state has locked up */
    uint32_t beats;
    uint32_t effort; /* in states */
    bool seeks_lock_up;

    trophy *outcomes; /* the quickest way that was found to each of the scene's, from 0 */
    trophy lock_up;
} hunt;

/* Given the first four members, finds the rest. The same hunt always finds the same. */
void ric_hunt(hunt *self);

#endif
