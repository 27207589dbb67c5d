#include "base/json.h"
#include "cli/command.h"
#include "cli/io/outputs.h"
#include "emit/binary.h"
#include "emit/c_text.h"
#include "emit/ids.h"

#include <inttypes.h>
#include <string.h>

/* The first three are in the order of ric_emit_files(). One that was not asked for has no path. */
enum {
    HEADER,
    SOURCE,
    FEATURES,
    BINARY,
    IDS, /* one for each id_language */
    DEPFILE = IDS + ID_LANGUAGE_COUNT,
    OUTPUT_COUNT
};

/* In the order of id_language. */
static const char *const id_languages[] = {"csharp", "lua", "ts", NULL};

/* So that a path to an endless device is refused. */
#define LARGEST_BASE_PACK ((size_t)1 << 29)

/* Make's syntax, which Ninja and CMake read too. It has no way to write a line break, so such a path is left out; its
   folder, which is listed, stands for it. */
static void add_dependency(buffer *out, const char *separator, const char *path)
{
    if (strpbrk(path, "\r\n") != NULL) {
        return;
    }

    ric_buffer_add(out, separator);
    path = ric_with_slashes(out->memory, path);

    /* Every reader takes a drive's colon as it is. */
    if (ric_length_of_drive(path) == 2) {
        ric_buffer_bytes(out, path, 2);
        path += 2;
    }

    for (; *path != '\0'; path++) {
        if (*path == '$') {
            ric_buffer_add(out, "$");
        } else if (strchr(" \t#:", *path) != NULL || (*path == '\\' && path[strspn(path, "\\")] == ' ')) {
            ric_buffer_add(out, "\\");
        }

        ric_buffer_bytes(out, path, 1);
    }
}

/* Folders are listed so that adding, renaming or deleting a file is noticed. Each input also gets an empty rule, or
   Make would stop when one is deleted. */
static void write_dependencies(const invocation *call, const output_file *files, buffer *out)
{
    const input_set *inputs = &call->inputs;
    path_list read = {0};

    if (call->base_pack != NULL) {
        PUSH(out->memory, &read, option_text(call, "keep-ids"));
    }

    for (size_t i = 0; i < inputs->files.count; i++) {
        PUSH(out->memory, &read, inputs->files.items[i].path);
    }

    for (size_t i = 0; i < inputs->folders.count; i++) {
        PUSH(out->memory, &read, inputs->folders.items[i]);
    }

    add_dependency(out, "", files[SOURCE].path);
    add_dependency(out, " ", files[HEADER].path);
    ric_buffer_add(out, ":");

    for (size_t i = 0; i < read.count; i++) {
        add_dependency(out, " \\\n  ", read.items[i]);
    }

    ric_buffer_add(out, "\n");

    for (size_t i = 0; i < read.count; i++) {
        size_t before = out->count;

        add_dependency(out, "", read.items[i]);
        ric_buffer_add(out, out->count > before ? ":\n" : "");
    }
}

static void print_if_asked(const invocation *call, buffer *json)
{
    if (option_is(call, "format", "json")) {
        ric_buffer_add(json, "\n");
        ric_print_buffer(json);
    }
}

static int report_stale(const invocation *call, const output_file *files)
{
    buffer text = {.memory = call->memory};
    json_writer json = {.out = &text, .spaced = true};
    int status = STATUS_OK;

    ric_json_object(&json, NULL);
    ric_json_array(&json, "stale");

    for (int i = HEADER; i < DEPFILE; i++) {
        /* A game that uses the whole runtime need not keep the list of features. */
        bool is_kept = files[i].path != NULL && (i != FEATURES || ric_look_at(files[i].path).error == 0);

        if (is_kept && !ric_is_up_to_date(call->memory, &files[i])) {
            usage_error(call, "'%s' is stale; run the same command without --check", files[i].path);
            ric_json_text(&json, NULL, files[i].path);
            status = STATUS_FAILED;
        }
    }

    ric_json_end_array(&json);
    ric_json_end_object(&json);
    print_if_asked(call, &text);
    return status;
}

static void report_written(const invocation *call, const output_file *files)
{
    buffer text = {.memory = call->memory};
    json_writer json = {.out = &text, .spaced = true};

    ric_json_object(&json, NULL);
    ric_json_text(&json, "header", files[HEADER].path);
    ric_json_text(&json, "source", files[SOURCE].path);
    ric_json_text(&json, "features", files[FEATURES].path);

    if (files[BINARY].path != NULL) {
        ric_json_text(&json, "binary", files[BINARY].path);
    }

    ric_json_array(&json, "ids");

    for (int i = IDS; i < DEPFILE; i++) {
        if (files[i].path != NULL) {
            ric_json_text(&json, NULL, files[i].path);
        }
    }

    ric_json_end_array(&json);
    ric_json_text(&json, "fingerprint",
                  ric_arena_format(call->memory, "%016" PRIx64, call->compiled->pack.fingerprint));
    ric_json_end_object(&json);
    print_if_asked(call, &text);
}

static const char *replace_those_asked_for(const invocation *call, const output_file *files)
{
    output_file asked_for[OUTPUT_COUNT];
    size_t count = 0;

    for (size_t i = 0; i < OUTPUT_COUNT; i++) {
        if (files[i].path != NULL) {
            asked_for[count++] = files[i];
        }
    }

    return ric_replace_files(call->memory, asked_for, count);
}

static int write_pack(invocation *call, const char *name, const char *const *paths)
{
    ric_generated_files generated = ric_emit_files(call->compiled, name);
    buffer rules = {.memory = call->memory};
    output_file files[OUTPUT_COUNT] = {{0}};

    for (size_t i = 0; i < BINARY; i++) {
        files[i] = (output_file){paths[i], generated.items[i].text, generated.items[i].size};
    }

    if (paths[BINARY] != NULL) {
        buffer bytes = {.memory = call->memory};

        ric_emit_binary(&call->compiled->pack, &bytes);

        if (ric_pack_open(&(ric_pack){0}, bytes.items, bytes.count) == RIC_ERROR_BAD_PACK) {
            return usage_error(call, "this content compiles, but ric_pack_open would refuse its file; please report "
                                     "that, and build without --binary meanwhile");
        }

        files[BINARY] = (output_file){paths[BINARY], bytes.items, bytes.count};
    }

    for (int i = IDS; i < DEPFILE; i++) {
        if (paths[i] != NULL) {
            buffer text = {.memory = call->memory};

            ric_emit_ids(&call->compiled->pack, name, (id_language)(i - IDS), &text);
            files[i] = (output_file){paths[i], text.items, text.count};
        }
    }

    write_dependencies(call, files, &rules);
    files[DEPFILE] = (output_file){paths[DEPFILE], rules.items, rules.count};

    if (option_text(call, "check") != NULL) {
        return report_stale(call, files);
    }

    if (!has_no_fault(call, replace_those_asked_for(call, files))) {
        return STATUS_USAGE;
    }

    report_written(call, files);
    return STATUS_OK;
}

static int open_base_pack(invocation *call, const char *path)
{
    ric_pack *pack = NEW(call->memory, ric_pack);
    buffer bytes = {.memory = call->memory};
    int problem = ric_read_file(path, &bytes, LARGEST_BASE_PACK);

    if (problem != 0) {
        return usage_error(call, "cannot read '%s': %s", path, ric_describe_error(call->memory, problem));
    }

    ric_error error = ric_pack_open(pack, bytes.items, bytes.count);

    if (error != RIC_OK) {
        return usage_error(call, "cannot keep the ids of '%s': %s; 'ricasso build --binary' writes one", path,
                           ric_error_text(error));
    }

    call->base_pack = pack;
    return STATUS_OK;
}

static int run_build(invocation *call)
{
    const char *name = option_text(call, "name") != NULL ? option_text(call, "name") : "content";

    if (ric_pack_name_fault(name) != NULL) {
        return usage_error(call, "a pack cannot be named '%s': %s", name, ric_pack_name_fault(name));
    }

    const char *folder = option_text(call, "output");
    const char *binary = ric_join_path(call->memory, folder, ric_arena_format(call->memory, "%s.ric", name));
    const char *paths[OUTPUT_COUNT] = {
        [HEADER] = ric_join_path(call->memory, folder, ric_arena_format(call->memory, "%s.h", name)),
        [SOURCE] = ric_join_path(call->memory, folder, ric_arena_format(call->memory, "%s.c", name)),
        [FEATURES] = ric_join_path(call->memory, folder, ric_arena_format(call->memory, "%s_features.h", name)),
        [BINARY] = option_text(call, "binary") != NULL ? binary : NULL,
        [DEPFILE] = option_text(call, "depfile"),
    };
    int status = STATUS_OK;

    for (int i = 0; i < ID_LANGUAGE_COUNT; i++) {
        if (option_lists(call, "ids", id_languages[i])) {
            paths[IDS + i] = ric_join_path(call->memory, folder, ric_ids_file_name(call->memory, name, (id_language)i));
        }
    }

    for (size_t i = 0; i < OUTPUT_COUNT && status == STATUS_OK; i++) {
        status = paths[i] != NULL ? claim_outputs(call, &paths[i], 1) : STATUS_OK;
    }

    if (status == STATUS_OK && option_text(call, "keep-ids") != NULL) {
        status = open_base_pack(call, option_text(call, "keep-ids"));
    }

    if (status == STATUS_OK) {
        status = compile_inputs(call);
    }

    return status == STATUS_OK ? write_pack(call, name, paths) : status;
}

static const option options[] = {
    {"output", "DIR", "The folder to write to, which is made if need be.", 'o', .required = true},
    {"name", "NAME", .help = "Names the files, and prefixes every symbol. The default is 'content'."},
    {"binary", .help = "Also write NAME.ric, the same tables as a file for ric_pack_open."},
    {"keep-ids", "BASE.ric", .help = "Give all that this pack has the same ids, and number what is new after them."},
    {"ids", "LANGUAGE,...", "Also write the ids as constants of another language, in NAME_ids.cs, .lua or .ts.",
     .choices = id_languages, .is_list = true},
    {"check", .help = "Write nothing, and fail if the files in DIR are stale."},
    {"depfile", "FILE", .help = "Also write a Make rule that lists every file and folder that was read."},
    FORMAT_OPTION,
    COMPILE_OPTIONS,
    WATCH_OPTION,
    {0},
};

const command build_command = {
    .name = "build",
    .operands = "INPUT...",
    .summary = "Compile content into C tables",
    .description = "Writes NAME.h and NAME.c, for a game to compile along with the runtime, and NAME_features.h, with "
                   "which the runtime leaves out what the content never uses. A file is replaced only if there "
                   "is no error and it has changed.",
    .example = "content -o generated --name game",
    .options = options,
    .run = run_build,
};
