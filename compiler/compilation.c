/* The public face of the compiler. Each call that allocates does its work within ric_arena_try(). */
#include "compiler.h"
#include "diagnostics/render.h"
#include "emit/binary.h"
#include "emit/c_text.h"
#include "ricasso/compiler.h"

#include <stdlib.h>

struct ric_compilation {
    arena memory;
    compiler *c;
};

const char *ric_compile_status_text(ric_compile_status status)
{
    switch (status) {
    case RIC_COMPILE_OK:
        return "no error";
    case RIC_COMPILE_BAD_CONTENT:
        return "the content has errors";
    case RIC_COMPILE_BAD_ARGUMENT:
        return "an argument is missing or out of range";
    case RIC_COMPILE_OUT_OF_MEMORY:
        return "out of memory";
    }

    return "an unknown status";
}

static bool is_sound_desc(const ric_compile_desc *desc)
{
    if (desc == NULL || (desc->sources == NULL && desc->source_count > 0)) {
        return false;
    }

    if (desc->keep_ids != NULL && !RIC_HAS_WORLD(desc->keep_ids)) {
        return false;
    }

    for (size_t i = 0; i < desc->source_count; i++) {
        const ric_source *source = &desc->sources[i];

        if (source->name == NULL || (source->bytes == NULL && source->size > 0)) {
            return false;
        }
    }

    for (size_t i = 0; i < desc->assignment_count; i++) {
        if (desc->assignments == NULL || desc->assignments[i] == NULL) {
            return false;
        }
    }

    return true;
}

typedef struct compiling {
    ric_compilation *compilation;
    const ric_compile_desc *desc;
} compiling;

static void compile_sources(void *context)
{
    const compiling *call = context;
    compiler *c = ric_compiler_new(&call->compilation->memory);
    uint32_t input = 0;

    for (size_t i = 0; i < call->desc->source_count; i++) {
        const ric_source *source = &call->desc->sources[i];

        input += i > 0 && !source->joins_previous;
        ric_add_source(c, source->name, source->bytes, source->size, input);
    }

    for (size_t i = 0; i < call->desc->assignment_count; i++) {
        ric_add_assignment(c, "--set", call->desc->assignments[i]);
    }

    c->base_pack = call->desc->keep_ids;
    ric_run_stages(c);
    c->base_pack = NULL;

    if (call->desc->strict) {
        ric_make_strict(c);
    }

    call->compilation->c = c;
}

ric_compile_status ric_compile(const ric_compile_desc *desc, ric_compilation **result)
{
    if (result == NULL) {
        return RIC_COMPILE_BAD_ARGUMENT;
    }

    *result = NULL;

    if (!is_sound_desc(desc)) {
        return RIC_COMPILE_BAD_ARGUMENT;
    }

    compiling call = {calloc(1, sizeof(ric_compilation)), desc};

    if (call.compilation == NULL || !ric_arena_try(&call.compilation->memory, compile_sources, &call)) {
        ric_free_compilation(call.compilation);
        return RIC_COMPILE_OUT_OF_MEMORY;
    }

    *result = call.compilation;
    return ric_compiled_pack(*result) != NULL ? RIC_COMPILE_OK : RIC_COMPILE_BAD_CONTENT;
}

void ric_free_compilation(ric_compilation *compilation)
{
    if (compilation != NULL) {
        ric_arena_free(&compilation->memory);
        free(compilation);
    }
}

const ric_pack *ric_compiled_pack(const ric_compilation *compilation)
{
    return compilation != NULL && compilation->c->diagnostics.errors == 0 ? &compilation->c->pack : NULL;
}

size_t ric_diagnostic_count(const ric_compilation *compilation)
{
    return compilation != NULL ? compilation->c->diagnostics.kept.count : 0;
}

static const char *text_or_empty(const char *text)
{
    return text != NULL ? text : "";
}

static ric_location location_of(place at)
{
    return (ric_location){at.file != NULL ? at.file->path : "", at.line, at.column, at.width};
}

ric_diagnostic ric_diagnostic_at(const ric_compilation *compilation, size_t index)
{
    const diagnostic none = {.level = SEVERITY_WARNING};
    const diagnostic *one =
        index < ric_diagnostic_count(compilation) ? compilation->c->diagnostics.kept.items[index] : &none;

    return (ric_diagnostic){
        .is_error = one->level == SEVERITY_ERROR,
        .code = text_or_empty(one->code),
        .message = text_or_empty(one->message),
        .at = location_of(one->at),
        .hint = text_or_empty(one->hint),
        .note = text_or_empty(one->note),
        .note_at = location_of(one->note_at),
    };
}

typedef struct rendering {
    compiler *c;
    ric_diagnostic_format format;
    buffer text;
} rendering;

static void render(void *context)
{
    rendering *call = context;

    switch (call->format) {
    case RIC_DIAGNOSTICS_TEXT:
    case RIC_DIAGNOSTICS_COLOR:
        ric_render_text(call->c, &call->text, call->format == RIC_DIAGNOSTICS_COLOR);
        break;
    case RIC_DIAGNOSTICS_JSON:
        ric_render_json(call->c, &call->text);
        break;
    case RIC_DIAGNOSTICS_GITHUB:
        ric_render_github(call->c, &call->text);
        break;
    }
}

ric_compile_status ric_render_diagnostics(ric_compilation *compilation, ric_diagnostic_format format, const char **text)
{
    if (text == NULL) {
        return RIC_COMPILE_BAD_ARGUMENT;
    }

    *text = "";

    if (compilation == NULL || (unsigned)format > RIC_DIAGNOSTICS_GITHUB) {
        return RIC_COMPILE_BAD_ARGUMENT;
    }

    rendering call = {compilation->c, format, {.memory = &compilation->memory}};

    if (!ric_arena_try(&compilation->memory, render, &call)) {
        return RIC_COMPILE_OUT_OF_MEMORY;
    }

    *text = ric_buffer_text(&call.text);
    return RIC_COMPILE_OK;
}

typedef struct generating {
    compiler *c;
    const char *name;
    ric_generated_files *files;
} generating;

static void generate(void *context)
{
    const generating *call = context;

    *call->files = ric_emit_files(call->c, call->name);
}

ric_compile_status ric_generate_c(ric_compilation *compilation, const char *name, ric_generated_files *files)
{
    if (files == NULL) {
        return RIC_COMPILE_BAD_ARGUMENT;
    }

    *files = (ric_generated_files){0};

    if (compilation == NULL || name == NULL || ric_pack_name_fault(name) != NULL) {
        return RIC_COMPILE_BAD_ARGUMENT;
    }

    if (ric_compiled_pack(compilation) == NULL) {
        return RIC_COMPILE_BAD_CONTENT;
    }

    generating call = {compilation->c, name, files};

    return ric_arena_try(&compilation->memory, generate, &call) ? RIC_COMPILE_OK : RIC_COMPILE_OUT_OF_MEMORY;
}

typedef struct serializing {
    const ric_pack *pack;
    buffer bytes;
} serializing;

static void serialize(void *context)
{
    serializing *call = context;

    ric_emit_binary(call->pack, &call->bytes);
}

ric_compile_status ric_generate_binary(ric_compilation *compilation, ric_pack_file *file)
{
    if (file == NULL) {
        return RIC_COMPILE_BAD_ARGUMENT;
    }

    *file = (ric_pack_file){0};

    if (compilation == NULL) {
        return RIC_COMPILE_BAD_ARGUMENT;
    }

    serializing call = {ric_compiled_pack(compilation), {.memory = &compilation->memory}};

    if (call.pack == NULL) {
        return RIC_COMPILE_BAD_CONTENT;
    }

    if (!ric_arena_try(&compilation->memory, serialize, &call)) {
        return RIC_COMPILE_OUT_OF_MEMORY;
    }

    *file = (ric_pack_file){call.bytes.items, call.bytes.count};
    return RIC_COMPILE_OK;
}
