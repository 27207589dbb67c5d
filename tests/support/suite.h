/* Each tests/AREA/test_NAME.c is a program of its own. It defines add_tests, and support/main.c runs them. */
#ifndef RICASSO_TESTS_SUITE_H
#define RICASSO_TESTS_SUITE_H

#include <check.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* Calls tcase_add_test or tcase_add_loop_test for each test in the file. */
void add_tests(TCase *tests);

#endif
