/* The command line that plays one seed again. */
#ifndef CLI_REPLAY_H
#define CLI_REPLAY_H

#include "cli/command.h"

/* "ricasso run INPUT... ARGUMENTS --seed N", with the inputs quoted for a POSIX shell where they need it. */
const char *replay_command(const invocation *call, const char *arguments, uint64_t seed);

#endif
