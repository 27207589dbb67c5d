/* YAML's tags. The key tables say what type each value has, so a tag can only agree with what is written, or not. */
#ifndef READ_TAG_H
#define READ_TAG_H

#include "diagnostics/diagnostics.h"
#include "read/node.h"

/* `tag` is as libyaml gives it. Returns false, having reported why, if the node cannot be read as it asks. */
bool ric_apply_tag(compiler *c, node *tagged, const char *tag);

/* Whether text without quotes means null. */
bool ric_spells_null(const symbol *text);

#endif
