#include "analysis/report/data.h"

#include "analysis/report/sections.h"

static void write_omissions(json_writer *json, const report_scope *scope)
{
    ric_json_array(json, "omissions");

    for (topic_index which = 0; which < TOPIC_COUNT; which++) {
        const char *sentence = ric_describe_omission(scope, which);

        if (sentence != NULL) {
            ric_json_text(json, NULL, sentence);
        }
    }

    ric_json_end_array(json);
}

void ric_write_report_data(buffer *out, report_scope *scope)
{
    json_writer json = {.out = out, .broken_depth = 2};

    ric_json_object(&json, NULL);
    ric_json_text(&json, "version", RICASSO_VERSION);
    ric_json_text(&json, "inputs", scope->inputs);
    ric_write_odds_section(&json, scope);
    ric_write_replay_section(&json, scope);
    write_omissions(&json, scope);
    ric_json_end_object(&json);
    ric_buffer_add(out, "\n");
}
