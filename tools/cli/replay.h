/* The start of the command line that plays a seed again. */
#ifndef CLI_REPLAY_H
#define CLI_REPLAY_H

#include "cli/command.h"

/* The inputs and assignments, each after a space, and quoted where a shell needs it. */
const char *input_arguments(const invocation *call);

/* "ricasso run", and those. */
const char *run_command_line(const invocation *call);

/* A space and a path, quoted if a shell needs it to be. */
const char *as_argument(arena *memory, const char *path);

#endif
