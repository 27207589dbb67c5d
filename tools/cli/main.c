#include "analysis/names.h"
#include "cli/help.h"
#include "cli/io/windows.h"
#include "cli/watch.h"

#include <errno.h>
#include <signal.h>
#include <string.h>

static bool asks_for_help(int count, char **arguments)
{
    for (int i = 0; i < count && strcmp(arguments[i], "--") != 0; i++) {
        if (strcmp(arguments[i], "--help") == 0 || strcmp(arguments[i], "-h") == 0) {
            return true;
        }
    }

    return false;
}

static int run_command(invocation *call, const char *name, int count, char **arguments, bool helps)
{
    guess wanted = ric_guess_start(name);

    for (size_t i = 0; command_at(i) != NULL; i++) {
        call->command = strcmp(command_at(i)->name, name) == 0 ? command_at(i) : call->command;
        ric_guess_offer(&wanted, command_at(i)->name);
    }

    if (call->command == NULL) {
        return usage_error(call, "there is no command '%s'%s", name,
                           wanted.best != NULL ? ric_did_you_mean(call->memory, &wanted) : "; see 'ricasso --help'");
    }

    if (helps || asks_for_help(count, arguments)) {
        print_command_help(stdout, call->command);
        return STATUS_OK;
    }

    int status = parse_arguments(call, count, arguments);

    if (status != STATUS_OK) {
        return status;
    }

    return option_text(call, "watch") != NULL ? watch(call) : call->command->run(call);
}

static int dispatch(arena *memory, int count, char **arguments)
{
    invocation call = {.memory = memory};

    if (count == 0) {
        print_overview(stderr);
        return STATUS_USAGE;
    }

    bool helps = asks_for_help(1, arguments) || strcmp(arguments[0], "help") == 0;

    if (helps && count == 1) {
        print_overview(stdout);
        return STATUS_OK;
    }

    if (strcmp(arguments[0], "--version") == 0) {
        (void)puts("ricasso " RICASSO_VERSION);
        return STATUS_OK;
    }

    return run_command(&call, arguments[helps], count - 1, arguments + 1, helps);
}

typedef struct program {
    arena memory;
    int count;
    char **arguments;
    int status;
} program;

static void run_program(void *context)
{
    program *self = context;

    self->status = dispatch(&self->memory, self->count - 1, self->arguments + 1);
}

static int run_main(int count, char **arguments)
{
    program self = {.count = count, .arguments = arguments};

#ifdef SIGXFSZ
    /* A file that grows past its limit is then an error to report, like a full disk. */
    (void)signal(SIGXFSZ, SIG_IGN);
#endif

    if (!ric_arena_try(&self.memory, run_program, &self)) {
        self.status = report_no_memory();
    }

    ric_arena_free(&self.memory);

    if (fflush(stdout) != 0 || ferror(stdout)) {
        (void)fprintf(stderr, "ricasso: error: cannot write the output: %s\n", strerror(errno));
        return STATUS_USAGE;
    }

    return self.status;
}

#ifdef _WIN32

int wmain(int count, wchar_t **wide)
{
    char **arguments = ric_narrow_arguments(count, wide);

    ric_prepare_streams();
    return arguments != NULL ? run_main(count, arguments) : report_no_memory();
}

#else

int main(int count, char **arguments)
{
    return run_main(count, arguments);
}

#endif
