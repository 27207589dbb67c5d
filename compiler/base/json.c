#include "base/json.h"

#include "base/escape.h"

#include <inttypes.h>

enum {
    INDENT_PER_DEPTH = 2
};

void ric_json_break(json_writer *json, int indent)
{
    json->break_is_due = true;
    json->due_indent = indent;
}

/* Returns whether a line was started. */
static bool start_line(json_writer *json, bool is_broken)
{
    if (!json->break_is_due && !is_broken) {
        return false;
    }

    ric_buffer_format(json->out, "\n%*s", json->break_is_due ? json->due_indent : INDENT_PER_DEPTH * json->depth, "");
    json->break_is_due = false;
    return true;
}

static void start_member(json_writer *json, const char *name)
{
    if (json->has_member) {
        ric_buffer_add(json->out, ",");
    }

    bool is_on_new_line = start_line(json, json->depth > 0 && json->depth <= json->broken_depth);

    if (json->spaced && json->has_member && !is_on_new_line) {
        ric_buffer_add(json->out, " ");
    }

    if (name != NULL) {
        ric_buffer_json_string(json->out, name);
        ric_buffer_add(json->out, json->spaced ? ": " : ":");
    }

    json->has_member = true;
}

static void open_bracket(json_writer *json, const char *name, const char *bracket)
{
    ric_json_literal(json, name, bracket);
    json->depth++;
    json->has_member = false;
}

static void close_bracket(json_writer *json, const char *bracket)
{
    json->depth--;
    start_line(json, json->has_member && json->depth < json->broken_depth);
    ric_buffer_add(json->out, bracket);
    json->has_member = true;
}

void ric_json_object(json_writer *json, const char *name)
{
    open_bracket(json, name, "{");
}

void ric_json_end_object(json_writer *json)
{
    close_bracket(json, "}");
}

void ric_json_array(json_writer *json, const char *name)
{
    open_bracket(json, name, "[");
}

void ric_json_end_array(json_writer *json)
{
    close_bracket(json, "]");
}

void ric_json_text(json_writer *json, const char *name, const char *text)
{
    if (text == NULL) {
        ric_json_null(json, name);
        return;
    }

    start_member(json, name);
    ric_buffer_json_string(json->out, text);
}

void ric_json_integer(json_writer *json, const char *name, int64_t number)
{
    ric_json_format(json, name, "%" PRId64, number);
}

void ric_json_unsigned(json_writer *json, const char *name, uint64_t number)
{
    ric_json_format(json, name, "%" PRIu64, number);
}

void ric_json_bool(json_writer *json, const char *name, bool truth)
{
    ric_json_literal(json, name, truth ? "true" : "false");
}

void ric_json_null(json_writer *json, const char *name)
{
    ric_json_literal(json, name, "null");
}

void ric_json_literal(json_writer *json, const char *name, const char *literal)
{
    start_member(json, name);
    ric_buffer_add(json->out, literal);
}

void ric_json_format(json_writer *json, const char *name, const char *format, ...)
{
    va_list arguments;

    start_member(json, name);
    va_start(arguments, format);
    ric_buffer_format_list(json->out, format, arguments);
    va_end(arguments);
}
