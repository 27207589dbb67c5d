#include "call.h"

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
