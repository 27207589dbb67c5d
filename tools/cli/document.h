/* The one file that a command writes. It is put together in memory, so that a failure leaves the last one whole. */
#ifndef CLI_DOCUMENT_H
#define CLI_DOCUMENT_H

#include "cli/command.h"

/* Claims the file that --output names, if any. Returns an exit status. */
int claim_document(invocation *call);

/* Replaces that file; with none, or "-", prints the text. Returns an exit status. */
int deliver_document(const invocation *call, buffer *text);

#endif
