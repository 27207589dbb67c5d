/* What the key tables ask of this stage, beyond mirroring each key in its column. */
#ifndef PACK_HANDLERS_H
#define PACK_HANDLERS_H

#include "pack/table.h"
#include "resolve/definition.h"

/* Each fills its key's column. It is not called for an absent key with no default. */
#define DECLARE_PACKER(name) void ric_pack_##name(compiler *c, const value *written, void *column);
COLUMN_PACKERS(DECLARE_PACKER)

/* Each completes a row after its columns are filled. For row 0, `written` is null. */
#define DECLARE_FINISHER(name) void ric_finish_##name##_row(compiler *c, const value *written, void *row);
ROW_FINISHERS(DECLARE_FINISHER)

#endif
