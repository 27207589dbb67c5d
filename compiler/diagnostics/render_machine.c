/* Diagnostics for programs to read. */
#include "base/escape.h"
#include "compiler.h"
#include "diagnostics/render.h"

#include <string.h>

static const char *level_name(const diagnostic *one)
{
    return one->level == SEVERITY_ERROR ? "error" : "warning";
}

/* A workflow command ends at a line break, and a property at a comma or a colon, so these are percent-encoded. */
static void print_github_text(FILE *out, const char *text, const char *reserved)
{
    while (*text != '\0') {
        uint32_t character = ric_next_character(&text);

        if (character < 0x80 && strchr(reserved, (int)character) != NULL) {
            (void)fprintf(out, "%%%02X", (unsigned)character);
        } else {
            ric_print_character(out, character);
        }
    }
}

static void print_annotation(FILE *out, const char *level, place at, const char *code, const char *message)
{
    (void)fprintf(out, "::%s ", level);

    if (at.file != NULL) {
        (void)fputs("file=", out);
        print_github_text(out, at.file->path, "%\r\n:,");
        (void)fputc(',', out);
    }

    if (at.line > 0) {
        (void)fprintf(out, "line=%u,col=%u,", (unsigned)at.line, (unsigned)at.column);
    }

    (void)fprintf(out, "title=%s::", code);
    print_github_text(out, message, "%\r\n");
}

void ric_render_github(const compiler *c, FILE *out)
{
    for (size_t i = 0; i < c->diagnostics.kept.count; i++) {
        const diagnostic *one = c->diagnostics.kept.items[i];

        print_annotation(out, level_name(one), one->at, one->code, one->message);

        if (one->hint != NULL) {
            (void)fputs("%0A", out);
            print_github_text(out, one->hint, "%\r\n");
        }

        if (one->note != NULL) {
            (void)fputc('\n', out);
            print_annotation(out, "notice", one->note_at, one->code, one->note);
        }

        (void)fputc('\n', out);
    }
}

static void print_json_message(FILE *out, place at, const char *message)
{
    (void)fputs("\"file\": ", out);
    ric_print_json_string(out, at.file != NULL ? at.file->path : "");
    (void)fprintf(out, ", \"line\": %u, \"column\": %u, \"message\": ", (unsigned)at.line, (unsigned)at.column);
    ric_print_json_string(out, message);
}

void ric_render_json(const compiler *c, FILE *out)
{
    const diagnostic_list *list = &c->diagnostics;

    (void)fprintf(out, "{\"errors\": %zu, \"warnings\": %zu, \"diagnostics\": [", list->errors, list->warnings);

    for (size_t i = 0; i < list->kept.count; i++) {
        const diagnostic *one = list->kept.items[i];

        (void)fprintf(out, "%s\n  {\"severity\": \"%s\", \"code\": \"%s\", ", i > 0 ? "," : "", level_name(one),
                      one->code);
        print_json_message(out, one->at, one->message);

        if (one->hint != NULL) {
            (void)fputs(", \"hint\": ", out);
            ric_print_json_string(out, one->hint);
        }

        if (one->note != NULL) {
            (void)fputs(", \"note\": {", out);
            print_json_message(out, one->note_at, one->note);
            (void)fputc('}', out);
        }

        (void)fputc('}', out);
    }

    (void)fputs(list->kept.count > 0 ? "\n]}\n" : "]}\n", out);
}
