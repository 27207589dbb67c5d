/* Packs formulas, and gives each chance and each roll its salt. */
#ifndef PACK_FORMULA_ROWS_H
#define PACK_FORMULA_ROWS_H

#include "pack/table.h"
#include "resolve/definition.h"

ric_number ric_pack_formula(compiler *c, const formula *written);

/* Gives the first row of a formula for `measured` less each bound, or 0 for a bound that is null. Each of the three is
   a number or a formula. Dice in `measured` fall the same way in both. */
typedef struct differences {
    uint32_t from_least;
    uint32_t from_most;
} differences;

differences ric_pack_differences(compiler *c, const value *measured, const value *least, const value *most);

/* What keeps one chance apart from all others: the id of the definition that it is in, and its place among that one's
   chances. No other definition comes into it, so adding one changes no fight. */
uint32_t ric_next_salt(compiler *c);

#endif
