/* What `ricasso simulate` prints as JSON, for the content as it is or for each row of a sweep. */
#include "analysis/simulate/json.h"
#include "analysis/tune/knob.h"
#include "progress.h"

enum {
    MOST_RUNS = 1000000000
};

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
