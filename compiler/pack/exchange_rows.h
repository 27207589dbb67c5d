/* The columns of the exchange's rows that do not simply mirror a key. */
#ifndef PACK_EXCHANGE_ROWS_H
#define PACK_EXCHANGE_ROWS_H

#include "compiler.h"

/* A key's `pack`: a ric_span of the `needs` table. */
void ric_pack_needs(compiler *c, const value *needs, void *column);

/* Each is its record's `finish`. */
void ric_fill_action_row(compiler *c, const value *written, void *row);
void ric_fill_armor_row(compiler *c, const value *written, void *row);
void ric_fill_pairing_row(compiler *c, const value *written, void *row);

#endif
