#include "analysis/tune/tune.h"
#include "analysis/names.h"
#include "base/ascii.h"
#include "cli/io/outputs.h"
#include "cli/sweep.h"

#include <inttypes.h>
#include <string.h>

enum {
    USUAL_NOTCHES = 200
};

static const tally *play_on_threads(void *context, arena *memory, const play_plan *plan, uint64_t first_seed,
                                    uint64_t runs)
{
    batch work = *(const batch *)context;

    work.plan = plan;
    work.first_seed = first_seed;
    work.runs = runs;
    return run_batch(memory, &work);
}

static bool take_knobs(invocation *call, tuning *asked)
{
    path_list given = option_arguments(call, "vary");

    for (; asked->knob_count < given.count; asked->knob_count++) {
        knob *next = &asked->knobs[asked->knob_count];

        if (!take_knob(call, "--vary", given.items[asked->knob_count], USUAL_NOTCHES, next)) {
            return false;
        }

        for (const knob *other = asked->knobs; other < next; other++) {
            if (is_same_in_any_case(other->path, next->path)) {
                usage_error(call, "--vary has '%s' twice", next->path);
                return false;
            }
        }
    }

    return true;
}

/* It needs its percent sign, since a bare 0.5 could be half a point or fifty. */
static const char *read_goal(arena *memory, const tally *endings, const char *text, goal *read)
{
    size_t size = strcspn(text, "=");
    const char *name = ric_arena_format(memory, "%.*s", (int)size, text);
    guess wanted = ric_guess_start(name);
    decimal share;

    if (text[size] == '\0' || strchr(text, '%') == NULL || !ric_decimal_read(text + size + 1, &share) ||
        share.digits < 0 || ric_decimal_compare(share, ric_decimal_of(1, 0)) > 0) {
        return ric_arena_format(memory, "--goal takes an outcome and a percentage, such as won=60%%, not '%s'", text);
    }

    for (size_t ending = endings->ending_count; ending-- > 0;) {
        if (is_same_in_any_case(name, ric_ending_name(endings, ending))) {
            *read = (goal){ending, ric_ending_name(endings, ending),
                           .wanted = (double)ric_decimal_units(share, 6) / RIC_ONE};
            return NULL;
        }

        ric_guess_offer(&wanted, ric_ending_name(endings, ending));
    }

    return ric_arena_format(memory, "the scene has no outcome '%s'%s", name, ric_did_you_mean(memory, &wanted));
}

static bool take_goals(const invocation *call, tuning *asked, ric_id scene)
{
    const tally *endings = ric_tally_new(call->memory, &(play_plan){.pack = &call->compiled->pack, .scene = scene});
    path_list given = option_arguments(call, "goal");
    const char *fault = NULL;

    for (; asked->goal_count < given.count && fault == NULL; asked->goal_count++) {
        goal *next = &asked->goals[asked->goal_count];

        fault = read_goal(call->memory, endings, given.items[asked->goal_count], next);

        for (const goal *other = asked->goals; fault == NULL && other < next; other++) {
            fault = other->ending == next->ending ? ric_arena_format(call->memory, "--goal has '%s' twice", next->name)
                                                  : NULL;
        }
    }

    return has_no_fault(call, fault);
}

static void print_tuning(const invocation *call, const tuning *found)
{
    arena *memory = call->memory;

    (void)printf("%s: %s, after %" PRIu64 " runs\n\n", found->scene,
                 found->is_met ? "these values meet the goals" : "these values come nearest to the goals", found->runs);

    for (size_t i = 0; i < found->knob_count; i++) {
        const knob *one = &found->knobs[i];

        (void)fputs("  ", stdout);
        ric_print_text(memory, stdout, one->path);
        (void)printf(": %s -> %s; from one end of its range to the other is %.0f points\n",
                     one->has_today ? ric_spell_setting(memory, one, one->today) : "no number",
                     ric_spell_setting(memory, one, found->values[i]), 100 * found->swings[i]);
    }

    (void)fputs("\nWhat matters most is ", stdout);
    ric_print_text(memory, stdout, found->knobs[ric_weightiest_knob(found)].path);
    (void)printf(". On the fresh seeds %" PRIu64 "..%" PRIu64 ":\n\n", found->fresh_seed,
                 found->fresh_seed + found->fresh_runs - 1);

    for (const goal *one = found->goals; one < found->goals + found->goal_count; one++) {
        (void)printf("  %s: %.1f%% -> %.1f%% (%.1f to %.1f%%), for a goal of %g%%\n", one->name, 100 * one->today.rate,
                     100 * one->confirmed.rate, 100 * one->confirmed.low, 100 * one->confirmed.high, 100 * one->wanted);
    }
}

static int report(const invocation *call, const tuning *found)
{
    const char *path = option_text(call, "output");
    buffer text = {.memory = call->memory};

    if (option_is(call, "format", "json")) {
        ric_write_tuning_json(&text, found);
        ric_print_buffer(&text);
    } else {
        print_tuning(call, found);
    }

    if (!found->is_met) {
        return check_failed(call, "no values in these ranges were found to meet the goals within 2 points, so no patch "
                                  "was written");
    }

    if (path == NULL) {
        return STATUS_OK;
    }

    ric_buffer_clear(&text);
    ric_write_patch(&text, found);
    return save_output(call, path, &text);
}

static int run_tune(invocation *call)
{
    const char *path = option_text(call, "output");
    const definition *scene = NULL;
    progress meter = start_progress();
    uint64_t jobs = count_cores();
    uint64_t beats = DEFAULT_BEATS;

    if (option_arguments(call, "vary").count > MOST_KNOBS || option_arguments(call, "goal").count > MOST_GOALS) {
        return usage_error(call, "there may be at most %d of --vary, and %d of --goal", MOST_KNOBS, MOST_GOALS);
    }

    if (!option_number(call, "jobs", 1, MOST_JOBS, &jobs) || !option_number(call, "beats", 0, MAX_BEATS, &beats) ||
        (path != NULL && !has_no_fault(call, ric_check_patch_output(inputs_of(call), path)))) {
        return STATUS_USAGE;
    }

    int status = compile_inputs(call);

    if (status != STATUS_OK) {
        return status;
    }

    batch work = {.jobs = (uint32_t)jobs, .meter = &meter, .label = "trying some values: "};
    tuning asked = {.model = call->compiled, .beats = (uint32_t)beats, .play = play_on_threads, .context = &work};

    if (!option_definition(call, "scene", &ric_scene_kind, &scene) ||
        !take_goals(call, &asked, (ric_id)scene->number) || !take_knobs(call, &asked)) {
        return STATUS_USAGE;
    }

    asked.scene = scene->id->text;
    ric_tune(call->memory, &asked);
    end_progress(&meter);
    return report(call, &asked);
}

static const option options[] = {
    {"scene", "SCENE", "The scene to balance.", .required = true},
    {"vary", "PATH=LOW..HIGH", "A number that it may change; a step may follow, as in :5. May be repeated.",
     .required = true, .repeats = true, .runs_on = true},
    {"goal", "OUTCOME=PERCENT", "The rate that an outcome should have. May be repeated.", .required = true,
     .repeats = true, .runs_on = true},
    {"output", "PATCH.yaml", "Write the values there, if they meet the goals.", .letter = 'o'},
    {"beats", "N", .help = "A run with no outcome stops after this beat. The default is 1000."},
    {"jobs", "N", .help = "How many threads to use. The default is one for each core."},
    FORMAT_OPTION,
    COMPILE_OPTIONS,
    {0},
};

const command tune_command = {
    .name = "tune",
    .operands = "INPUT...",
    .summary = "Find the numbers that give a scene the balance you want",
    .description = "Finds the values, nearest to today's, at which each outcome has its rate to within 2 points, "
                   "confirms them on fresh seeds, and writes them as a patch. If there are none, it shows the nearest "
                   "and exits with 1. The answer is the same for any number of jobs.",
    .example =
        "content --scene arena_standard --vary creatures.champion.health=40..90 --goal party_won=60% -o fair.yaml",
    .options = options,
    .run = run_tune,
};
