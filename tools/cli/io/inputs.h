/* Finds the files of each input, and reads them into a compiler. */
#ifndef CLI_IO_INPUTS_H
#define CLI_IO_INPUTS_H

#include "base/buffer.h"
#include "cli/io/paths.h"
#include "compiler.h"

typedef struct input_file {
    const char *path;
    uint32_t input; /* which one it belongs to */
    path_facts facts;
    const char *fault; /* why it cannot be read, or null */
} input_file;

/* One with only its arena set is empty. */
typedef struct input_set {
    arena *memory;
    uint32_t count; /* of inputs */
    ARRAY(input_file) files;
    path_list folders; /* all that were searched */
    hash_map seen;     /* by identity */

    uint64_t stamp;      /* changes when a file or a fault does, comes or goes */
    uint64_t text_stamp; /* of what was read from the regular files, once they have been */
} input_set;

/* A file, or a folder of *.yaml and *.yml at any depth. A later input may patch an earlier one. */
void ric_find_input(input_set *inputs, const char *path);

/* Gives the compiler each file's bytes, or the reason that there are none. Without one, it only takes `text_stamp`. */
void ric_read_inputs(input_set *inputs, compiler *c);

/* Both of those, for a compiler that has no source yet. */
void ric_add_inputs(compiler *c, const char *const *paths, size_t count);

/* Adds a file's bytes, and stops soon after there are more than `most`. Returns 0 or an error. */
int ric_read_file(const char *path, buffer *bytes, size_t most);

#endif
