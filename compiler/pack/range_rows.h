/* What each trigger can be affected by, so that the runtime can leave it alone after any other change. */
#ifndef PACK_RANGE_ROWS_H
#define PACK_RANGE_ROWS_H

#include "pack/table.h"

/* Fills in the `range` and the `rolls` of each trigger, and the thresholds of each scene. The tables of tests, weapons
   and triggers must be complete. */
void ric_pack_trigger_ranges(compiler *c);

#endif
