/* Finds what a misspelled word was meant to be: offer each candidate, then read `best`. */
#ifndef BASE_SPELLING_H
#define BASE_SPELLING_H

#include <stddef.h>

typedef struct guess {
    const char *written;
    size_t length;
    const char *best; /* null until a candidate is near enough */
    size_t distance;
} guess;

guess ric_guess_start(const char *written);

/* Of equally near candidates the first in the alphabet wins, so the order of offers does not matter. */
void ric_guess_offer(guess *wanted, const char *candidate);

#endif
