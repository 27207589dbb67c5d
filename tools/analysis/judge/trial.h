/* Runs one of the content's tests over its seeds. */
#ifndef JUDGE_TRIAL_H
#define JUDGE_TRIAL_H

#include "analysis/play/playback.h"
#include "compiler.h"

/* An event near the one that a failure is about. */
typedef struct nearby_event {
    uint32_t beat;
    const char *sentence;
    bool is_focus;
} nearby_event;

typedef struct test_failure {
    const char *message;
    place at;
    uint64_t seed;
    ARRAY(nearby_event) nearby;
} test_failure;

typedef struct test_result {
    const definition *test;
    uint32_t seeds;
    uint32_t failed_seeds;

    /* That of the first seed to fail, and then any that concern all the seeds together. */
    ARRAY(test_failure) failures;
} test_result;

/* By id: the triggers and outcomes that some run has reached. */
typedef struct coverage {
    bool *triggers;
    bool *outcomes;
} coverage;

coverage ric_coverage_new(compiler *c);

/* Those of `trigger_kind` or `outcome_kind` that no run reached. One that several definitions inherit counts once. */
definition_list ric_find_unreached(compiler *c, const coverage *reached, const kind *of);

test_result ric_run_test(compiler *c, const definition *test, playback *played, coverage *reached);

#endif
