/* Writes the project in assets/init/. It writes all of it or none, since half a project would not build. */
#include "base/escape.h"
#include "cli/assets.h"
#include "cli/command.h"
#include "emit/files.h"

#include <libgen.h>
#include <limits.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char template_folder[] = "init/";

typedef ARRAY(output_file) file_list;

static void add_project_file(const invocation *call, file_list *files, const char *name, const char *text)
{
    const char *folder = call->operands[0];
    const char *separator = folder[strlen(folder) - 1] == '/' ? "" : "/";
    output_file file = {ric_arena_format(call->memory, "%s%s%s", folder, separator, name), text, strlen(text)};

    PUSH(call->memory, files, file);
}

/* The project's CMakeLists.txt looks for the package beside this command, so that it builds even if Ricasso was only
   unpacked or built. Where the system cannot say, CMake's usual search remains. */
static void add_location(const invocation *call, file_list *files)
{
    char *path = NEW_ARRAY(call->memory, char, PATH_MAX + 1);

    if (readlink("/proc/self/exe", path, PATH_MAX) > 0) {
        add_project_file(call, files, ".ricasso-path", dirname(path));
    }
}

static int refuse_existing(const invocation *call, const file_list *files)
{
    int status = STATUS_OK;

    for (size_t i = 0; i < files->count; i++) {
        struct stat found;

        if (lstat(files->items[i].path, &found) == 0) {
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
    ric_print_text(stdout, call->operands[0]);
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
