/* The read stage: from libyaml's events to nodes. */
#ifndef READ_YAML_H
#define READ_YAML_H

#include "diagnostics/diagnostics.h"
#include "read/node.h"

/* Adds the file's documents to c->documents. A file that is not well formed adds none. */
void ric_read_yaml(compiler *c, source_file *file);

/* The one value that a source has from `start` on. Returns false after an error. */
bool ric_read_rest(compiler *c, source_file *file, size_t start, node *read);

/* One value from a key table's default. Its nodes have no file. */
const node *ric_read_default(compiler *c, const char *text);

#endif
