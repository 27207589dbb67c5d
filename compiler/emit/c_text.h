/* The emit stage: a pack as C. The text depends on the content and the name alone. */
#ifndef EMIT_C_TEXT_H
#define EMIT_C_TEXT_H

#include "context/compiler.h"
#include "ricasso/compiler.h"

/* Why `name` cannot prefix a pack's symbols, or null if it can. */
const char *ric_pack_name_fault(const char *name);

/* NAME.h: the roots, and a constant for each id. */
void ric_emit_header(compiler *c, const char *name, buffer *out);

/* NAME.c: the tables. */
void ric_emit_source(compiler *c, const char *name, buffer *out);

/* Every file of a build, the header first and the tables second. */
ric_generated_files ric_emit_files(compiler *c, const char *name);

#endif
