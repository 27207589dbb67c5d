/* How much room a world's queue needs for the pack's content. */
#ifndef PACK_QUEUE_ROWS_H
#define PACK_QUEUE_ROWS_H

#include "pack/table.h"

/* Fills in the `queue` of the rules and of each scene. The tables of effects and triggers must be complete. */
void ric_pack_queue_sizes(compiler *c);

#endif
