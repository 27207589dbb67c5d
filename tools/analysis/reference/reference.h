/* What the key tables and the list of diagnostics say, for editors and for the manual. */
#ifndef REFERENCE_REFERENCE_H
#define REFERENCE_REFERENCE_H

#include "base/buffer.h"

void ric_write_json_schema(buffer *out);

/* docs/keys.md and docs/diagnostics.md */
void ric_write_keys_page(buffer *out);
void ric_write_diagnostics_page(buffer *out);

#endif
