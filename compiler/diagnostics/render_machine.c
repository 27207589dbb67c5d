/* Diagnostics for programs to read. */
#include "base/escape.h"
#include "base/json.h"
#include "diagnostics/render.h"

#include <string.h>

static const char *level_name(const diagnostic *one)
{
    return one->level == SEVERITY_ERROR ? "error" : "warning";
}

/* A workflow command ends at a line break, and a property at a comma or a colon, so these are percent-encoded. */
static void write_github_text(buffer *out, const char *text, const char *reserved)
{
    while (*text != '\0') {
        uint32_t character = ric_next_character(&text);

        if (character < 0x80 && strchr(reserved, (int)character) != NULL) {
            ric_buffer_format(out, "%%%02X", (unsigned)character);
        } else {
            ric_buffer_character(out, character);
        }
    }
}

static void write_annotation(buffer *out, const char *level, place at, const char *code, const char *message)
{
    ric_buffer_format(out, "::%s ", level);

    if (at.file != NULL && !is_in_option(at)) {
        ric_buffer_add(out, "file=");
        write_github_text(out, at.file->path, "%\r\n:,");
        ric_buffer_add(out, ",");
    }

    if (at.line > 0 && !is_in_option(at)) {
        ric_buffer_format(out, "line=%u,col=%u,", (unsigned)at.line, (unsigned)at.column);
    }

    ric_buffer_format(out, "title=%s::", code);

    if (is_in_option(at)) {
        write_github_text(out, ric_arena_format(out->memory, "%s %s: ", at.file->path, at.file->text), "%\r\n");
    }

    write_github_text(out, message, "%\r\n");
}

void ric_render_github(const compiler *c, buffer *out)
{
    for (size_t i = 0; i < c->diagnostics.kept.count; i++) {
        const diagnostic *one = c->diagnostics.kept.items[i];

        write_annotation(out, level_name(one), one->at, one->code, one->message);

        if (one->hint != NULL) {
            ric_buffer_add(out, "%0A");
            write_github_text(out, one->hint, "%\r\n");
        }

        if (one->note != NULL) {
            ric_buffer_add(out, "\n");
            write_annotation(out, "notice", one->note_at, one->code, one->note);
        }

        ric_buffer_add(out, "\n");
    }
}

static void write_json_message(json_writer *json, place at, const char *message)
{
    if (is_in_option(at)) {
        ric_json_text(json, "option", JOIN(json->out->memory, ' ', at.file->path, at.file->text));
        at = (place){0};
    }

    ric_json_text(json, "file", at.file != NULL ? at.file->path : "");
    ric_json_unsigned(json, "line", at.line);
    ric_json_unsigned(json, "column", at.column);
    ric_json_text(json, "message", message);
}

static void write_json_diagnostic(json_writer *json, const diagnostic *one)
{
    ric_json_object(json, NULL);
    ric_json_text(json, "severity", level_name(one));
    ric_json_text(json, "code", one->code);
    write_json_message(json, one->at, one->message);

    if (one->hint != NULL) {
        ric_json_text(json, "hint", one->hint);
    }

    if (one->note != NULL) {
        ric_json_object(json, "note");
        write_json_message(json, one->note_at, one->note);
        ric_json_end_object(json);
    }

    ric_json_end_object(json);
}

void ric_render_json(const compiler *c, buffer *out)
{
    const diagnostic_list *list = &c->diagnostics;
    json_writer json = {.out = out, .spaced = true};

    ric_json_object(&json, NULL);
    ric_json_unsigned(&json, "errors", list->errors);
    ric_json_unsigned(&json, "warnings", list->warnings);
    ric_json_array(&json, "diagnostics");

    for (size_t i = 0; i < list->kept.count; i++) {
        ric_json_break(&json, 2);
        write_json_diagnostic(&json, list->kept.items[i]);
    }

    if (list->kept.count > 0) {
        ric_json_break(&json, 0);
    }

    ric_json_end_array(&json);
    ric_json_end_object(&json);
    ric_buffer_add(out, "\n");
}
