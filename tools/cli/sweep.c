#include "cli/sweep.h"

#include "analysis/simulate/json.h"
#include "analysis/simulate/statistics.h"
#include "cli/io/bar.h"

#include <inttypes.h>
#include <string.h>

enum {
    VALUE_WIDTH = 10,
    NARROWEST_COLUMN = 8
};

typedef struct sweep {
    invocation *call;
    const batch *work;
    knob turned;
    uint64_t row;
    arena memory; /* of the row */
    json_writer json;
    int status;
} sweep;

/* The content's own warnings have been printed already. */
static int report_errors(compiler *c)
{
    size_t kept = 0;

    for (size_t i = 0; i < c->diagnostics.kept.count; i++) {
        c->diagnostics.kept.items[kept] = c->diagnostics.kept.items[i];
        kept += c->diagnostics.kept.items[i]->level == SEVERITY_ERROR;
    }

    c->diagnostics.kept.count = kept;
    c->diagnostics.warnings = 0;
    ric_print_diagnostics(c);
    return STATUS_USAGE;
}

bool take_knob(invocation *call, const char *option_name, const char *text, uint32_t notches, knob *taken)
{
    if (!has_no_fault(call, ric_read_knob(call->memory, option_name, text, taken))) {
        return false;
    }

    compiler *failed = ric_fit_knob(call->memory, call->compiled, taken, notches);

    if (failed != NULL) {
        report_errors(failed);
    }

    return failed == NULL;
}

static int width_of(const tally *sums, size_t ending)
{
    int length = (int)strlen(ric_ending_name(sums, ending));

    return length > NARROWEST_COLUMN ? length : NARROWEST_COLUMN;
}

/* The bar is for all the victories, or in a scene with none, for its first outcome. */
static bool is_in_bar(const tally *sums, size_t ending)
{
    bool has_victory = false;

    for (size_t i = ENDING_FIRST_OUTCOME; i < sums->ending_count; i++) {
        has_victory |= ric_ending_verdict(sums, i) == RIC_VERDICT_VICTORY;
    }

    return has_victory ? ric_ending_verdict(sums, ending) == RIC_VERDICT_VICTORY : ending == ENDING_FIRST_OUTCOME;
}

static void print_headings(const sweep *self, const tally *sums)
{
    const char *separator = "  ";

    (void)printf("%s: %" PRIu64 " runs for each value of ",
                 ric_id_text(sums->plan->pack, RIC_KIND_SCENE, sums->plan->scene), sums->runs);
    ric_print_text(self->call->memory, stdout, self->turned.path);
    (void)printf(", on the same seeds\n\n%*s", VALUE_WIDTH, "value");

    for (size_t i = ENDING_FIRST_OUTCOME; i < sums->ending_count; i++) {
        (void)printf("  %*s", width_of(sums, i), ric_ending_name(sums, i));
    }

    (void)fputs("  no outcome    beats  95% interval", stdout);

    for (size_t i = ENDING_FIRST_OUTCOME; i < sums->ending_count; i++) {
        if (is_in_bar(sums, i)) {
            (void)printf("%s%s", separator, ric_ending_name(sums, i));
            separator = " or ";
        }
    }

    (void)putchar('\n');
}

static void print_row(const tally *sums, const char *spelled)
{
    double runs = (double)sums->runs;
    uint64_t unended = sums->runs;
    uint64_t barred = 0;

    (void)printf("%*s", VALUE_WIDTH, spelled);

    for (size_t i = ENDING_FIRST_OUTCOME; i < sums->ending_count; i++) {
        (void)printf("  %*.1f%%", width_of(sums, i) - 1, 100 * (double)sums->endings[i] / runs);
        unended -= sums->endings[i];
        barred += is_in_bar(sums, i) ? sums->endings[i] : 0;
    }

    estimate found = ric_estimate_rate(barred, sums->runs);

    (void)printf("  %9.1f%%  %7.1f  %3.0f to %3.0f%%", 100 * (double)unended / runs, ric_mean_length(sums),
                 100 * found.low, 100 * found.high);
    print_bar(found.rate);
    (void)fflush(stdout);
}

static void play_row(void *context)
{
    sweep *self = context;
    int64_t millionths = ric_value_at(&self->turned, self->row);
    const char *spelled = ric_spell_setting(&self->memory, &self->turned, millionths);
    compiler *c = ric_compile_turned(&self->memory, self->call->compiled, &self->turned, &millionths, 1);
    play_plan plan = *self->work->plan;
    batch work = *self->work;

    if (c->diagnostics.errors > 0) {
        self->status = report_errors(c);
        return;
    }

    plan.scene = ric_find(&c->pack, RIC_KIND_SCENE, ric_id_text(plan.pack, RIC_KIND_SCENE, plan.scene));
    plan.pack = &c->pack;
    work.plan = &plan;
    work.label = ric_arena_format(&self->memory, "%s: ", spelled);

    const tally *sums = run_batch(&self->memory, &work);

    end_progress(work.meter);
    self->status = sums->endings[ENDING_ERROR] > 0 ? STATUS_FAILED : self->status;

    if (option_is(self->call, "format", "json")) {
        decimal_text number = ric_decimal_spell(ric_decimal_of(millionths, -6));

        ric_json_object(&self->json, NULL);
        ric_json_literal(&self->json, "value", number.text);
        ric_write_tally_members(&self->json, sums, work.first_seed);
        ric_json_end_object(&self->json);
        return;
    }

    if (self->row == 0) {
        print_headings(self, sums);
    }

    print_row(sums, spelled);
}

int run_sweep(invocation *call, const batch *work)
{
    buffer text = {.memory = call->memory};
    sweep self = {.call = call, .work = work, .json = {.out = &text, .spaced = true}};

    if (!take_knob(call, "--sweep", option_text(call, "sweep"), USUAL_SWEEP_ROWS, &self.turned)) {
        return STATUS_USAGE;
    }

    if (ric_notch_count(&self.turned) > MOST_SWEEP_ROWS) {
        return usage_error(call, "--sweep has more than %d values, the limit; take a longer step", MOST_SWEEP_ROWS);
    }

    ric_json_object(&self.json, NULL);
    ric_json_text(&self.json, "scene", ric_id_text(work->plan->pack, RIC_KIND_SCENE, work->plan->scene));
    ric_json_text(&self.json, "path", self.turned.path);
    ric_json_array(&self.json, "sweep");

    for (; self.row < ric_notch_count(&self.turned) && self.status != STATUS_USAGE; self.row++) {
        bool is_whole = ric_arena_try(&self.memory, play_row, &self);

        ric_arena_free(&self.memory);
        self.status = is_whole ? self.status : report_no_memory();
    }

    if (option_is(call, "format", "json") && self.status != STATUS_USAGE) {
        ric_json_end_array(&self.json);
        ric_json_end_object(&self.json);
        ric_buffer_add(&text, "\n");
        ric_print_buffer(&text);
    }

    return self.status == STATUS_FAILED ? check_failed(call, "the scene stopped with an error in some of the runs")
                                        : self.status;
}
