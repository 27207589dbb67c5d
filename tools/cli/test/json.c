#include "base/escape.h"
#include "cli/test/results.h"

#include <inttypes.h>

static void print_place(place at)
{
    (void)fputs("\"file\": ", stdout);
    ric_print_json_string(stdout, at.file->path);
    (void)printf(", \"line\": %u, \"column\": %u", (unsigned)at.line, (unsigned)at.column);
}

static void print_failure(const test_results *results, const test_result *result, const test_failure *failure)
{
    (void)fputs("{\"message\": ", stdout);
    ric_print_json_string(stdout, failure->message);
    (void)printf(", \"seed\": %" PRIu64 ", ", failure->seed);
    print_place(failure->at);
    (void)fputs(", \"replay\": ", stdout);
    ric_print_json_string(stdout, replay_of_failure(results, result, failure));
    (void)fputs(", \"events\": [", stdout);

    for (size_t i = 0; i < failure->nearby.count; i++) {
        (void)printf("%s{\"beat\": %u, \"text\": ", i > 0 ? ", " : "", (unsigned)failure->nearby.items[i].beat);
        ric_print_json_string(stdout, failure->nearby.items[i].sentence);
        (void)putchar('}');
    }

    (void)fputs("]}", stdout);
}

static void print_result(const test_results *results, const test_result *result)
{
    (void)printf("{\"test\": \"%s\", \"passed\": %s, \"seeds\": %u, \"failed_seeds\": %u, \"failures\": [",
                 result->test->id->text, result->failures.count == 0 ? "true" : "false", (unsigned)result->seeds,
                 (unsigned)result->failed_seeds);

    for (size_t i = 0; i < result->failures.count; i++) {
        (void)fputs(i > 0 ? ", " : "", stdout);
        print_failure(results, result, &result->failures.items[i]);
    }

    (void)fputs("]}", stdout);
}

static void print_unreached(const char *name, const definition_list *list)
{
    (void)printf("\"%s\": [", name);

    for (size_t i = 0; i < list->count; i++) {
        const definition *one = list->items[i];

        (void)printf("%s\n  {\"id\": \"%s\", \"owner\": \"%s\", ", i > 0 ? "," : "", label_of(one->value)->text,
                     one->owner->id->text);
        print_place(one->at);
        (void)putchar('}');
    }

    (void)putchar(']');
}

void print_results_json(const test_results *results)
{
    (void)printf("{\"passed\": %zu, \"failed\": %zu, \"tests\": [", results->all.count - results->failed,
                 results->failed);

    for (size_t i = 0; i < results->all.count; i++) {
        (void)fputs(i > 0 ? ",\n  " : "\n  ", stdout);
        print_result(results, &results->all.items[i]);
    }

    (void)putchar(']');

    if (results->is_complete) {
        (void)fputs(",\n \"unreached\": {", stdout);
        print_unreached("triggers", &results->unreached_triggers);
        (void)fputs(", ", stdout);
        print_unreached("outcomes", &results->unreached_outcomes);
        (void)putchar('}');
    }

    (void)puts("}");
}
