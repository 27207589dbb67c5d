/* What `solve` found, for a person. */
#ifndef CLI_PRINT_SOLUTION_H
#define CLI_PRINT_SOLUTION_H

#include "analysis/solve/solve.h"
#include "cli/command.h"

/* The way to a lock-up, or else to a victory, or else null. */
const witness *witness_to_show(const solution *found);

void print_solution(const invocation *call, const solution *found);

#endif
