/* Each file is written as a draft beside its place, and then renamed. A draft's name holds the id of its process, so
   builds do not wait for each other, and one that was killed leaves no lock behind. */
#include "cli/io/outputs.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <uv.h>

enum {
    STANDARD_OUTPUT = 1,
    STANDARD_ERROR = 2,
    NEW_FILE_PERMISSIONS = 0666,
    NEW_FOLDER_PERMISSIONS = 0777,
    MOST_BYTES_AT_ONCE = 1 << 30,
    MOST_ROUNDS = 20,
    MOST_RENAMES = 40,
    MILLISECONDS_BETWEEN_RENAMES = 25
};

typedef struct replacement {
    const output_file *file;
    const char *place; /* null for a stream */
    const char *path;  /* null unless it is waiting to be renamed */
} replacement;

static int finish(uv_fs_t *request, int result)
{
    uv_fs_req_cleanup(request);
    return result;
}

static void remove_file(const char *path)
{
    uv_fs_t request;

    finish(&request, uv_fs_unlink(NULL, &request, path, NULL));
}

/* Git on Windows checks text out with CRLF. Like Git, this takes a file with no zero byte for text. */
static bool says_the_same(const buffer *found, const output_file *file)
{
    bool is_text = file->size > 0 && memchr(file->bytes, '\0', file->size) == NULL;
    size_t at = 0;

    for (size_t i = 0; i < file->size; i++) {
        if (is_text && file->bytes[i] == '\n' && at < found->count && found->items[at] == '\r') {
            at++;
        }

        if (at == found->count || found->items[at] != file->bytes[i]) {
            return false;
        }

        at++;
    }

    return at == found->count;
}

/* Compares a block at a time, since a pack's C can run to tens of megabytes. */
static bool starts_with_its_bytes(const output_file *file)
{
    uv_fs_t request;
    char block[65536];
    uv_buf_t room = uv_buf_init(block, sizeof block);
    uv_file from = finish(&request, uv_fs_open(NULL, &request, file->path, UV_FS_O_RDONLY, 0, NULL));
    size_t same = 0;

    if (from < 0) {
        return false;
    }

    while (same < file->size) {
        int got = finish(&request, uv_fs_read(NULL, &request, from, &room, 1, -1, NULL));

        if (got <= 0 || (size_t)got > file->size - same || memcmp(block, file->bytes + same, (size_t)got) != 0) {
            break;
        }

        same += (size_t)got;
    }

    finish(&request, uv_fs_close(NULL, &request, from, NULL));
    return same == file->size;
}

bool ric_is_up_to_date(arena *memory, const output_file *file)
{
    path_facts facts = ric_look_at(file->path);

    if (facts.is_regular && facts.size == file->size) {
        return starts_with_its_bytes(file);
    }

    buffer bytes = {.memory = memory};
    size_t longest = 2 * file->size;
    bool is_same = facts.is_regular && facts.size >= file->size && facts.size <= longest &&
                   ric_read_file(file->path, &bytes, longest) == 0 && says_the_same(&bytes, file);

    ric_arena_resize(memory, bytes.items, 0);
    return is_same;
}

/* Returns 0 if it is neither the standard output nor the standard error. */
static int own_descriptor(path_facts facts)
{
    for (int descriptor = STANDARD_OUTPUT; descriptor <= STANDARD_ERROR && facts.error == 0; descriptor++) {
        if (ric_look_at_descriptor(descriptor).identity == facts.identity) {
            return descriptor;
        }
    }

    return 0;
}

bool ric_is_stream(const char *path)
{
    path_facts facts = ric_look_at(path);

    return facts.error == 0 && !facts.is_folder && (!facts.is_regular || own_descriptor(facts) != 0);
}

static int make_one_folder(const char *path)
{
    uv_fs_t request;
    int error = finish(&request, uv_fs_mkdir(NULL, &request, path, NEW_FOLDER_PERMISSIONS, NULL));

    /* The top of a drive gives other errors. */
    return error == UV_EEXIST || (error != 0 && ric_look_at(path).is_folder) ? 0 : error;
}

static int make_folder(arena *memory, const char *path)
{
    const char *parent = ric_folder_of(memory, path);
    int error = make_one_folder(path);

    if (error != UV_ENOENT || strcmp(parent, path) == 0) {
        return error;
    }

    error = make_folder(memory, parent);
    return error != 0 ? error : make_one_folder(path);
}

static int write_bytes(uv_file to, const output_file *file)
{
    for (size_t done = 0; done < file->size;) {
        size_t left = file->size - done;
        uv_buf_t rest =
            uv_buf_init((char *)file->bytes + done, left < MOST_BYTES_AT_ONCE ? (unsigned)left : MOST_BYTES_AT_ONCE);
        uv_fs_t request;
        int written = finish(&request, uv_fs_write(NULL, &request, to, &rest, 1, -1, NULL));

        if (written <= 0) {
            return written < 0 ? written : UV_EIO;
        }

        done += (size_t)written;
    }

    return 0;
}

static int write_whole(const char *path, int flags, const output_file *file)
{
    uv_fs_t request;
    uv_file to = finish(&request, uv_fs_open(NULL, &request, path, UV_FS_O_WRONLY | flags, NEW_FILE_PERMISSIONS, NULL));

    if (to < 0) {
        return to;
    }

    int error = write_bytes(to, file);
    int closing = finish(&request, uv_fs_close(NULL, &request, to, NULL));

    return error != 0 ? error : closing;
}

static int write_stream(const output_file *file)
{
    int descriptor = own_descriptor(ric_look_at(file->path));

    (void)fflush(NULL);
    return descriptor != 0 ? write_bytes(descriptor, file) : write_whole(file->path, 0, file);
}

static void sweep_dead_drafts(arena *memory, const char *folder, const char *prefix)
{
    path_list names = {0};

    (void)ric_list_folder(memory, folder, &names);

    for (size_t i = 0; i < names.count; i++) {
        if (strncmp(names.items[i], prefix, strlen(prefix)) != 0) {
            continue;
        }

        char *end = NULL;
        int owner = (int)strtol(names.items[i] + strlen(prefix), &end, 10);

        if (*end == '\0' && owner > 0 && (owner == uv_os_getpid() || uv_kill(owner, 0) == UV_ESRCH)) {
            remove_file(ric_join_path(memory, folder, names.items[i]));
        }
    }
}

static int write_draft(arena *memory, replacement *one)
{
    const char *folder = ric_folder_of(memory, one->place);
    const char *prefix = ric_arena_format(memory, ".%s.ricasso-", ric_name_of(memory, one->place));
    path_facts old = ric_look_at(one->place);
    uv_fs_t request;

    /* The folder as it was spelled is made too, so that the path works for whoever reads it next. */
    int error = old.is_folder ? UV_EISDIR : make_folder(memory, folder);

    error = error != 0 ? error : make_folder(memory, ric_folder_of(memory, one->file->path));

    if (error != 0) {
        return error;
    }

    sweep_dead_drafts(memory, folder, prefix);
    one->path = ric_join_path(memory, folder, ric_arena_format(memory, "%s%d", prefix, (int)uv_os_getpid()));
    error = write_whole(one->path, UV_FS_O_CREAT | UV_FS_O_EXCL, one->file);

    if (error == 0 && old.is_regular) {
        finish(&request, uv_fs_chmod(NULL, &request, one->path, old.permissions, NULL));
    }

    return error;
}

static const char *describe_failure(arena *memory, const replacement *one, int error)
{
    return error != 0
               ? ric_arena_format(memory, "cannot write '%s': %s", one->file->path, ric_describe_error(memory, error))
               : NULL;
}

const char *ric_append_to_file(arena *memory, const output_file *file)
{
    int error = write_whole(file->path, UV_FS_O_CREAT | UV_FS_O_APPEND, file);

    return describe_failure(memory, &(replacement){.file = file}, error);
}

/* Windows replaces no file that is open, and a virus scanner or an indexer opens each new one for a moment. */
static const char *put_in_place(arena *memory, const replacement *one)
{
    for (int tries = 1;; tries++) {
        uv_fs_t request;
        int error = finish(&request, uv_fs_rename(NULL, &request, one->path, one->place, NULL));

        if (!IS_WINDOWS || (error != UV_EPERM && error != UV_EACCES && error != UV_EBUSY)) {
            return describe_failure(memory, one, error);
        }
        if (tries == MOST_RENAMES) {
            return ric_arena_format(memory, "cannot replace '%s': it is read-only, or another program has it open",
                                    one->file->path);
        }

        uv_sleep(MILLISECONDS_BETWEEN_RENAMES);
    }
}

/* Sets `changed` if any file was not up to date. */
static const char *replace_stale(arena *memory, replacement *drafts, size_t count, bool *changed)
{
    const char *fault = NULL;

    for (replacement *one = drafts; one < drafts + count && fault == NULL; one++) {
        if (one->place != NULL && !ric_is_up_to_date(memory, one->file)) {
            fault = describe_failure(memory, one, write_draft(memory, one));
            *changed = true;
        }
    }

    for (replacement *one = drafts; one < drafts + count; one++) {
        if (one->path != NULL && fault == NULL) {
            fault = put_in_place(memory, one);
        }

        if (one->path != NULL && fault != NULL) {
            remove_file(one->path);
        }

        one->path = NULL;
    }

    return fault;
}

/* A stream is written at once, since it cannot be taken back. */
static int find_place(arena *memory, replacement *one)
{
    const char *path = one->file->path;

    if (ric_is_stream(path)) {
        return write_stream(one->file);
    }

    if (ric_ends_as_folder(path)) {
        return UV_EISDIR;
    }

    one->place = ric_resolve_path(memory, path);
    return one->place != NULL ? 0 : UV_ELOOP;
}

const char *ric_replace_files(arena *memory, const output_file *files, size_t count)
{
    replacement *drafts = NEW_ARRAY(memory, replacement, count);
    const char *fault = NULL;
    bool changed = true;

    for (size_t i = 0; i < count && fault == NULL; i++) {
        drafts[i].file = &files[i];
        fault = describe_failure(memory, &drafts[i], find_place(memory, &drafts[i]));
    }

    /* Two builds at once could leave a file from each, so each looks again after it has written. Whichever renames
       last then mends the set. */
    for (int round = 0; round < (count > 1 ? MOST_ROUNDS : 1) && changed && fault == NULL; round++) {
        changed = false;
        fault = replace_stale(memory, drafts, count, &changed);
    }

    return fault;
}
