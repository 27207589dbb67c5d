/* A suite's results as JSON, with a line for each test. */
#include "base/json.h"
#include "analysis/judge/suite.h"

enum {
    ITEM_INDENT = 2
};

static void write_place(json_writer *json, place at)
{
    ric_json_text(json, "file", at.file->path);
    ric_json_integer(json, "line", at.line);
    ric_json_integer(json, "column", at.column);
}

static void write_failure(json_writer *json, const test_failure *failure, const char *replay)
{
    ric_json_object(json, NULL);
    ric_json_text(json, "message", failure->message);
    ric_json_unsigned(json, "seed", failure->seed);
    write_place(json, failure->at);
    ric_json_text(json, "replay", replay);
    ric_json_array(json, "events");

    for (size_t i = 0; i < failure->nearby.count; i++) {
        ric_json_object(json, NULL);
        ric_json_integer(json, "beat", failure->nearby.items[i].beat);
        ric_json_text(json, "text", failure->nearby.items[i].sentence);

        if (failure->nearby.items[i].is_focus) {
            ric_json_bool(json, "focus", true);
        }

        ric_json_end_object(json);
    }

    ric_json_end_array(json);
    ric_json_end_object(json);
}

static void write_result(json_writer *json, const test_suite *suite, const test_result *result)
{
    ric_json_break(json, ITEM_INDENT);
    ric_json_object(json, NULL);
    ric_json_text(json, "test", result->test->id->text);
    ric_json_bool(json, "passed", result->failures.count == 0);
    ric_json_integer(json, "seeds", result->seeds);
    ric_json_integer(json, "failed_seeds", result->failed_seeds);
    ric_json_array(json, "failures");

    for (size_t i = 0; i < result->failures.count; i++) {
        const test_failure *failure = &result->failures.items[i];

        write_failure(json, failure, ric_replay_of_failure(suite, result, failure));
    }

    ric_json_end_array(json);
    ric_json_end_object(json);
}

static void write_unreached(json_writer *json, const char *name, const definition_list *list)
{
    ric_json_array(json, name);

    FOR_EACH_IN (one, list) {
        ric_json_break(json, ITEM_INDENT);
        ric_json_object(json, NULL);
        ric_json_text(json, "id", label_of(one->value)->text);
        ric_json_text(json, "owner", one->owner->id->text);
        write_place(json, one->at);
        ric_json_end_object(json);
    }

    ric_json_end_array(json);
}

void ric_write_suite_json(buffer *out, const test_suite *suite)
{
    json_writer json = {.out = out, .spaced = true};

    ric_json_object(&json, NULL);
    ric_json_unsigned(&json, "passed", suite->all.count - suite->failed);
    ric_json_unsigned(&json, "failed", suite->failed);
    ric_json_array(&json, "tests");

    for (size_t i = 0; i < suite->all.count; i++) {
        write_result(&json, suite, &suite->all.items[i]);
    }

    ric_json_end_array(&json);

    if (suite->is_complete) {
        ric_json_break(&json, 1);
        ric_json_object(&json, "unreached");
        write_unreached(&json, "triggers", &suite->unreached_triggers);
        write_unreached(&json, "outcomes", &suite->unreached_outcomes);
        ric_json_end_object(&json);
    }

    ric_json_end_object(&json);
    ric_buffer_add(out, "\n");
}
