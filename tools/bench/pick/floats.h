/* The baseline: the whole hit formula in floats, as a careful game programmer would write it. Everything that depends
   only on the context is worked out before the loop over parts, and the loop has no branch. */
#ifndef BENCH_PICK_FLOATS_H
#define BENCH_PICK_FLOATS_H

#include "ricasso.h"

typedef struct float_tables float_tables;

/* Copies what the baseline needs for one body out of a pack. The caller frees it. */
float_tables *float_tables_new(const ric_pack *pack, ric_id body);

/* The part struck, or 0. */
ric_id float_pick(const float_tables *tables, const ric_attack *attack, const ric_defender *defender, ric_rng *rng);

#endif
