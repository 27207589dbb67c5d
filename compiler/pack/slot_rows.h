/* Where in a unit's memory each technique's cooldown is kept. */
#ifndef PACK_SLOT_ROWS_H
#define PACK_SLOT_ROWS_H

#include "pack/table.h"

/* The table of uses must be complete. */
void ric_pack_cooldown_slots(compiler *c);

#endif
