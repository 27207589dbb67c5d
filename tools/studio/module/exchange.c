/* Passes requests in and answers out through the module's memory. page/engine/module.ts is the other side.

   A request is a run of fields. Each is a name, a 0 byte, a size of four bytes, so many bytes of text, and a 0 byte.

   A lack of memory is not caught here: it traps, and the page starts another worker. */
#include "call.h"

#include <stdlib.h>
#include <string.h>

static arena scratch;
static buffer request;
static buffer answer;

/* Forgets the last exchange, and returns where to put the next request. */
EXPORTED(begin_request) char *begin_request(size_t size)
{
    ric_arena_free(&scratch);
    request = (buffer){.items = ric_arena_take(&scratch, size + 1, 1), .count = size};
    answer = (buffer){.memory = &scratch};
    return request.items;
}

EXPORTED(answer_bytes) const char *answer_bytes(void)
{
    return ric_buffer_text(&answer);
}

EXPORTED(answer_size) size_t answer_size(void)
{
    return answer.count;
}

static studio_call read_request(studio_content *content)
{
    studio_call call = {.content = content, .c = content->c, .memory = &scratch, .out = &answer};

    call.json.out = &answer;

    for (const char *next = request.items; next < request.items + request.count;) {
        request_field field = {.name = next};
        uint32_t size = 0;

        next += strlen(next) + 1;
        memcpy(&size, next, sizeof size);
        field.text = next + sizeof size;
        field.size = size;
        next = field.text + size + 1;
        PUSH(&scratch, &call.fields, field);
    }

    return call;
}

static bool is_same_input(const char *one, const char *other)
{
    size_t length = strcspn(one, "/");

    return strncmp(one, other, length + 1) == 0;
}

/* The request has a field for each file. Files under one top folder are one input, as they are for the command. */
EXPORTED(open_content) studio_content *open_content(void)
{
    studio_content *content = calloc(1, sizeof *content);
    uint32_t input = 0;

    if (content == NULL) {
        abort();
    }

    content->c = ric_compiler_new(&content->memory);

    studio_call call = read_request(content);

    for (size_t i = 0; i < call.fields.count; i++) {
        const request_field *file = &call.fields.items[i];

        input += i > 0 && !is_same_input(file[-1].name, file->name);
        ric_add_source(content->c, file->name, file->text, file->size, input);
    }

    ric_run_stages(content->c);
    return content;
}

EXPORTED(close_content) void close_content(studio_content *content)
{
    ric_arena_free(&content->memory);
    free(content);
}

bool answer_call(studio_content *content, call_handler *handler, bool needs_pack)
{
    studio_call call = read_request(content);
    const char *refusal = needs_pack && call.c->diagnostics.errors > 0 ? "the content has errors" : handler(&call);

    if (refusal != NULL) {
        answer = (buffer){.memory = &scratch};
        ric_buffer_add(&answer, refusal);
    }

    return refusal == NULL;
}
