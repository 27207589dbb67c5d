#include "errands.h"

#include "analysis/diff/diff.h"
#include "analysis/judge/suite.h"
#include "analysis/odds/explain.h"
#include "analysis/odds/json.h"
#include "analysis/play/story.h"
#include "analysis/reference/reference.h"
#include "analysis/report/data.h"
#include "analysis/simulate/json.h"
#include "analysis/solve/solve.h"
#include "famine.h"

#include <string.h>

enum {
    SEEDS = 3,
    BEATS = 60
};

static void add_output(errand_result *result, const char *text, size_t size)
{
    result->digest = ric_hash_bytes(text, size, result->digest);
    result->size += size;
}

/* ---- Through the public header ---- */

static ric_compile_status render_all(ric_compilation *compiled, errand_result *result)
{
    ric_compile_status status = RIC_COMPILE_OK;

    for (int format = 0; format <= RIC_DIAGNOSTICS_GITHUB && status == RIC_COMPILE_OK; format++) {
        const char *text = NULL;

        status = ric_render_diagnostics(compiled, (ric_diagnostic_format)format, &text);
        add_output(result, text, strlen(text));
    }

    return status;
}

static ric_compile_status write_all(ric_compilation *compiled, errand_result *result)
{
    ric_generated_files files = {0};
    ric_compile_status status = render_all(compiled, result);

    status = status == RIC_COMPILE_OK ? ric_generate_c(compiled, "content", &files) : status;

    for (size_t i = 0; i < files.count; i++) {
        add_output(result, files.items[i].text, files.items[i].size);
    }

    return status;
}

static errand_result compile_and_write(const ric_compile_desc *content, size_t refused)
{
    errand_result result = {0};
    ric_compilation *compiled = NULL;

    start_famine(refused);
    result.status = ric_compile(content, &compiled);

    if (compiled != NULL) {
        result.status = write_all(compiled, &result);
    }

    result.allocations = allocations_asked();

    /* A compilation outlasts a lack of memory in one of its later calls. */
    if (compiled != NULL && result.status == RIC_COMPILE_OUT_OF_MEMORY) {
        result.digest = 0;
        result.recovered = write_all(compiled, &result) != RIC_COMPILE_OUT_OF_MEMORY;
    }

    ric_free_compilation(compiled);
    return result;
}

/* ---- Through the analysis library ---- */

typedef struct analysis {
    const ric_compile_desc *content;
    arena memory;
    compiler *c;
    compiler *unpatched; /* without the last source */
    buffer out;
} analysis;

static compiler *compile_first(analysis *work, size_t count)
{
    compiler *c = ric_compiler_new(&work->memory);

    for (size_t i = 0; i < count; i++) {
        const ric_source *source = &work->content->sources[i];

        ric_add_source(c, source->name, source->bytes, source->size, (uint32_t)i);
    }

    return ric_run_stages(c) ? c : NULL;
}

static void prepare(void *context)
{
    analysis *work = context;

    work->out.memory = &work->memory;
    work->c = compile_first(work, work->content->source_count);
    work->unpatched = compile_first(work, work->content->source_count - 1);
}

static play_plan first_scene(const analysis *work)
{
    return (play_plan){.pack = &work->c->pack, .scene = 1, .seed = 1, .beats = BEATS, .journey = true};
}

static void play(void *context)
{
    analysis *work = context;
    play_plan plan = first_scene(work);

    ric_tell_story(&work->out, &plan, STORY_WITH_MAPS, NULL);
    ric_tell_story(&work->out, &plan, STORY_JSON, NULL);
}

static void judge(void *context)
{
    analysis *work = context;
    test_suite suite = {.c = work->c, .filters = (const char *const[]){NULL}, .run_command = "ricasso run"};

    if (ric_run_suite(&suite) == NULL) {
        ric_write_suite_json(&work->out, &suite);
    }
}

static void simulate(void *context)
{
    analysis *work = context;
    play_plan plan = first_scene(work);
    playback played = {.memory = &work->memory};

    plan.journey = false;

    tally *sums = ric_tally_new(&work->memory, &plan);

    ric_tally_seeds(sums, &played, 1, SEEDS);
    ric_write_tally_json(&work->out, sums, 1);
}

static bool has_patience(void *context, uint64_t states)
{
    (void)states;
    return ++*(int *)context < SEEDS;
}

static void solve(void *context)
{
    analysis *work = context;
    int reports = 0;
    solution asked = {&work->c->pack,     1, .beats = SEEDS, .most_states = BEATS, .keep_going = has_patience,
                      .context = &reports};

    ric_solve(&work->memory, &asked);
    ric_write_solution_json(&work->out, &asked);
}

static void diff(void *context)
{
    analysis *work = context;
    comparison found = {
        .memory = &work->memory, .versions = {work->unpatched, work->c}, .threshold = 1, .seeds = SEEDS};

    ric_compare(&found);
    ric_write_comparison_json(&work->out, &found);
}

static void odds(void *context)
{
    analysis *work = context;
    const ric_pack *pack = &work->c->pack;
    odds_question asked = {.stance = ric_id_text(pack, RIC_KIND_STANCE, 1), .draws = SEEDS, .seed = 1};
    odds_query *query = NEW(&work->memory, odds_query);
    explanation story;

    if (ric_ask_odds(work->c, &asked, query) == NULL) {
        ric_explain_part(&story, query, 1);
        ric_write_odds_json(&work->out, query);
    }
}

static void report(void *context)
{
    static const char *const no_names[] = {NULL};
    analysis *work = context;
    report_scope scope = {.c = work->c, .seed = 1, .beats = BEATS};

    for (int i = 0; i < TOPIC_COUNT; i++) {
        scope.topics[i].names = no_names;
    }

    if (ric_choose_scope(&scope, NULL) == NULL) {
        ric_write_report_data(&work->out, &scope);
    }
}

static void reference(void *context)
{
    analysis *work = context;

    ric_write_json_schema(&work->out);
    ric_write_keys_page(&work->out);
    ric_write_diagnostics_page(&work->out);
}

static errand_result analyze(void (*ask)(void *context), const ric_compile_desc *content, size_t refused)
{
    analysis work = {.content = content};
    errand_result result = {.status = RIC_COMPILE_OUT_OF_MEMORY};

    start_famine(0);

    if (ric_arena_try(&work.memory, prepare, &work)) {
        start_famine(refused);

        if (work.c == NULL || work.unpatched == NULL) {
            result.status = RIC_COMPILE_BAD_CONTENT;
        } else if (ric_arena_try(&work.memory, ask, &work)) {
            result.status = RIC_COMPILE_OK;
            add_output(&result, work.out.items, work.out.count);
        }
    }

    result.allocations = allocations_asked();
    ric_arena_free(&work.memory);
    return result;
}

static const struct {
    const char *name;
    void (*ask)(void *context);
} errands[] = {
    {"compile", NULL}, {"play", play}, {"judge", judge},   {"simulate", simulate},   {"solve", solve},
    {"diff", diff},    {"odds", odds}, {"report", report}, {"reference", reference},
};

size_t errand_count(void)
{
    return LENGTH_OF(errands);
}

const char *errand_name(size_t index)
{
    return errands[index].name;
}

errand_result run_errand(size_t index, const ric_compile_desc *content, size_t refused)
{
    return errands[index].ask != NULL ? analyze(errands[index].ask, content, refused)
                                      : compile_and_write(content, refused);
}
