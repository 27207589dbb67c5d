/* The run that a request describes: a scene or a test, with a seed, and perhaps a player and the orders so far. */
#ifndef STUDIO_RUN_H
#define STUDIO_RUN_H

#include "analysis/play/playback.h"
#include "call.h"
#include "player.h"

typedef struct run {
    play_plan plan;
    player hand;
} run;

/* Fills in a run that is all zeros. Returns null, or a sentence that says what is wrong with the request. */
const char *plan_run(studio_call *call, run *planned);

#endif
