/* Finds the files of each input and reads their bytes. */
#include "read/inputs.h"

#include "base/content_limits.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

static source_file *new_source(compiler *c, const char *path)
{
    source_file *file = NEW(c->memory, source_file);

    *file = (source_file){
        .path = ric_arena_format(c->memory, "%s", path), .input = c->input_count, .order = (uint32_t)c->files.count};
    return file;
}

static void report_unreadable(compiler *c, const char *path, const char *why)
{
    ric_report(c, CODE_UNREADABLE, (place){.file = new_source(c, path)}, "cannot read it: %s", why);
}

/* A pipe has no size beforehand, so this reads until the end or the limit. */
static void read_file(compiler *c, source_file *file)
{
    buffer bytes = {.memory = c->memory};
    FILE *stream = fopen(file->path, "rb");

    if (stream == NULL) {
        report_unreadable(c, file->path, strerror(errno));
        return;
    }

    for (size_t got = 1; got > 0 && bytes.count <= MAX_FILE_SIZE;) {
        char block[16384];

        got = fread(block, 1, sizeof block, stream);
        ric_buffer_bytes(&bytes, block, got);
    }

    if (ferror(stream)) {
        report_unreadable(c, file->path, strerror(errno));
    }

    (void)fclose(stream);
    file->text = bytes.items;
    file->size = bytes.count;
}

void ric_read_inputs(compiler *c)
{
    for (size_t i = 0; i < c->files.count && !c->refused; i++) {
        source_file *file = c->files.items[i];

        if (file->text == NULL && file->size <= MAX_FILE_SIZE) {
            read_file(c, file);
        }

        if (file->size > MAX_FILE_SIZE) {
            ric_refuse(c, (place){.file = file}, "the file is larger than 64 MiB, the limit; split it");
        }
    }
}

static void add_file(compiler *c, const char *path, const struct stat *status)
{
    const struct timespec *changed = &status->st_ctim;
    const uint64_t facts[] = {status->st_ino, (uint64_t)status->st_size, (uint64_t)changed->tv_sec,
                              (uint64_t)changed->tv_nsec};
    source_file *file = new_source(c, path);

    file->size = (size_t)status->st_size;
    c->stamp = ric_hash_bytes(path, strlen(path), ric_hash_bytes(facts, sizeof facts, c->stamp));
    PUSH(c->memory, &c->files, file);
}

static bool is_yaml_name(const char *name)
{
    const char *ending = strrchr(name, '.');

    return ending != NULL && (strcasecmp(ending, ".yaml") == 0 || strcasecmp(ending, ".yml") == 0);
}

/* Overlapping inputs and symbolic links can lead to one file twice, or round in a circle. */
static bool is_first_visit(compiler *c, const struct stat *status)
{
    return ric_map_slot(c->memory, &c->files_seen, ric_hash_pair(status->st_dev, status->st_ino))->number++ == 0;
}

static int is_visible(const struct dirent *found)
{
    return found->d_name[0] != '.';
}

static size_t add_folder(compiler *c, const char *path);

/* Returns how many YAML files it found, counting those already added. */
static size_t add_path(compiler *c, const char *path, bool was_named)
{
    struct stat status;

    if (stat(path, &status) != 0) {
        if (was_named || is_yaml_name(path) || errno == EACCES) {
            report_unreadable(c, path, strerror(errno));
            return 1;
        }

        return 0;
    }

    bool is_folder = S_ISDIR(status.st_mode);

    if (!is_folder && !was_named && !(S_ISREG(status.st_mode) && is_yaml_name(path))) {
        return 0;
    }

    if (!is_first_visit(c, &status)) {
        return !is_folder || was_named;
    }

    if (is_folder) {
        return add_folder(c, path);
    }

    add_file(c, path, &status);
    return 1;
}

static size_t add_folder(compiler *c, const char *path)
{
    struct dirent **names = NULL;
    int count = scandir(path, &names, is_visible, alphasort);
    const char *separator = path[strlen(path) - 1] == '/' ? "" : "/";
    size_t found = 0;

    if (count < 0) {
        report_unreadable(c, path, strerror(errno));
        return 1;
    }

    PUSH(c->memory, &c->folders, ric_arena_format(c->memory, "%s", path));

    for (int i = 0; i < count; i++) {
        found += add_path(c, ric_arena_format(c->memory, "%s%s%s", path, separator, names[i]->d_name), false);
        free(names[i]);
    }

    free(names);
    return found;
}

void ric_add_input(compiler *c, const char *path)
{
    if (add_path(c, path, true) == 0) {
        report_unreadable(c, path, "the folder has no .yaml or .yml file");
    }

    c->input_count++;
}

void ric_add_input_text(compiler *c, const char *path, const char *text, size_t size)
{
    source_file *file = new_source(c, path);

    file->text = memcpy(ric_arena_take(c->memory, size + 1, 1), text, size);
    file->size = size;
    PUSH(c->memory, &c->files, file);
    c->input_count++;
}
