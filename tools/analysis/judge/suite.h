/* Runs the content's tests, or those that some filters pick. */
#ifndef JUDGE_SUITE_H
#define JUDGE_SUITE_H

#include "analysis/judge/trial.h"

typedef struct test_suite {
    compiler *c;
    const char *const *filters; /* parts of ids, and then null; with none, every test is run */
    const char *run_command;    /* "ricasso run INPUT...", which each failure's replay starts with */

    /* If not null, it is given each result as soon as there is one. */
    void (*show_result)(const struct test_suite *suite, const test_result *result);

    ARRAY(test_result) all;
    size_t failed;

    /* These mean something only when every test was run. */
    bool is_complete;
    definition_list unreached_triggers;
    definition_list unreached_outcomes;
} test_suite;

/* Returns null, or a sentence that says why no test was run. */
const char *ric_run_suite(test_suite *suite);

/* The command line that plays the failure's seed again. */
const char *ric_replay_of_failure(const test_suite *suite, const test_result *result, const test_failure *failure);

void ric_write_suite_json(buffer *out, const test_suite *suite);

#endif
