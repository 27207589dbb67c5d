/* The one file that a command writes. It is put together in memory, so that a failure leaves the last one whole. */
#ifndef CLI_DOCUMENT_H
#define CLI_DOCUMENT_H

#include "cli/command.h"

typedef struct document {
    FILE *out;
    char *bytes;
    size_t size;
} document;

void open_document(const invocation *call, document *text);

/* Closes it, and replaces the file that --output names; with none, or "-", prints it. Returns an exit status. */
int deliver_document(const invocation *call, document *text);

#endif
