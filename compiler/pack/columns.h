/* Fills rows from values, as their key tables direct. */
#ifndef PACK_COLUMNS_H
#define PACK_COLUMNS_H

#include "pack/table.h"
#include "resolve/definition.h"

/* Fills the columns of `keys` and of its parts that have no table, with defaults for what is absent; then its tag;
   then calls its `finish`. `written` may be null. */
void ric_pack_record(compiler *c, const value *written, const record *keys, void *row);

/* Packs one value as its key and form direct, its `pack` included. `column` is the key's own column. */
void ric_pack_value(compiler *c, const value *written, void *column);

/* What a scalar puts in a column; 0 for null. */
uint32_t ric_pack_scalar(compiler *c, const value *written);

/* A row for each definition of the kind, in each table that its record and their parts name. */
void ric_pack_definitions(compiler *c, const kind *of);

#endif
