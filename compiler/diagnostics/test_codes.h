/* Mistakes in the content's own tests. */
#ifndef DIAGNOSTICS_TEST_CODES_H
#define DIAGNOSTICS_TEST_CODES_H

#define TEST_CODES(X)                                                                                          \
    X(EMPTY_TEST, "empty-test", ERROR, "A test, or a range in one, asserts nothing, and so could never fail.") \
    X(NEVER_MATCHES, "never-matches", ERROR,                                                                   \
      "A test asks about something that its event never has, or that its scene lacks.")

#endif
