/* Names the cause of a slip of typing, where libyaml would only say what it expected, or would say nothing. */
#ifndef READ_SYNTAX_H
#define READ_SYNTAX_H

#include "diagnostics/diagnostics.h"
#include "read/node.h"

/* Looks over the indent and the key of a line at which libyaml gave up. Returns whether it has reported why. */
bool ric_explain_line(compiler *c, source_file *file, size_t line);

/* Reports a scalar that starts with something that only looks like a space, and returns whether it did. */
bool ric_report_leading_space(compiler *c, const node *scalar);

/* For a scalar that made no sense: if a look-alike character or a missing space is why, reports that and returns
   true. */
bool ric_report_typing_slip(compiler *c, const node *scalar);

/* Warns of text such as `Guard #2`, whose end has become a comment. */
void ric_check_cut_text(compiler *c, const node *scalar);

void ric_report_missing_space(compiler *c, const node *scalar);
void ric_report_decimal_comma(compiler *c, place at, const char *written);

#endif
