#include "cli/io/paths.h"

#include "base/ascii.h"
#include "base/hash_map.h"

#include <stdlib.h>
#include <string.h>
#include <uv.h>

enum {
    MOST_LINKS = 40, /* as on Linux */
    PERMISSION_BITS = 0777
};

static uint64_t hash_of_time(uv_timespec_t time)
{
    return ric_hash_pair((uint64_t)time.tv_sec, (uint64_t)time.tv_nsec);
}

static path_facts facts_from(uv_fs_t *request)
{
    const uv_stat_t *found = &request->statbuf;
    path_facts facts = {.error = (int)request->result};

    if (facts.error == 0) {
        /* Not every drive keeps the time of a change. */
        const uint64_t marks[] = {found->st_ino, found->st_size, found->st_mode, hash_of_time(found->st_ctim),
                                  hash_of_time(found->st_mtim)};

        facts.is_folder = (found->st_mode & S_IFMT) == S_IFDIR;
        facts.is_regular = (found->st_mode & S_IFMT) == S_IFREG;
        facts.permissions = (int)(found->st_mode & PERMISSION_BITS);
        facts.access = ric_hash_pair(found->st_mode, ric_hash_pair(found->st_uid, found->st_gid));
        facts.size = found->st_size;
        facts.identity = ric_hash_pair(found->st_dev, found->st_ino);
        facts.stamp = ric_hash_bytes(marks, sizeof marks, 0);
    }

    uv_fs_req_cleanup(request);
    return facts;
}

/* Some shared folders and virtual drives give every file the number 0. The path is then all that there is to go by, and
   such drives ignore its letter case. */
static uint64_t identity_by_name(const char *path)
{
    uv_fs_t request;
    const char *real = uv_fs_realpath(NULL, &request, path, NULL) == 0 ? request.ptr : path;
    uint64_t identity = 0;

    for (; *real != '\0'; real++) {
        identity = ric_hash_pair(identity, (unsigned char)to_lower(*real));
    }

    uv_fs_req_cleanup(&request);
    return identity;
}

path_facts ric_look_at(const char *path)
{
    uv_fs_t request;
    bool lacks_number = uv_fs_stat(NULL, &request, path, NULL) == 0 && request.statbuf.st_ino == 0;
    path_facts facts = facts_from(&request);

    facts.identity = lacks_number ? identity_by_name(path) : facts.identity;
    return facts;
}

path_facts ric_look_at_descriptor(int descriptor)
{
    uv_fs_t request;

    (void)uv_fs_fstat(NULL, &request, descriptor, NULL);
    return facts_from(&request);
}

static bool is_separator(char letter)
{
    return letter == '/' || (IS_WINDOWS && letter == '\\');
}

size_t ric_length_of_drive(const char *path)
{
    if (!IS_WINDOWS) {
        return 0;
    }
    if (!is_separator(path[0]) || !is_separator(path[1])) {
        return is_letter(path[0]) && path[1] == ':' ? 2 : 0;
    }

    size_t server = 2 + strcspn(path + 2, "/\\");

    return path[server] != '\0' ? server + 1 + strcspn(path + server + 1, "/\\") : server;
}

static bool is_absolute(const char *path)
{
    return is_separator(path[0]) || ric_length_of_drive(path) > 0;
}

const char *ric_with_slashes(arena *memory, const char *path)
{
    char *copy = ric_arena_format(memory, "%s", path);

    for (char *letter = copy; *letter != '\0'; letter++) {
        *letter = (char)(is_separator(*letter) ? '/' : *letter);
    }

    return copy;
}

/* Gives where the last name starts and ends, not counting separators after it. A drive is no name. */
static size_t find_name(const char *path, size_t *end)
{
    size_t drive = ric_length_of_drive(path);

    *end = strlen(path);

    while (*end > drive && is_separator(path[*end - 1])) {
        --*end;
    }

    size_t start = *end;

    while (start > drive && !is_separator(path[start - 1])) {
        start--;
    }

    return start;
}

const char *ric_folder_of(arena *memory, const char *path)
{
    size_t end = 0;
    size_t start = find_name(path, &end);
    const char *ending = "";

    if (start == ric_length_of_drive(path)) {
        ending = is_separator(path[start]) || is_separator(path[0]) ? "/" : ".";
    }

    return ric_arena_format(memory, "%.*s%s", (int)start, path, ending);
}

const char *ric_name_of(arena *memory, const char *path)
{
    size_t end = 0;
    size_t start = find_name(path, &end);

    return ric_arena_format(memory, "%.*s", (int)(end - start), path + start);
}

bool ric_ends_as_folder(const char *path)
{
    return path[0] == '\0' || is_separator(path[strlen(path) - 1]);
}

const char *ric_join_path(arena *memory, const char *folder, const char *name)
{
    /* `C:` is the current folder of that drive, and `C:/` its top. */
    bool is_bare_drive = strlen(folder) == 2 && ric_length_of_drive(folder) == 2;

    return ric_arena_format(memory, "%s%s%s", ric_with_slashes(memory, folder),
                            ric_ends_as_folder(folder) || is_bare_drive ? "" : "/", name);
}

/* The text that `ask` gives for a path, or null. */
static const char *ask_for_path(arena *memory, int (*ask)(uv_loop_t *, uv_fs_t *, const char *, uv_fs_cb),
                                const char *path)
{
    uv_fs_t request;
    const char *text = ask(NULL, &request, path, NULL) == 0 ? ric_with_slashes(memory, request.ptr) : NULL;

    uv_fs_req_cleanup(&request);
    return text;
}

/* The system resolves only what exists, so the names after that are taken one at a time. */
static const char *resolve(arena *memory, const char *path, int *links)
{
    const char *real = ask_for_path(memory, uv_fs_realpath, path);
    const char *folder = ric_folder_of(memory, path);
    const char *name = ric_name_of(memory, path);

    if (real != NULL || strcmp(folder, path) == 0) {
        return real != NULL ? real : path;
    }

    folder = resolve(memory, folder, links);

    if (folder == NULL || strcmp(name, ".") == 0) {
        return folder;
    }

    /* It stays relative only on a drive that cannot resolve paths at all. */
    if (strcmp(name, "..") == 0 && is_absolute(folder)) {
        return ric_folder_of(memory, folder);
    }

    const char *joined = ric_join_path(memory, folder, name);
    const char *target = ask_for_path(memory, uv_fs_readlink, joined);

    if (target == NULL) {
        return joined;
    }

    if (++*links > MOST_LINKS) {
        return NULL;
    }

    return resolve(memory, is_absolute(target) ? target : ric_join_path(memory, folder, target), links);
}

const char *ric_resolve_path(arena *memory, const char *path)
{
    int links = 0;

    return resolve(memory, path, &links);
}

bool ric_name_is_taken(arena *memory, const char *path)
{
    const char *folder = ric_resolve_path(memory, ric_folder_of(memory, path));
    uv_fs_t request;

    if (folder == NULL) {
        return false;
    }

    (void)uv_fs_lstat(NULL, &request, ric_join_path(memory, folder, ric_name_of(memory, path)), NULL);
    return facts_from(&request).error == 0;
}

static int compare_names(const void *left, const void *right)
{
    return strcmp(*(const char *const *)left, *(const char *const *)right);
}

int ric_list_folder(arena *memory, const char *path, path_list *names)
{
    uv_fs_t request;
    uv_dirent_t entry;
    int count = uv_fs_scandir(NULL, &request, path, 0, NULL);

    while (count > 0 && uv_fs_scandir_next(&request, &entry) == 0) {
        PUSH(memory, names, ric_arena_format(memory, "%s", entry.name));
    }

    uv_fs_req_cleanup(&request);

    if (names->count > 1) {
        qsort((void *)names->items, names->count, sizeof *names->items, compare_names);
    }

    return count < 0 ? count : 0;
}

bool ric_is_named_as_content(const char *path)
{
    const char *ending = strrchr(path, '.');

    return ending != NULL && (is_same_in_any_case(ending, ".yaml") || is_same_in_any_case(ending, ".yml"));
}

const char *ric_describe_error(arena *memory, int error)
{
    const char *text = error == UV_EISDIR ? "is a directory" : uv_strerror(error);

    return ric_arena_format(memory, "%c%s", to_upper(text[0]), text + 1);
}
