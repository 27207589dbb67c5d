/* Watching is by polling, which works alike on every system, on shared folders, and with editors that save by
   renaming. A look costs one stat for each file. */
#include "cli/watch.h"

#include <time.h>
#include <unistd.h>

enum {
    POLL_NANOSECONDS = 100 * 1000 * 1000
};

static uint64_t stamp_of_inputs(const invocation *call)
{
    arena memory = {.on_failure = call->memory->on_failure};
    compiler *c = ric_compiler_new(&memory);

    for (size_t i = 0; i < call->operand_count; i++) {
        ric_add_input(c, call->operands[i]);
    }

    uint64_t stamp = c->stamp;

    ric_arena_free(&memory);
    return stamp;
}

/* Waits for the inputs to differ and then hold still, so that a file is not read while it is half saved. */
static uint64_t await_change(const invocation *call, uint64_t seen)
{
    const struct timespec interval = {.tv_nsec = POLL_NANOSECONDS};
    uint64_t before = seen;

    for (;;) {
        (void)nanosleep(&interval, NULL);

        uint64_t now = stamp_of_inputs(call);

        if (now != seen && now == before) {
            return now;
        }

        before = now;
    }
}

static int run_once(const invocation *call)
{
    arena memory = {.on_failure = call->memory->on_failure};
    invocation fresh = *call;

    if (isatty(STDOUT_FILENO) && isatty(STDERR_FILENO)) {
        (void)fputs("\033[H\033[2J", stdout);
        (void)fflush(stdout);
    }

    fresh.memory = &memory;

    int status = call->command->run(&fresh);

    ric_arena_free(&memory);
    return status;
}

int watch(const invocation *call)
{
    /* The stamp is taken before the run, so that a change made during it is not missed. */
    for (uint64_t stamp = stamp_of_inputs(call);; stamp = await_change(call, stamp)) {
        int status = run_once(call);

        if (fflush(stdout) != 0) {
            return STATUS_USAGE;
        }

        (void)fprintf(stderr, "%s. Watching for changes; Ctrl-C stops.\n", status == STATUS_OK ? "Done" : "Failed");
    }
}
