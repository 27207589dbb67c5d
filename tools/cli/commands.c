/* The build writes command_list.h, with a line for each file in commands/. */
#include "cli/command.h"

#define COMMAND(name) extern const command name##_command;
#include "command_list.h"
#undef COMMAND

static const command *const commands[] = {
#define COMMAND(name) &name##_command,
#include "command_list.h"
};

const command *command_at(size_t index)
{
    return index < LENGTH_OF(commands) ? commands[index] : NULL;
}
