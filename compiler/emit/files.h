/* Replaces output files so that a failure, a kill or a second build at once leaves each of them whole. */
#ifndef EMIT_FILES_H
#define EMIT_FILES_H

#include "base/buffer.h"

#include <stdbool.h>

typedef struct output_file {
    const char *path;
    const char *bytes;
    size_t size;
} output_file;

/* Whether the file on disk already has these bytes. */
bool ric_is_up_to_date(const output_file *file);

/* Makes any missing folders, and writes the files that differ. None is replaced until all have been written beside
   their places. Returns null, or a sentence that says what failed. */
const char *ric_replace_files(arena *memory, const output_file *files, size_t count);

#endif
