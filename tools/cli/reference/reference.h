/* What the key tables and the list of diagnostics say, for editors and for the manual. */
#ifndef CLI_REFERENCE_REFERENCE_H
#define CLI_REFERENCE_REFERENCE_H

#include "cli/reference/shapes.h"

#include <stdio.h>

void write_json_schema(FILE *out, const shape_list *shapes);

/* docs/keys.md and docs/diagnostics.md */
void write_keys_page(FILE *out, const shape_list *shapes);
void write_diagnostics_page(FILE *out);

#endif
