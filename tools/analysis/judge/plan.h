#ifndef JUDGE_PLAN_H
#define JUDGE_PLAN_H

#include "analysis/play/playback.h"
#include "compiler.h"

/* The test's scene, beats and orders, with the first seed. */
play_plan ric_plan_of_test(compiler *c, const definition *test);

#endif
