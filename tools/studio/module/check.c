/* The long calls: `test`, `simulate`, its sweep, and `solve`. Each answers with the command's own JSON. */
#include "analysis/judge/suite.h"
#include "analysis/names.h"
#include "analysis/simulate/json.h"
#include "analysis/solve/solve.h"
#include "analysis/tune/knob.h"
#include "call.h"

enum {
    MOST_RUNS = 1000000000,

    /* At 2 KB each, these fit in the module's memory. */
    MOST_STATES = 400000
};

/* {"done", "of"}, and then any "partial" answer, which the caller adds. */
static void start_progress(studio_call *call, uint64_t done, uint64_t total)
{
    ric_json_object(&call->json, NULL);
    ric_json_unsigned(&call->json, "done", done);
    ric_json_unsigned(&call->json, "of", total);
}

static void finish_progress(studio_call *call)
{
    ric_json_end_object(&call->json);
    tell_progress(call);
}

static void count_progress(studio_call *call, uint64_t done, uint64_t total)
{
    if (is_progress_due()) {
        start_progress(call, done, total);
        finish_progress(call);
    }
}

typedef struct watched_suite {
    test_suite suite;
    studio_call *call;
} watched_suite;

static void count_test(const test_suite *suite, const test_result *result)
{
    (void)result;
    count_progress(((const watched_suite *)suite)->call, suite->all.count,
                   ric_definitions_of(suite->c, &ric_test_kind)->concrete.count);
}

STUDIO_CALL(test)
{
    watched_suite watched = {
        .suite = {call->c, request_list(call, "filter"), "ricasso run", .show_result = count_test},
        .call = call,
    };
    const char *fault = ric_run_suite(&watched.suite);

    if (fault == NULL) {
        ric_write_suite_json(call->out, &watched.suite);
    }

    return fault;
}

typedef struct trial_runs {
    studio_call *call;
    const definition *scene;
    uint64_t runs;
    uint64_t beats;
} trial_runs;

static const char *read_runs(studio_call *call, trial_runs *asked)
{
    *asked = (trial_runs){.call = call, .runs = 1, .beats = DEFAULT_BEATS};

    const char *fault = request_definition(call, "scene", &ric_scene_kind, &asked->scene);

    fault = fault != NULL ? fault : request_number(call, "runs", 1, MOST_RUNS, &asked->runs);
    return fault != NULL ? fault : request_number(call, "beats", 0, MAX_BEATS, &asked->beats);
}

static tally *start_tally(arena *memory, const trial_runs *asked, const compiler *c)
{
    play_plan *plan = NEW(memory, play_plan);

    *plan = (play_plan){.pack = &c->pack,
                        .scene = ric_find(&c->pack, RIC_KIND_SCENE, asked->scene->id->text),
                        .beats = (uint32_t)asked->beats};
    return ric_tally_new(memory, plan);
}

STUDIO_CALL(simulate)
{
    playback played = {.memory = call->memory};
    trial_runs asked;
    const char *fault = read_runs(call, &asked);

    if (fault != NULL) {
        return fault;
    }

    tally *sums = start_tally(call->memory, &asked, call->c);

    while (sums->runs < asked.runs) {
        ric_tally_seeds(sums, &played, DEFAULT_SEED + sums->runs, 1);

        if (is_progress_due()) {
            start_progress(call, sums->runs, asked.runs);
            ric_json_object(&call->json, "partial");
            ric_write_tally_members(&call->json, sums, DEFAULT_SEED);
            ric_json_end_object(&call->json);
            finish_progress(call);
        }
    }

    ric_write_tally_json(call->out, sums, DEFAULT_SEED);
    return NULL;
}

/* Each row is sent ahead as soon as it is whole. Returns null, or why the content does not compile with that value. */
static const char *sweep_row(arena *memory, const trial_runs *asked, const knob *turned, uint64_t row)
{
    studio_call *call = asked->call;
    uint64_t total = ric_notch_count(turned) * asked->runs;
    int64_t millionths = ric_value_at(turned, row);
    const compiler *c = ric_compile_turned(memory, call->c, turned, &millionths, 1);
    playback played = {.memory = memory};

    if (first_error(c) != NULL) {
        return ric_arena_format(call->memory, "%s", first_error(c));
    }

    tally *sums = start_tally(memory, asked, c);

    while (sums->runs < asked->runs) {
        ric_tally_seeds(sums, &played, DEFAULT_SEED + sums->runs, 1);
        count_progress(call, row * asked->runs + sums->runs, total);
    }

    start_progress(call, (row + 1) * asked->runs, total);
    ric_json_object(&call->json, "partial");
    ric_json_text(&call->json, "path", turned->path);
    ric_json_text(&call->json, "value", ric_spell_setting(memory, turned, millionths));
    ric_write_tally_members(&call->json, sums, DEFAULT_SEED);
    ric_json_end_object(&call->json);
    finish_progress(call);
    return NULL;
}

static const char *read_knob(studio_call *call, knob *turned)
{
    const char *fault = ric_read_knob(call->memory, "the sweep", request_text(call, "sweep"), turned);

    if (fault != NULL) {
        return fault;
    }

    const compiler *failed = ric_fit_knob(call->memory, call->c, turned, USUAL_SWEEP_ROWS);

    if (failed != NULL) {
        return first_error(failed);
    }

    return ric_notch_count(turned) <= MOST_SWEEP_ROWS
               ? NULL
               : ric_arena_format(call->memory, "a sweep has at most %d values; take a longer step", MOST_SWEEP_ROWS);
}

STUDIO_CALL(sweep)
{
    trial_runs asked;
    knob turned = {0};
    const char *fault = read_runs(call, &asked);

    fault = fault != NULL ? fault : read_knob(call, &turned);

    for (uint64_t row = 0; fault == NULL && row < ric_notch_count(&turned); row++) {
        arena memory = {0};

        fault = sweep_row(&memory, &asked, &turned, row);
        ric_arena_free(&memory);
    }

    ric_json_null(&call->json, NULL);
    return fault;
}

typedef struct watched_solution {
    solution found;
    studio_call *call;
} watched_solution;

static bool count_states(void *context, uint64_t states)
{
    const watched_solution *watched = context;

    count_progress(watched->call, states, watched->found.most_states);
    return true;
}

static void write_witness(studio_call *call, const char *name, const witness *shown)
{
    buffer text = {.memory = call->memory};

    ric_write_witness(&text, &call->c->pack, shown);
    ric_json_text(&call->json, name, ric_buffer_text(&text));
}

static void write_solution(studio_call *call, const solution *found)
{
    buffer text = {.memory = call->memory};

    ric_write_solution_json(&text, found);
    ric_json_object(&call->json, NULL);
    ric_json_literal(&call->json, "solution", ric_buffer_text(&text));

    if (found->is_winnable) {
        write_witness(call, "victory", &found->victory);
    }

    if (found->stuck == PROVED_TRUE) {
        write_witness(call, "lockUp", &found->lock_up);
    }

    ric_json_end_object(&call->json);
}

STUDIO_CALL(solve)
{
    const definition *scene = NULL;
    const definition *team = NULL;
    uint64_t beats = DEFAULT_SOLVE_BEATS;
    uint64_t states = MOST_STATES;
    const char *fault = request_definition(call, "scene", &ric_scene_kind, &scene);

    fault = fault != NULL ? fault : ric_find_named(call->c, request_text(call, "player"), &ric_team_kind, &team);
    fault = fault != NULL ? fault : request_number(call, "beats", 0, MAX_BEATS, &beats);
    fault = fault != NULL ? fault : request_number(call, "states", 1, MOST_STATES, &states);

    if (fault != NULL) {
        return fault;
    }

    watched_solution watched = {
        .found = {.pack = &call->c->pack,
                  .scene = ric_id_of(scene),
                  .player = ric_id_of(team),
                  .beats = (uint32_t)beats,
                  .most_states = (uint32_t)states,
                  .keep_going = count_states,
                  .context = &watched},
        .call = call,
    };

    fault = ric_solve(call->memory, &watched.found);

    if (fault == NULL) {
        write_solution(call, &watched.found);
    }

    return fault;
}
