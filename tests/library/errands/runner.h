/* What main.c calls, and what the WebAssembly module exports. */
#ifndef ERRANDS_RUNNER_H
#define ERRANDS_RUNNER_H

#include <stddef.h>

/* Room for the bytes of one more source, for the caller to fill. Each source may patch those before it. */
char *add_errand_source(size_t size);

/* Runs each errand on the sources, and then forgets them. Unless `stride` is 0, it also fails one in every `stride` of
   the allocations, in turn. Gives a line for each errand: its name, its status, the size and the digest of its output,
   its allocations, and its fault. */
const char *run_errands(size_t stride);

#endif
