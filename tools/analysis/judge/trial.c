/* Each run is judged as it plays, and only its first fault is kept. Three things fail a test without being asked for,
   because each would let it pass while showing nothing: a scene that stops with an error, an order that is refused, and
   an order that no run gets to. A test that speaks of `error` or `refuse` events takes those upon itself. */
#include "analysis/judge/trial.h"

#include "analysis/judge/ending.h"
#include "analysis/judge/explain.h"
#include "analysis/judge/plan.h"
#include "analysis/judge/rate.h"
#include "analysis/play/narrate.h"
#include "keys/keys.h"

typedef struct trial {
    compiler *c;
    const definition *test;
    const value *expect;
    const value *forbid;
    const value *count;
    const value *always;
    play_plan plan;
    playback *played;
    coverage *reached;
    bool allows_errors;
    bool allows_refusals;
    ARRAY(rate) rates;
    bool *orders_given;

    /* Of the run in play. */
    uint64_t events;
    uint32_t expected;  /* how many have been met */
    uint64_t after_met; /* the event after the last of those */
    int64_t *counts;
    const value *fault; /* null while all is well */
    uint64_t fault_event;
    buffer message;
} trial;

static bool speaks_of(const definition *test, unsigned type)
{
    static const key *const lists[] = {KEY_OF(test, expect), KEY_OF(test, count), KEY_OF(test, always),
                                       KEY_OF(test, rates)};

    for (size_t i = 0; i < LENGTH_OF(lists); i++) {
        FOR_EACH_ITEM (assertion, ric_field_of(test->value, lists[i])) {
            if (ric_type_of_pattern(ric_pattern_of(assertion)) == type) {
                return true;
            }
        }
    }

    return false;
}

/* The last order that the unit has been given. */
static const value *refused_order(const trial *run, const ric_world *world, const ric_event *event)
{
    for (size_t i = run->plan.order_count; i > 0; i--) {
        if (run->played->given.items[i - 1] &&
            run->plan.orders[i - 1].unit == ric_unit_describe(world, event->unit).name) {
            return FIELD(run->test->value, test, orders)->items[i - 1];
        }
    }

    return run->test->value;
}

static const value *find_fault_in_event(trial *run, const ric_world *world, const ric_event *event)
{
    const value *wrong = NULL;

    if (event->type == EVENT_ERROR && !run->allows_errors) {
        ric_describe_event(&run->message, world, event);
        return FIELD(run->test->value, test, scene);
    }

    if (event->type == RIC_EVENT_REFUSE && !run->allows_refusals) {
        ric_buffer_format(&run->message, "this order was refused at beat %u: %s", (unsigned)event->beat,
                          ric_error_text((ric_error)event->reason));
        return refused_order(run, world, event);
    }

    FOR_EACH_ITEM (pattern, run->forbid) {
        if (ric_event_matches(pattern, world, event)) {
            ric_spell_value(&run->message, pattern);
            ric_buffer_format(&run->message, " is forbidden, but happened at beat %u", (unsigned)event->beat);
            return pattern;
        }
    }

    FOR_EACH_ITEM (rule, run->always) {
        if (ric_event_matches(ric_pattern_of(rule), world, event) &&
            ric_count_differences(ric_facts_wanted_by(rule), world, event, &wrong) > 0) {
            ric_buffer_format(&run->message, "at beat %u, ", (unsigned)event->beat);
            ric_explain_difference(&run->message, world, event, wrong);
            return rule;
        }
    }

    return NULL;
}

static void judge_event(void *context, ric_world *world, const ric_event *event)
{
    trial *run = context;

    if (event->type == RIC_EVENT_TRIGGER || event->type == RIC_EVENT_OUTCOME) {
        (event->type == RIC_EVENT_TRIGGER ? run->reached->triggers : run->reached->outcomes)[event->id] = true;
    }

    if (run->fault == NULL) {
        run->fault = find_fault_in_event(run, world, event);
        run->fault_event = run->events;
    }

    run->events++;

    if (run->expected < count_of(run->expect) && ric_event_matches(run->expect->items[run->expected], world, event)) {
        run->expected++;
        run->after_met = run->events;
    }

    for (uint32_t i = 0; i < count_of(run->count); i++) {
        run->counts[i] += ric_event_matches(run->count->items[i], world, event);
    }

    for (size_t i = 0; i < run->rates.count; i++) {
        ric_measure_event(&run->rates.items[i], world, event, run->plan.seed);
    }
}

static bool is_missing_event(const trial *run)
{
    return run->expected < count_of(run->expect) && run->fault == run->expect->items[run->expected];
}

static const value *find_fault_at_end(trial *run)
{
    if (run->expected < count_of(run->expect)) {
        ric_buffer_add(&run->message, "expected ");
        ric_spell_value(&run->message, run->expect->items[run->expected]);
        return run->expect->items[run->expected];
    }

    for (uint32_t i = 0; i < count_of(run->count); i++) {
        fact times = ric_number_fact(run->counts[i]);

        if (!ric_fact_fits(&times, FIELD(run->count->items[i], event_count, times))) {
            ric_buffer_add(&run->message, "expected ");
            ric_spell_value(&run->message, run->count->items[i]);
            ric_buffer_add(&run->message, ", but the count is ");
            ric_spell_fact(&run->message, &times);
            return run->count->items[i];
        }
    }

    return run->played->world != NULL
               ? ric_find_wrong_ending(FIELD(run->test->value, test, end), run->played, &run->message)
               : NULL;
}

static void play_seed(trial *run, uint64_t seed)
{
    run->plan.seed = seed;
    run->events = 0;
    run->expected = 0;
    run->after_met = 0;
    run->fault = NULL;
    ric_buffer_clear(&run->message);

    for (uint32_t i = 0; i < count_of(run->count); i++) {
        run->counts[i] = 0;
    }

    ric_play_scene(run->played, &run->plan, &(listener){.hear = judge_event, .context = run});

    for (size_t i = 0; i < run->plan.order_count; i++) {
        run->orders_given[i] |= run->played->given.items[i];
    }

    if (run->fault == NULL) {
        run->fault = find_fault_at_end(run);
    }
}

static test_failure take_failure(trial *run, const value *fault, uint64_t seed)
{
    test_failure failure = {.message = ric_arena_format(run->c->memory, "%s", ric_buffer_text(&run->message)),
                            .at = ric_place_of(fault),
                            .seed = seed};

    ric_buffer_clear(&run->message);
    return failure;
}

static test_failure explain_run(trial *run)
{
    uint64_t focus = run->fault_event;

    if (is_missing_event(run)) {
        focus = ric_explain_absence(run->played, &run->plan, run->fault, run->after_met, &run->message);
    }

    test_failure failure = take_failure(run, run->fault, run->plan.seed);

    ric_collect_nearby(run->played, &run->plan, focus, &failure);
    return failure;
}

static void judge_all_runs(trial *run, test_result *result)
{
    ric_buffer_clear(&run->message);

    for (size_t i = 0; i < run->plan.order_count && result->failures.count == 0; i++) {
        if (!run->orders_given[i]) {
            ric_buffer_add(&run->message,
                           "this order was never given: every run ended before the unit was free for it");
            PUSH(run->c->memory, &result->failures,
                 take_failure(run, FIELD(run->test->value, test, orders)->items[i], DEFAULT_SEED));
        }
    }

    for (size_t i = 0; i < run->rates.count; i++) {
        if (!ric_rate_holds(&run->rates.items[i], result->seeds, &run->message)) {
            PUSH(run->c->memory, &result->failures, take_failure(run, run->rates.items[i].written, DEFAULT_SEED));
        }
    }
}

static void add_rates(trial *run, const value *list)
{
    FOR_EACH_ITEM (written, list) {
        PUSH(run->c->memory, &run->rates, ((rate){.written = written, .pattern = ric_pattern_of(written)}));
    }
}

test_result ric_run_test(compiler *c, const definition *test, playback *played, coverage *reached)
{
    test_result result = {.test = test, .seeds = (uint32_t)integer_of(FIELD_OR_DEFAULT(c, test->value, test, seeds))};
    trial run = {.c = c,
                 .test = test,
                 .expect = FIELD(test->value, test, expect),
                 .forbid = FIELD(test->value, test, forbid),
                 .count = FIELD(test->value, test, count),
                 .always = FIELD(test->value, test, always),
                 .plan = ric_plan_of_test(c, test),
                 .played = played,
                 .reached = reached,
                 .allows_errors = speaks_of(test, EVENT_ERROR),
                 .allows_refusals = speaks_of(test, RIC_EVENT_REFUSE),
                 .message = {.memory = c->memory}};

    run.counts = NEW_ARRAY(c->memory, int64_t, count_of(run.count));
    run.orders_given = NEW_ARRAY(c->memory, bool, run.plan.order_count);
    add_rates(&run, run.always);
    add_rates(&run, FIELD(test->value, test, rates));

    for (uint64_t seed = 1; seed <= result.seeds; seed++) {
        play_seed(&run, seed);

        if (run.fault != NULL && result.failed_seeds++ == 0) {
            test_failure failure = explain_run(&run);

            PUSH(c->memory, &result.failures, failure);
        }
    }

    judge_all_runs(&run, &result);
    return result;
}
