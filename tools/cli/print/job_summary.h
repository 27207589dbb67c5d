/* GitHub shows ten errors and ten warnings of a step as annotations, and drops the rest. A job's summary has room. */
#ifndef CLI_PRINT_JOB_SUMMARY_H
#define CLI_PRINT_JOB_SUMMARY_H

#include "compiler.h"

/* Writes the diagnostics as Markdown, or nothing if annotations show them all. */
void write_job_summary(buffer *out, const compiler *c);

#endif
