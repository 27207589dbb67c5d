/* How the page asks the module something. A file of this folder adds a call, and needs no other change in C:

       STUDIO_CALL(count_scenes)
       {
           ric_json_unsigned(&call->json, NULL, ric_count(&call->c->pack, RIC_KIND_SCENE));
           return NULL;
       }

   It returns null, or a sentence that tells the user why there is no answer. page/engine/call.ts is the other side. */
#ifndef STUDIO_CALL_H
#define STUDIO_CALL_H

#include "base/json.h"
#include "compiler.h"

/* The module is also compiled for the host, so that the linters see it. */
#ifdef __wasm__
#define EXPORTED(name) __attribute__((export_name(#name)))
#define IMPORTED(name) __attribute__((import_module("page"), import_name(#name)))
#else
#define EXPORTED(name)
#define IMPORTED(name)
#endif

/* One member of a request. A list is several with one name. */
typedef struct request_field {
    const char *name;
    const char *text; /* terminated */
    size_t size;
} request_field;

/* One version of a project, compiled. The worker keeps a few. */
typedef struct studio_content {
    arena memory;
    compiler *c;
} studio_content;

typedef struct studio_call {
    studio_content *content;
    compiler *c;      /* the content's; it has no errors, unless the call is a STUDIO_DRAFT_CALL */
    arena *memory;    /* freed before the next call */
    buffer *out;      /* the answer */
    json_writer json; /* writes to `out` */
    ARRAY(request_field) fields;
} studio_call;

/* Null if the request has no such member. */
const char *request_text(const studio_call *call, const char *name);

/* Ends with null. */
const char *const *request_list(const studio_call *call, const char *name);

bool request_flag(const studio_call *call, const char *name);

/* Returns null, or a sentence that says why the member is no whole number in the range. An absent one leaves `number`
   alone. */
const char *request_number(const studio_call *call, const char *name, uint64_t least, uint64_t most, uint64_t *number);

/* Likewise, for a member that must name a definition. */
const char *request_definition(const studio_call *call, const char *name, const kind *of, const definition **found);

/* The message and hint of a compilation's first error, or null. */
const char *first_error(const compiler *c);

/* {"file", "line", "column", "width"}, which the page knows as a Place; or null for a built-in default. */
void write_place(json_writer *json, const char *name, place at);

typedef const char *call_handler(studio_call *call);

/* Returns whether there is an answer. If not, the answer's bytes are the sentence. */
bool answer_call(studio_content *content, call_handler *handler, bool needs_pack);

#define DEFINE_CALL(name, needs_pack)                               \
    static call_handler answer_##name;                              \
    EXPORTED(call_##name) bool call_##name(studio_content *content) \
    {                                                               \
        return answer_call(content, answer_##name, needs_pack);     \
    }                                                               \
    static const char *answer_##name(studio_call *call)

#define STUDIO_CALL(name) DEFINE_CALL(name, true)

/* One that is also made of content with errors. */
#define STUDIO_DRAFT_CALL(name) DEFINE_CALL(name, false)

#endif
