/* Seeded random input for property tests, and a test of whether draws follow their odds. */
#ifndef RICASSO_TESTS_CHANCE_H
#define RICASSO_TESTS_CHANCE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A number from `low` to `high`, both included. `state` starts as any seed. This is not the runtime's generator, so a
   fault in that one cannot hide by also shaping the input. */
int random_between(uint64_t *state, int low, int high);

/* Pearson's chi-square test, which fair draws fail about once in a million times. `odds` may have any scale. Rare
   outcomes are pooled, and a single draw of an impossible one fails. */
bool counts_follow_odds(const uint32_t *counts, const double *odds, size_t outcomes);

#endif
