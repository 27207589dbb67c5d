/* Writes nested JSON, and sees to the commas. `name` is a member's name within an object, and null elsewhere. */
#ifndef CLI_JSON_WRITER_H
#define CLI_JSON_WRITER_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

typedef struct json_writer {
    FILE *out;
    int broken_depth; /* down to this depth, each member starts a line */
    int depth;
    bool has_member;
} json_writer;

void json_object(json_writer *json, const char *name);
void json_end_object(json_writer *json);
void json_array(json_writer *json, const char *name);
void json_end_array(json_writer *json);

void json_text(json_writer *json, const char *name, const char *text);
void json_integer(json_writer *json, const char *name, int64_t number);

/* For what is JSON already. */
void json_literal(json_writer *json, const char *name, const char *literal);

#endif
