/* What the editor asks. */
#include "call.h"

enum {
    MOST_SHOWN = 500
};

static void write_diagnostic(json_writer *json, const diagnostic *one)
{
    ric_json_object(json, NULL);
    ric_json_text(json, "severity", one->level == SEVERITY_ERROR ? "error" : "warning");
    ric_json_text(json, "code", one->code);
    ric_json_text(json, "message", one->message);
    write_place(json, "at", one->at);
    ric_json_text(json, "hint", one->hint);
    ric_json_text(json, "note", one->note);
    write_place(json, "noteAt", one->note_at);
    ric_json_end_object(json);
}

STUDIO_DRAFT_CALL(diagnose)
{
    const diagnostic_list *list = &call->c->diagnostics;
    size_t warnings_left = list->errors < MOST_SHOWN ? MOST_SHOWN - list->errors : 0;
    size_t shown = 0;

    ric_json_object(&call->json, NULL);
    ric_json_unsigned(&call->json, "errors", list->errors);
    ric_json_unsigned(&call->json, "warnings", list->warnings);
    ric_json_array(&call->json, "diagnostics");

    /* Warnings never crowd out an error. */
    for (size_t i = 0; i < list->kept.count && shown < MOST_SHOWN; i++) {
        bool is_error = list->kept.items[i]->level == SEVERITY_ERROR;

        if (is_error || warnings_left > 0) {
            warnings_left -= !is_error;
            shown++;
            write_diagnostic(&call->json, list->kept.items[i]);
        }
    }

    ric_json_end_array(&call->json);
    ric_json_end_object(&call->json);
    return NULL;
}
