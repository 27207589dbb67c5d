#include "base/json.h"
#include "analysis/tune/tune.h"

static void write_value(json_writer *json, const char *name, int64_t millionths)
{
    decimal_text spelled = ric_decimal_spell(ric_decimal_of(millionths, -6));

    ric_json_literal(json, name, spelled.text);
}

static void write_knob(json_writer *json, const tuning *found, size_t which)
{
    const knob *one = &found->knobs[which];

    ric_json_object(json, one->path);

    if (one->has_today) {
        write_value(json, "today", one->today);
    } else {
        ric_json_null(json, "today");
    }

    write_value(json, "value", found->values[which]);
    ric_json_format(json, "swing", "%.9g", found->swings[which]);
    ric_json_end_object(json);
}

static void write_goal(json_writer *json, const goal *one)
{
    ric_json_object(json, one->name);
    ric_json_format(json, "goal", "%.9g", one->wanted);
    ric_json_format(json, "today", "%.9g", one->today.rate);
    ric_json_format(json, "rate", "%.9g", one->confirmed.rate);
    ric_json_array(json, "interval");
    ric_json_format(json, NULL, "%.9g", one->confirmed.low);
    ric_json_format(json, NULL, "%.9g", one->confirmed.high);
    ric_json_end_array(json);
    ric_json_end_object(json);
}

void ric_write_tuning_json(buffer *out, const tuning *found)
{
    json_writer json = {.out = out, .spaced = true};

    ric_json_object(&json, NULL);
    ric_json_text(&json, "scene", found->scene);
    ric_json_bool(&json, "met", found->is_met);
    ric_json_object(&json, "values");

    for (size_t i = 0; i < found->knob_count; i++) {
        write_knob(&json, found, i);
    }

    ric_json_end_object(&json);
    ric_json_text(&json, "matters_most", found->knobs[ric_weightiest_knob(found)].path);
    ric_json_object(&json, "goals");

    for (size_t i = 0; i < found->goal_count; i++) {
        write_goal(&json, &found->goals[i]);
    }

    ric_json_end_object(&json);
    ric_json_array(&json, "seeds");
    ric_json_unsigned(&json, NULL, found->fresh_seed);
    ric_json_unsigned(&json, NULL, found->fresh_seed + found->fresh_runs - 1);
    ric_json_end_array(&json);
    ric_json_unsigned(&json, "runs", found->runs);
    ric_json_end_object(&json);
    ric_buffer_add(out, "\n");
}
