/* Which of the runtime's features a pack needs. */
#ifndef PACK_FEATURE_ROWS_H
#define PACK_FEATURE_ROWS_H

#include "pack/table.h"

/* Fills the table of features from all the others, which must be complete. */
void ric_pack_features(compiler *c);

#endif
