/* The two ways to print a simulation. Ids are the only text of the content's in either, and need no escaping. */
#ifndef CLI_SIMULATE_SUMMARY_H
#define CLI_SIMULATE_SUMMARY_H

#include "analysis/simulate/batch.h"
#include "cli/command.h"

void print_simulation_text(const invocation *call, const batch *work, const tally *sums);
void print_simulation_json(const batch *work, const tally *sums);

#endif
