/* What `test` found, for people and for CI servers. */
#ifndef CLI_PRINT_TESTS_H
#define CLI_PRINT_TESTS_H

#include "analysis/judge/suite.h"
#include "cli/command.h"

/* The message with its place, the line, the events around it and the replay command. The lines are not yet escaped. */
typedef ARRAY(const char *) line_list;
line_list lines_of_failure(const test_suite *suite, const test_result *result, const test_failure *failure);

void print_test_result(const test_suite *suite, const test_result *result);
void print_test_summary(const test_suite *suite);

void write_junit(buffer *out, const test_suite *suite);

/* For when no test could be run. */
void write_junit_error(buffer *out, const char *message, const char *details);

#endif
