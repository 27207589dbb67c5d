#ifndef EMIT_FEATURES_H
#define EMIT_FEATURES_H

#include "base/buffer.h"
#include "ricasso/pack.h"

/* NAME_features.h, with which the runtime's sources leave out what the pack never needs. */
void ric_emit_features(const ric_pack *pack, const char *name, buffer *out);

#endif
