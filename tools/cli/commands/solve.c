#include "cli/print/solution.h"
#include "cli/progress.h"
#include "keys/keys.h"

#include <inttypes.h>

/* At 2 KB each, more than any machine of a designer's holds. */
#define MOST_STATES 1000000000

static bool report_progress(void *context, uint64_t states)
{
    progress *meter = context;

    if (is_progress_due(meter)) {
        show_progress(meter, "%" PRIu64 " states", states);
    }

    return true;
}

static int check_requirements(const invocation *call, const solution *found)
{
    int status = STATUS_OK;

    if (option_lists(call, "require", "winnable") && !found->is_winnable) {
        status = check_failed(call, found->complete ? "no victory is possible within the beats (--require winnable)"
                                                    : "no victory was found (--require winnable); try more --states");
    }

    if (option_lists(call, "require", "unstuck") && found->stuck != PROVED_FALSE) {
        status = check_failed(call, found->stuck == PROVED_TRUE
                                        ? "the scene can lock up (--require unstuck)"
                                        : "a lock-up was not ruled out (--require unstuck); try more --states");
    }

    return status;
}

/* With nothing to show, the file still must not go on speaking for an earlier run. */
static int save_witness(const invocation *call, const solution *found)
{
    const witness *shown = witness_to_show(found);
    buffer text = {.memory = call->memory};

    if (shown != NULL) {
        ric_write_witness(&text, found->pack, shown);
    } else if (ric_look_at(option_text(call, "witness")).error != 0) {
        return STATUS_OK;
    }

    return save_output(call, option_text(call, "witness"), &text);
}

static int solve(invocation *call, solution *asked)
{
    progress meter = start_progress();

    asked->keep_going = report_progress;
    asked->context = &meter;

    const char *fault = ric_solve(call->memory, asked);

    end_progress(&meter);

    if (!has_no_fault(call, fault) ||
        (option_text(call, "witness") != NULL && save_witness(call, asked) != STATUS_OK)) {
        return STATUS_USAGE;
    }

    if (option_is(call, "format", "json")) {
        buffer text = {.memory = call->memory};

        ric_write_solution_json(&text, asked);
        ric_print_buffer(&text);
    } else {
        print_solution(call, asked);
    }

    return check_requirements(call, asked);
}

static int run_solve(invocation *call)
{
    const char *witness_path = option_text(call, "witness");
    const definition *scene = NULL;
    const definition *player = NULL;
    uint64_t beats = DEFAULT_SOLVE_BEATS;
    uint64_t states = DEFAULT_SOLVE_STATES;

    if (!option_number(call, "beats", 0, MAX_BEATS, &beats) ||
        !option_number(call, "states", 1, MOST_STATES, &states) ||
        (witness_path != NULL && claim_outputs(call, &witness_path, 1) != STATUS_OK)) {
        return STATUS_USAGE;
    }

    int status = compile_inputs(call);

    if (status != STATUS_OK) {
        return status;
    }

    if (!option_definition(call, "scene", &ric_scene_kind, &scene) ||
        !option_definition(call, "player", &ric_team_kind, &player)) {
        return STATUS_USAGE;
    }

    return solve(call, &(solution){.pack = &call->compiled->pack,
                                   .scene = (ric_id)scene->number,
                                   .player = (ric_id)(player != NULL ? player->number : 0),
                                   .beats = (uint32_t)beats,
                                   .most_states = (uint32_t)states});
}

static const option options[] = {
    {"scene", "SCENE", "The scene to solve.", .required = true},
    {"player", "TEAM", .help = "This team may take any legal order. By default, all follow their behaviors."},
    {"beats", "N", .help = "A victory counts if it comes by this beat. The default is 100."},
    {"states", "N", .help = "The most states to keep, at up to 2 KB each. The default is 1000000."},
    {"witness", "FILE", .help = "Write the way to a lock-up, or else to the quickest victory, for 'run --witness'."},
    {"require", "WHAT,...", "Exit with 1 unless these are proved.", CHOICES("winnable", "unstuck"), .is_list = true},
    FORMAT_OPTION,
    COMPILE_OPTIONS,
    WATCH_OPTION,
    {0},
};

const command solve_command = {
    .name = "solve",
    .operands = "INPUT...",
    .summary = "Prove whether a scene can be won, or can lock up",
    .description = "Follows every order that the player could give and every way that the dice could fall, and gives "
                   "the chance of a victory under best play. For a scene that is too large it gives bounds, and "
                   "searches for a victory and for a lock-up.",
    .example = "content --scene old_man_willow --player company --witness willow.txt",
    .options = options,
    .run = run_solve,
};
