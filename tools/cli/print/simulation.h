/* A simulation as tables. Ids are the only text of the content's in them, and need no escaping. */
#ifndef CLI_PRINT_SIMULATION_H
#define CLI_PRINT_SIMULATION_H

#include "cli/batch.h"
#include "cli/command.h"

void print_simulation(const invocation *call, const batch *work, const tally *sums);

#endif
