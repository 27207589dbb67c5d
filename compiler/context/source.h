/* The files of a compilation, and places in them. */
#ifndef CONTEXT_SOURCE_H
#define CONTEXT_SOURCE_H

#include "base/arena.h"

#include <stdbool.h>
#include <stdint.h>

typedef struct source_file {
    const char *path;
    uint32_t input; /* which of the command's inputs it came from; a later one may patch an earlier */
    uint32_t order; /* among all files, for sorting diagnostics */
    char *text;     /* terminated; UTF-8, once the file has been parsed */
    size_t size;
    ARRAY(uint32_t) line_starts; /* worked out when a diagnostic first needs them */
    bool has_all_lines;
    bool is_option; /* it is no file, but an assignment, and its path is the option that gave it */
} source_file;

/* Lines and columns count from 1, in characters. A null file is a built-in default. */
typedef struct place {
    source_file *file;
    uint32_t line;
    uint32_t column : 20; /* these two saturate */
    uint32_t width : 12;
} place;

/* Whether it is in an option, which has no line that a program could open. */
static inline bool is_in_option(place at)
{
    return at.file != NULL && at.file->is_option;
}

place ric_place_at(source_file *file, size_t line, size_t column, size_t width);

/* The place of a byte of the file's text. */
place ric_place_of_offset(arena *memory, source_file *file, size_t offset);

/* Where a line starts in the text, and its size in bytes without the break. Past the end, it is empty. */
const char *ric_source_line(arena *memory, source_file *file, uint32_t line, size_t *size);

/* Rewrites the first `size` bytes of a file that libyaml found to be UTF-16 as UTF-8, for excerpts. */
void ric_source_from_utf16(arena *memory, source_file *file, size_t size);

#endif
