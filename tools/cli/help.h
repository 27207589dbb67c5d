#ifndef CLI_HELP_H
#define CLI_HELP_H

#include "cli/command.h"

void print_overview(FILE *out);
void print_command_help(FILE *out, const command *of);

#endif
