#include "emit/files.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

bool ric_is_up_to_date(const output_file *file)
{
    struct stat status;

    if (stat(file->path, &status) != 0 || !S_ISREG(status.st_mode) || (size_t)status.st_size != file->size) {
        return false;
    }

    FILE *stream = fopen(file->path, "rb");
    size_t matched = 0;

    while (stream != NULL && matched < file->size) {
        char block[16384];
        size_t got = fread(block, 1, sizeof block, stream);

        if (got == 0 || got > file->size - matched || memcmp(block, file->bytes + matched, got) != 0) {
            break;
        }

        matched += got;
    }

    return stream != NULL && fclose(stream) == 0 && matched == file->size;
}

static const char *failure(arena *memory, const char *path)
{
    return ric_arena_format(memory, "cannot write '%s': %s", path, strerror(errno));
}

static char *folder_of(arena *memory, const char *path)
{
    return ric_arena_format(memory, "%s", dirname(ric_arena_format(memory, "%s", path)));
}

static bool make_folder(arena *memory, const char *path)
{
    if (mkdir(path, 0777) == 0 || errno == EEXIST) {
        return true;
    }

    return errno == ENOENT && make_folder(memory, folder_of(memory, path)) &&
           (mkdir(path, 0777) == 0 || errno == EEXIST);
}

static bool write_whole(const char *path, const output_file *file)
{
    FILE *stream = fopen(path, "wb");

    if (stream == NULL) {
        return false;
    }

    bool written = fwrite(file->bytes, 1, file->size, stream) == file->size;

    return fclose(stream) == 0 && written;
}

/* Builds take turns, so the draft's name can be fixed, and one left by a killed build is reused rather than piled up.
   A device such as /dev/stdout is written to, never replaced. */
static const char *write_draft(arena *memory, const output_file *file, const char **draft_path)
{
    const char *folder = folder_of(memory, file->path);
    struct stat status;

    if (stat(file->path, &status) == 0 && !S_ISREG(status.st_mode)) {
        return write_whole(file->path, file) ? NULL : failure(memory, file->path);
    }

    *draft_path = ric_arena_format(memory, "%s/.%s.new", folder, basename(ric_arena_format(memory, "%s", file->path)));
    return make_folder(memory, folder) && write_whole(*draft_path, file) ? NULL : failure(memory, file->path);
}

static const char *replace_in_turn(arena *memory, const output_file *files, size_t count)
{
    const char **drafts = NEW_ARRAY(memory, const char *, count);
    const char *fault = NULL;

    for (size_t i = 0; i < count && fault == NULL; i++) {
        fault = ric_is_up_to_date(&files[i]) ? NULL : write_draft(memory, &files[i], &drafts[i]);
    }

    for (size_t i = 0; i < count; i++) {
        if (drafts[i] != NULL && fault == NULL && rename(drafts[i], files[i].path) != 0) {
            fault = failure(memory, files[i].path);
        }

        if (drafts[i] != NULL && fault != NULL) {
            (void)unlink(drafts[i]);
        }
    }

    return fault;
}

const char *ric_replace_files(arena *memory, const output_file *files, size_t count)
{
    const char *folder = folder_of(memory, files[0].path);
    int lock = make_folder(memory, folder) ? open(folder, O_RDONLY | O_DIRECTORY) : -1;

    if (lock < 0) {
        return failure(memory, files[0].path);
    }

    /* Where a file system has no locks, the fingerprint in both files still keeps a mixed pair from compiling. */
    (void)flock(lock, LOCK_EX);

    const char *fault = replace_in_turn(memory, files, count);

    (void)close(lock);
    return fault;
}
