/* Writes the project in assets/init/. It writes all of it or none, since half a project would not build. */
#include "cli/assets.h"
#include "cli/command.h"
#include "cli/io/outputs.h"

#include <string.h>
#include <uv.h>

enum {
    LONGEST_PATH = 32768
};

static const char template_folder[] = "init/";

typedef ARRAY(output_file) file_list;

static void add_project_file(const invocation *call, file_list *files, const char *name, const char *text)
{
    output_file file = {ric_join_path(call->memory, call->operands[0], name), text, strlen(text)};

    PUSH(call->memory, files, file);
}

/* The project's CMakeLists.txt looks for the package beside this command, so that it builds even if Ricasso was only
   unpacked or built. Where the system cannot say, CMake's usual search remains. */
static void add_location(const invocation *call, file_list *files)
{
    size_t size = LONGEST_PATH;
    char *path = NEW_ARRAY(call->memory, char, size);

    if (uv_exepath(path, &size) == 0) {
        char *folder =
            ric_arena_format(call->memory, "%s", ric_folder_of(call->memory, ric_with_slashes(call->memory, path)));

        folder[strlen(folder) - 1] = '\0';
        add_project_file(call, files, ".ricasso-path", folder);
    }
}

static int refuse_existing(const invocation *call, const file_list *files)
{
    int status = STATUS_OK;

    for (size_t i = 0; i < files->count; i++) {
        if (ric_name_is_taken(call->memory, files->items[i].path)) {
            status = usage_error(call, "'%s' exists already, so nothing was written", files->items[i].path);
        }
    }

    return status;
}

static int run_init(invocation *call)
{
    file_list files = {0};

    if (call->operands[0][0] == '\0') {
        return usage_error(call, "the folder's name is empty; the current one is '.'");
    }

    for (const asset *file = assets; file->path != NULL; file++) {
        if (strncmp(file->path, template_folder, strlen(template_folder)) == 0) {
            add_project_file(call, &files, file->path + strlen(template_folder), file->text);
        }
    }

    add_location(call, &files);
    if (refuse_existing(call, &files) != STATUS_OK) {
        return STATUS_USAGE;
    }

    const char *fault = ric_replace_files(call->memory, files.items, files.count);
    if (fault != NULL) {
        return usage_error(call, "%s", fault);
    }

    printf("Wrote a project to '");
    ric_print_text(call->memory, stdout, call->operands[0]);
    printf("'. In that folder, try:\n\n"
           "  cmake -B build && cmake --build build && build/game\n"
           "  ricasso run content --scene ambush\n"
           "  ricasso test content\n\n"
           "The manual's tutorial.md goes on from there.\n");

    return STATUS_OK;
}

const command init_command = {
    .name = "init",
    .operands = "DIR",
    .summary = "Start a new project",
    .description =
        "Sets up a working game to start from. You get main.c and its CMakeLists.txt, one tested scene, a "
        "workflow for GitHub Actions, and completion in your editor. If any of those files exists, it writes nothing.",
    .example = "my-game",
    .run = run_init,
};
