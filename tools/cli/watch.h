#ifndef CLI_WATCH_H
#define CLI_WATCH_H

#include "cli/command.h"

/* Runs the command, and again after each change to its inputs. Returns only if the output can no longer be written. */
int watch(const invocation *call);

#endif
