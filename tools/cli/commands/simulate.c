#include "analysis/simulate/json.h"
#include "cli/print/simulation.h"
#include "cli/sweep.h"
#include "keys/keys.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* Far more than anyone will wait for, and few enough that counts of runs stay exact as doubles. */
#define MOST_RUNS UINT64_C(1000000000000)

enum {
    DEFAULT_RUNS = 1000
};

/* Returns what follows the number, or null. */
static const char *read_seed(const char *text, uint64_t *seed)
{
    char *end = NULL;

    errno = 0;
    *seed = strtoull(text, &end, 10);
    return isdigit((unsigned char)text[0]) && errno == 0 ? end : NULL;
}

static bool read_seeds(const invocation *call, batch *work)
{
    const char *text = option_text(call, "seeds");
    uint64_t last = 0;

    if (text == NULL) {
        return true;
    }

    const char *rest = read_seed(text, &work->first_seed);

    rest = rest != NULL && strncmp(rest, "..", 2) == 0 ? read_seed(rest + 2, &last) : NULL;

    if (rest == NULL || *rest != '\0' || last < work->first_seed) {
        usage_error(call, "--seeds takes a first and a last seed, such as 1..1000, not '%s'", text);
        return false;
    }

    if (last - work->first_seed >= MOST_RUNS) {
        usage_error(call, "--seeds spans more than %" PRIu64 " seeds, the limit", MOST_RUNS);
        return false;
    }

    work->runs = last - work->first_seed + 1;
    return true;
}

static int simulate(invocation *call, batch *work)
{
    const tally *sums = run_batch(call->memory, work);

    end_progress(work->meter);

    if (option_is(call, "format", "json")) {
        buffer text = {.memory = call->memory};

        ric_write_tally_json(&text, sums, work->first_seed);
        ric_print_buffer(&text);
    } else {
        print_simulation(call, work, sums);
    }

    if (sums->endings[ENDING_ERROR] == 0) {
        return STATUS_OK;
    }

    (void)fflush(stdout);
    usage_error(call, "the scene stopped with an error in %" PRIu64 " of the runs, first with seed %" PRIu64,
                sums->endings[ENDING_ERROR], sums->first_seeds[ENDING_ERROR]);
    return STATUS_FAILED;
}

static int run_simulate(invocation *call)
{
    const definition *scene = NULL;
    play_plan plan = {0};
    progress meter = start_progress();
    batch work = {.plan = &plan, .meter = &meter, .label = "", .first_seed = DEFAULT_SEED, .runs = DEFAULT_RUNS};
    uint64_t jobs = count_cores();
    uint64_t beats = DEFAULT_BEATS;

    if (!read_seeds(call, &work) || !option_number(call, "jobs", 1, MOST_JOBS, &jobs) ||
        !option_number(call, "beats", 0, MAX_BEATS, &beats)) {
        return STATUS_USAGE;
    }

    int status = compile_inputs(call);

    if (status != STATUS_OK) {
        return status;
    }

    if (!option_definition(call, "scene", &ric_scene_kind, &scene)) {
        return STATUS_USAGE;
    }

    plan = (play_plan){.pack = &call->compiled->pack, .scene = (ric_id)scene->number, .beats = (uint32_t)beats};
    work.jobs = (uint32_t)jobs;
    return option_text(call, "sweep") != NULL ? run_sweep(call, &work) : simulate(call, &work);
}

static const option options[] = {
    {"scene", "SCENE", "The scene to play.", .required = true},
    {"seeds", "A..B", .help = "The first and the last seed. The default is 1..1000."},
    {"beats", "N", .help = "A run with no outcome stops after this beat. The default is 1000."},
    {"sweep", "PATH=LOW..HIGH:STEP", .help = "Play the seeds once for each of these values of a key."},
    {"jobs", "N", .help = "How many threads to use. The default is one for each core."},
    FORMAT_OPTION,
    COMPILE_OPTIONS,
    WATCH_OPTION,
    {0},
};

const command simulate_command = {
    .name = "simulate",
    .operands = "INPUT...",
    .summary = "Play a scene many times, and count what happens",
    .description = "Plays a scene once for each seed, and reports how it ends, how long it takes, which techniques are "
                   "used, where blows land and what kills. The figures are the same for any number of jobs.",
    .example = "content --scene old_man_willow --seeds 1..10000",
    .options = options,
    .run = run_simulate,
};
