/* Options that name a range of values for a key. */
#ifndef CLI_SWEEP_H
#define CLI_SWEEP_H

#include "analysis/tune/knob.h"
#include "cli/batch.h"
#include "cli/command.h"

/* Reads an option's argument, and fits it to call->compiled. Returns false after printing what was wrong. */
bool take_knob(invocation *call, const char *option_name, const char *text, uint32_t notches, knob *taken);

/* `simulate --sweep`. Returns an exit status. */
int run_sweep(invocation *call, const batch *work);

#endif
