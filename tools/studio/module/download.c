/* The files that `ricasso build` writes. */
#include "call.h"
#include "emit/binary.h"
#include "emit/c_text.h"

STUDIO_CALL(generate_c)
{
    const char *name = request_text(call, "name");
    const char *fault = ric_pack_name_fault(name);

    if (fault != NULL) {
        return fault;
    }

    ric_generated_files files = ric_emit_files(call->c, name);

    ric_json_array(&call->json, NULL);

    for (size_t i = 0; i < files.count; i++) {
        ric_json_object(&call->json, NULL);
        ric_json_text(&call->json, "name", files.items[i].name);
        ric_json_text(&call->json, "text", files.items[i].text);
        ric_json_end_object(&call->json);
    }

    ric_json_end_array(&call->json);
    return NULL;
}

STUDIO_CALL(generate_binary)
{
    const char *fault = ric_pack_name_fault(request_text(call, "name"));

    if (fault == NULL) {
        ric_emit_binary(&call->c->pack, call->out);
    }

    return fault;
}
