#include "base/escape.h"
#include "cli/command.h"
#include "emit/c_text.h"
#include "emit/files.h"

#include <string.h>

enum {
    HEADER,
    SOURCE,
    DEPFILE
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
static void write_dependencies(const compiler *c, const output_file *files, buffer *out)
{
    add_dependency(out, "", files[SOURCE].path);
    add_dependency(out, " ", files[HEADER].path);
    ric_buffer_add(out, ":");

    for (size_t i = 0; i < c->files.count + c->folders.count; i++) {
        add_dependency(out, " \\\n  ",
                       i < c->files.count ? c->files.items[i]->path : c->folders.items[i - c->files.count]);
    }

    ric_buffer_add(out, "\n");

    for (size_t i = 0; i < c->files.count + c->folders.count; i++) {
        size_t before = out->count;

        add_dependency(out, "", i < c->files.count ? c->files.items[i]->path : c->folders.items[i - c->files.count]);
        ric_buffer_add(out, out->count > before ? ":\n" : "");
    }
}

static int report_stale(const invocation *call, const output_file *files)
{
    bool is_json = option_is(call, "format", "json");
    int stale = 0;

    (void)fputs(is_json ? "{\"stale\": [" : "", stdout);

    for (int i = HEADER; i <= SOURCE; i++) {
        if (ric_is_up_to_date(&files[i])) {
            continue;
        }

        usage_error(call, "'%s' is stale; run the same command without --check", files[i].path);

        if (is_json) {
            (void)fputs(stale > 0 ? ", " : "", stdout);
            ric_print_json_string(stdout, files[i].path);
        }

        stale++;
    }

    (void)fputs(is_json ? "]}\n" : "", stdout);
    return stale > 0 ? STATUS_FAILED : STATUS_OK;
}

static void print_written(const compiler *c, const output_file *files)
{
    (void)fputs("{\"header\": ", stdout);
    ric_print_json_string(stdout, files[HEADER].path);
    (void)fputs(", \"source\": ", stdout);
    ric_print_json_string(stdout, files[SOURCE].path);
    (void)printf(", \"fingerprint\": \"%016llx\"}\n", (unsigned long long)c->pack.fingerprint);
}

static int write_pack(invocation *call, const char *name)
{
    const char *folder = option_text(call, "output");
    const char *separator = folder[strlen(folder) - 1] == '/' ? "" : "/";
    buffer texts[] = {{.memory = call->memory}, {.memory = call->memory}, {.memory = call->memory}};
    output_file files[] = {
        [HEADER] = {.path = ric_arena_format(call->memory, "%s%s%s.h", folder, separator, name)},
        [SOURCE] = {.path = ric_arena_format(call->memory, "%s%s%s.c", folder, separator, name)},
        [DEPFILE] = {.path = option_text(call, "depfile")},
    };

    ric_emit_header(call->compiled, name, &texts[HEADER]);
    ric_emit_source(call->compiled, name, &texts[SOURCE]);
    write_dependencies(call->compiled, files, &texts[DEPFILE]);

    for (size_t i = 0; i < LENGTH_OF(files); i++) {
        files[i].bytes = texts[i].items;
        files[i].size = texts[i].count;
    }

    if (option_text(call, "check") != NULL) {
        return report_stale(call, files);
    }

    const char *fault = ric_replace_files(call->memory, files, files[DEPFILE].path != NULL ? DEPFILE + 1 : SOURCE + 1);

    if (fault == NULL && option_is(call, "format", "json")) {
        print_written(call->compiled, files);
    }

    return fault != NULL ? usage_error(call, "%s", fault) : STATUS_OK;
}

static int run_build(invocation *call)
{
    const char *name = option_text(call, "name") != NULL ? option_text(call, "name") : "content";

    if (ric_pack_name_fault(name) != NULL) {
        return usage_error(call, "a pack cannot be named '%s': %s", name, ric_pack_name_fault(name));
    }

    int status = compile_inputs(call);

    return status == STATUS_OK ? write_pack(call, name) : status;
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
    .description =
        "Writes NAME.h and NAME.c, for a game to compile along with the runtime. A file is replaced only if there "
        "is no error and it has changed.",
    .example = "content -o generated --name game",
    .options = options,
    .run = run_build,
};
