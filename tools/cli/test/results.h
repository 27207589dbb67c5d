/* What `test` found, and the three ways to print it. */
#ifndef CLI_TEST_RESULTS_H
#define CLI_TEST_RESULTS_H

#include "analysis/judge/trial.h"
#include "cli/command.h"

typedef struct test_results {
    const invocation *call;
    ARRAY(test_result) all;
    size_t failed;

    /* These mean something only when every test was run. */
    bool is_complete;
    definition_list unreached_triggers;
    definition_list unreached_outcomes;
} test_results;

const char *replay_of_failure(const test_results *results, const test_result *result, const test_failure *failure);

/* The message with its place, the line, the events around it and the replay command. The lines are not yet escaped. */
typedef ARRAY(const char *) line_list;
line_list lines_of_failure(const test_results *results, const test_result *result, const test_failure *failure);

void print_result_text(const test_results *results, const test_result *result);
void print_summary_text(const test_results *results);
void print_results_json(const test_results *results);

/* Returns an exit status. */
int write_junit(const test_results *results, const char *path);

#endif
