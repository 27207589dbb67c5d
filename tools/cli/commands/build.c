#include "base/json.h"
#include "cli/command.h"
#include "cli/io/outputs.h"
#include "emit/c_text.h"

#include <inttypes.h>
#include <string.h>

/* The first three are in the order of ric_emit_files(). */
enum {
    HEADER,
    SOURCE,
    FEATURES,
    DEPFILE,
    OUTPUT_COUNT
};

/* Make's syntax, which Ninja and CMake read too. It has no way to write a line break, so such a path is left out; its
   folder, which is listed, stands for it. */
static void add_dependency(buffer *out, const char *separator, const char *path)
{
    if (strpbrk(path, "\r\n") != NULL) {
        return;
    }

    ric_buffer_add(out, separator);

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
static void write_dependencies(const input_set *inputs, const output_file *files, buffer *out)
{
    path_list read = {0};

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
        bool is_kept = i != FEATURES || ric_look_at(files[i].path).error == 0;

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
    ric_json_text(&json, "fingerprint",
                  ric_arena_format(call->memory, "%016" PRIx64, call->compiled->pack.fingerprint));
    ric_json_end_object(&json);
    print_if_asked(call, &text);
}

/* The depfile is last, so `count` can leave it out. */
static int write_pack(invocation *call, const char *name, const char *const *paths, size_t count)
{
    ric_generated_files generated = ric_emit_files(call->compiled, name);
    buffer rules = {.memory = call->memory};
    output_file files[OUTPUT_COUNT];

    for (size_t i = 0; i < DEPFILE; i++) {
        files[i] = (output_file){paths[i], generated.items[i].text, generated.items[i].size};
    }

    write_dependencies(&call->inputs, files, &rules);
    files[DEPFILE] = (output_file){paths[DEPFILE], rules.items, rules.count};

    if (option_text(call, "check") != NULL) {
        return report_stale(call, files);
    }

    if (!has_no_fault(call, ric_replace_files(call->memory, files, count))) {
        return STATUS_USAGE;
    }

    report_written(call, files);
    return STATUS_OK;
}

static int run_build(invocation *call)
{
    const char *name = option_text(call, "name") != NULL ? option_text(call, "name") : "content";

    if (ric_pack_name_fault(name) != NULL) {
        return usage_error(call, "a pack cannot be named '%s': %s", name, ric_pack_name_fault(name));
    }

    const char *folder = option_text(call, "output");
    const char *const paths[OUTPUT_COUNT] = {
        [HEADER] = ric_join_path(call->memory, folder, ric_arena_format(call->memory, "%s.h", name)),
        [SOURCE] = ric_join_path(call->memory, folder, ric_arena_format(call->memory, "%s.c", name)),
        [FEATURES] = ric_join_path(call->memory, folder, ric_arena_format(call->memory, "%s_features.h", name)),
        [DEPFILE] = option_text(call, "depfile"),
    };
    size_t count = paths[DEPFILE] != NULL ? OUTPUT_COUNT : DEPFILE;
    int status = claim_outputs(call, paths, count);

    if (status == STATUS_OK) {
        status = compile_inputs(call);
    }

    return status == STATUS_OK ? write_pack(call, name, paths, count) : status;
}

static const option options[] = {
    {"output", "DIR", "The folder to write to, which is made if need be.", 'o', .required = true},
    {"name", "NAME", .help = "Names the files, and prefixes every symbol. The default is 'content'."},
    {"check", .help = "Write nothing, and fail if the files in DIR are stale."},
    {"depfile", "FILE", .help = "Also write a Make rule that lists every file and folder that was read."},
    FORMAT_OPTION,
    STRICT_OPTION,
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
