/* Packs what the runtime looks ids up by: their text, names and data. */
#ifndef PACK_CATALOG_ROWS_H
#define PACK_CATALOG_ROWS_H

#include "pack/table.h"
#include "resolve/definition.h"

/* The entries and constants of every kind. */
void ric_pack_entries(compiler *c);

/* Packs a record's `name` and `data` in the current layer, and gives the row that refers to them. */
ric_details_row ric_details_of(compiler *c, const value *written);

#endif
