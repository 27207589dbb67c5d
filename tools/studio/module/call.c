#include "call.h"

#include "analysis/names.h"
#include "base/ascii.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

const char *request_text(const studio_call *call, const char *name)
{
    for (size_t i = 0; i < call->fields.count; i++) {
        if (strcmp(call->fields.items[i].name, name) == 0) {
            return call->fields.items[i].text;
        }
    }

    return NULL;
}

const char *const *request_list(const studio_call *call, const char *name)
{
    const char **items = NEW_ARRAY(call->memory, const char *, call->fields.count + 1);
    size_t count = 0;

    for (size_t i = 0; i < call->fields.count; i++) {
        if (strcmp(call->fields.items[i].name, name) == 0) {
            items[count++] = call->fields.items[i].text;
        }
    }

    return items;
}

bool request_flag(const studio_call *call, const char *name)
{
    const char *text = request_text(call, name);

    return text != NULL && strcmp(text, "true") == 0;
}

const char *request_number(const studio_call *call, const char *name, uint64_t least, uint64_t most, uint64_t *number)
{
    const char *text = request_text(call, name);
    char *end = NULL;

    if (text == NULL) {
        return NULL;
    }

    errno = 0;

    uint64_t given = strtoull(text, &end, 10);

    if (!is_digit(text[0]) || *end != '\0' || errno != 0 || given < least || given > most) {
        return ric_arena_format(call->memory, "'%s' takes a whole number from %" PRIu64 " to %" PRIu64 ", not '%s'",
                                name, least, most, text);
    }

    *number = given;
    return NULL;
}

const char *request_definition(const studio_call *call, const char *name, const kind *of, const definition **found)
{
    const char *id = request_text(call, name);

    return ric_find_named(call->c, id != NULL ? id : "", of, found);
}

const char *first_error(const compiler *c)
{
    for (size_t i = 0; i < c->diagnostics.kept.count; i++) {
        const diagnostic *one = c->diagnostics.kept.items[i];

        if (one->level == SEVERITY_ERROR) {
            return one->hint != NULL ? ric_arena_format(c->memory, "%s; %s", one->message, one->hint) : one->message;
        }
    }

    return NULL;
}

void write_place(json_writer *json, const char *name, place at)
{
    if (at.file == NULL) {
        ric_json_null(json, name);
        return;
    }

    ric_json_object(json, name);
    ric_json_text(json, "file", at.file->path);
    ric_json_unsigned(json, "line", at.line);
    ric_json_unsigned(json, "column", at.column);
    ric_json_unsigned(json, "width", at.width);
    ric_json_end_object(json);
}
