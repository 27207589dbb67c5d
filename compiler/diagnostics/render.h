/* Writes diagnostics for people, for GitHub Actions, or as JSON. */
#ifndef DIAGNOSTICS_RENDER_H
#define DIAGNOSTICS_RENDER_H

#include "diagnostics/diagnostics.h"

/* Each with its line of source, then a count of errors and warnings if there are any. */
void ric_render_text(compiler *c, buffer *out, bool color);

/* Workflow commands, which annotate a pull request. */
void ric_render_github(const compiler *c, buffer *out);

/* {"errors": 1, "warnings": 0, "diagnostics": [...]} */
void ric_render_json(const compiler *c, buffer *out);

#endif
