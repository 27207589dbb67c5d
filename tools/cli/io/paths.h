/* What a path names. An error is one of libuv's, which are negative. */
#ifndef CLI_IO_PATHS_H
#define CLI_IO_PATHS_H

#include "base/arena.h"

#include <stdint.h>

#ifdef _WIN32
#define IS_WINDOWS true
#else
#define IS_WINDOWS false
#endif

typedef struct path_facts {
    int error; /* if it is not 0, the rest is */
    bool is_folder;
    bool is_regular;
    int permissions;
    uint64_t access; /* changes with its permissions or its owners */
    uint64_t size;
    uint64_t identity; /* the same for every name of one file */
    uint64_t stamp;    /* changes when the file does */
} path_facts;

/* Follows links. */
path_facts ric_look_at(const char *path);
path_facts ric_look_at_descriptor(int descriptor);

/* Whether the name is in use, even by a link to nothing. */
bool ric_name_is_taken(arena *memory, const char *path);

/* Where a file that is written through this path will be, once any missing folders are made: an absolute path with no
   link, `.` or `..` in it. Null if its links go round in a circle. */
const char *ric_resolve_path(arena *memory, const char *path);

/* A copy in which Windows' backslashes are slashes, which it takes too. Then what we print and write is the same on
   every system, and suits Make, CMake and GitHub. Joined and resolved paths have them as well. */
const char *ric_with_slashes(arena *memory, const char *path);

/* Of `C:` or `//server/share` at its start, on Windows; and otherwise 0. */
size_t ric_length_of_drive(const char *path);

/* Whether it has no name at its end. */
bool ric_ends_as_folder(const char *path);

const char *ric_folder_of(arena *memory, const char *path);
const char *ric_name_of(arena *memory, const char *path);
const char *ric_join_path(arena *memory, const char *folder, const char *name);

/* Adds the names in a folder, in the order of their bytes. Returns 0 or an error. */
typedef ARRAY(const char *) path_list;
int ric_list_folder(arena *memory, const char *path, path_list *names);

/* Whether it ends in .yaml or .yml, in any letter case. */
bool ric_is_named_as_content(const char *path);

/* "No such file or directory". */
const char *ric_describe_error(arena *memory, int error);

#endif
