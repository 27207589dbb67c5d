/* Writes JSON into a buffer, and sees to the punctuation. `name` is a member's name within an object, and null
   elsewhere.

       json_writer json = {.out = &text, .spaced = true};

       ric_json_object(&json, NULL);
       ric_json_text(&json, "scene", "ford");
       ric_json_end_object(&json);                {"scene": "ford"} */
#ifndef BASE_JSON_H
#define BASE_JSON_H

#include "base/buffer.h"

#include <stdbool.h>

typedef struct json_writer {
    buffer *out;
    bool spaced;      /* a space follows each comma and colon */
    int broken_depth; /* down to this depth, each member starts a line */

    /* The writer's own. */
    int depth;
    bool has_member;
    bool break_is_due;
    int due_indent;
} json_writer;

void ric_json_object(json_writer *json, const char *name);
void ric_json_end_object(json_writer *json);
void ric_json_array(json_writer *json, const char *name);
void ric_json_end_array(json_writer *json);

/* Null text gives null. */
void ric_json_text(json_writer *json, const char *name, const char *text);
void ric_json_integer(json_writer *json, const char *name, int64_t number);
void ric_json_unsigned(json_writer *json, const char *name, uint64_t number);
void ric_json_bool(json_writer *json, const char *name, bool truth);
void ric_json_null(json_writer *json, const char *name);

/* For what is JSON already, and for a finite number in a given form: ric_json_format(json, "rate", "%.6f", rate). */
void ric_json_literal(json_writer *json, const char *name, const char *literal);
void ric_json_format(json_writer *json, const char *name, const char *format, ...) PRINTF_LIKE(3, 4);

/* Whatever comes next, a member or a closing bracket, starts a line with so many spaces. */
void ric_json_break(json_writer *json, int indent);

#endif
