/* Writes a pack as the file that ric_pack_open reads. */
#ifndef EMIT_BINARY_H
#define EMIT_BINARY_H

#include "base/buffer.h"
#include "ricasso/pack.h"

/* `out` must be empty. The bytes are the same from every host. */
void ric_emit_binary(const ric_pack *pack, buffer *out);

#endif
