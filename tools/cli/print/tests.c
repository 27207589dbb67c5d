/* Results for people. A failure starts with file:line:column, as a diagnostic does, so that editors can jump to it. */
#include "cli/print/tests.h"

#include <inttypes.h>

enum {
    LONGEST_EXCERPT = 160
};

line_list lines_of_failure(const test_suite *suite, const test_result *result, const test_failure *failure)
{
    arena *memory = suite->c->memory;
    line_list lines = {0};
    place at = failure->at;
    size_t size = 0;
    const char *excerpt = ric_source_line(memory, at.file, at.line, &size);
    const char *seed =
        failure->nearby.count > 0 ? ric_arena_format(memory, "seed %" PRIu64, failure->seed) : "all seeds";

    PUSH(memory, &lines,
         ric_arena_format(memory, "%s:%u:%u: %s: %s", at.file->path, (unsigned)at.line, (unsigned)at.column, seed,
                          failure->message));

    if (size <= LONGEST_EXCERPT) {
        PUSH(memory, &lines, ric_arena_format(memory, "%5u | %.*s", (unsigned)at.line, (int)size, excerpt));
    }

    for (size_t i = 0; i < failure->nearby.count; i++) {
        const nearby_event *event = &failure->nearby.items[i];

        PUSH(memory, &lines,
             ric_arena_format(memory, "    %c beat %u: %s", event->is_focus ? '>' : ' ', (unsigned)event->beat,
                              event->sentence));
    }

    PUSH(memory, &lines, ric_arena_format(memory, "    replay: %s", ric_replay_of_failure(suite, result, failure)));
    return lines;
}

void print_test_result(const test_suite *suite, const test_result *result)
{
    bool passed = result->failures.count == 0;
    const char *color = passed ? "\033[32m" : "\033[1;31m";
    bool has_color = ric_wants_color(stdout);

    (void)printf("%s%s%s  %s (", has_color ? color : "", passed ? "pass" : "FAIL", has_color ? "\033[0m" : "",
                 result->test->id->text);

    if (result->failed_seeds > 0) {
        (void)printf("%u of ", (unsigned)result->failed_seeds);
    }

    (void)printf("%u seed%s)\n", (unsigned)result->seeds, result->seeds == 1 ? "" : "s");

    for (size_t i = 0; i < result->failures.count; i++) {
        line_list lines = lines_of_failure(suite, result, &result->failures.items[i]);

        for (size_t j = 0; j < lines.count; j++) {
            ric_print_text(suite->c->memory, stdout, lines.items[j]);
            (void)putchar('\n');
        }

        (void)putchar('\n');
    }

    (void)fflush(stdout);
}

static void print_unreached(arena *memory, const definition_list *list)
{
    FOR_EACH_IN (one, list) {
        ric_print_text(memory, stdout, one->at.file->path);
        (void)printf(":%u:%u: no test reaches %s '%s' of %s '%s'\n", (unsigned)one->at.line, (unsigned)one->at.column,
                     one->kind->singular, label_of(one->value)->text, one->owner->kind->singular, one->owner->id->text);
    }
}

void print_test_summary(const test_suite *suite)
{
    size_t unreached = suite->unreached_triggers.count + suite->unreached_outcomes.count;

    (void)putchar('\n');
    print_unreached(suite->c->memory, &suite->unreached_triggers);
    print_unreached(suite->c->memory, &suite->unreached_outcomes);
    (void)printf("%zu passed, %zu failed", suite->all.count - suite->failed, suite->failed);

    if (unreached > 0) {
        (void)printf(", %zu never reached", unreached);
    } else if (suite->is_complete) {
        (void)fputs("; every trigger and outcome was reached", stdout);
    }

    (void)putchar('\n');
}
