/* Replaces output files so that a failure, a kill or a second build at once leaves each of them whole. */
#ifndef CLI_IO_OUTPUTS_H
#define CLI_IO_OUTPUTS_H

#include "cli/io/inputs.h"

typedef struct output_file {
    const char *path;
    const char *bytes;
    size_t size;
} output_file;

/* Returns null, or a sentence that says how writing these would cost someone an input, other content, or another of
   them. */
const char *ric_check_outputs(const input_set *inputs, const char *const *paths, size_t count);

/* Whether it is a device, a pipe or where this program's own output goes. Those are written to, and never replaced. */
bool ric_is_stream(const char *path);

/* Whether the file on disk already has these bytes. Text may end its lines with CRLF instead. */
bool ric_is_up_to_date(arena *memory, const output_file *file);

/* Makes any missing folders, and writes the files that differ, through any links. None is replaced until all have been
   written beside their places. Returns null, or a sentence that says what failed. */
const char *ric_replace_files(arena *memory, const output_file *files, size_t count);

/* Adds to the end of a file that other programs write too. Returns null, or a sentence that says what failed. */
const char *ric_append_to_file(arena *memory, const output_file *file);

/* As ric_check_outputs, for the one output that is content. */
const char *ric_check_patch_output(const input_set *inputs, const char *path);

#endif
