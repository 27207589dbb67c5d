/* What `diff` found, for people. */
#ifndef CLI_PRINT_COMPARISON_H
#define CLI_PRINT_COMPARISON_H

#include "analysis/diff/diff.h"

void write_comparison(buffer *out, const comparison *found, bool markdown);

#endif
