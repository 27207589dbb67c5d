#include "cli/json_writer.h"

#include "base/escape.h"

#include <inttypes.h>

static void start_member(json_writer *json, const char *name)
{
    if (json->has_member) {
        (void)fputc(',', json->out);
    }

    if (json->depth > 0 && json->depth <= json->broken_depth) {
        (void)fprintf(json->out, "\n%*s", 2 * json->depth, "");
    }

    if (name != NULL) {
        ric_print_json_string(json->out, name);
        (void)fputc(':', json->out);
    }

    json->has_member = true;
}

static void open_bracket(json_writer *json, const char *name, char bracket)
{
    start_member(json, name);
    (void)fputc(bracket, json->out);
    json->depth++;
    json->has_member = false;
}

static void close_bracket(json_writer *json, char bracket)
{
    json->depth--;

    if (json->has_member && json->depth < json->broken_depth) {
        (void)fprintf(json->out, "\n%*s", 2 * json->depth, "");
    }

    (void)fputc(bracket, json->out);
    json->has_member = true;
}

void json_object(json_writer *json, const char *name)
{
    open_bracket(json, name, '{');
}

void json_end_object(json_writer *json)
{
    close_bracket(json, '}');
}

void json_array(json_writer *json, const char *name)
{
    open_bracket(json, name, '[');
}

void json_end_array(json_writer *json)
{
    close_bracket(json, ']');
}

void json_text(json_writer *json, const char *name, const char *text)
{
    start_member(json, name);
    ric_print_json_string(json->out, text);
}

void json_integer(json_writer *json, const char *name, int64_t number)
{
    start_member(json, name);
    (void)fprintf(json->out, "%" PRId64, number);
}

void json_literal(json_writer *json, const char *name, const char *literal)
{
    start_member(json, name);
    (void)fputs(literal, json->out);
}
