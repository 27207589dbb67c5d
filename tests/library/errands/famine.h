/* Stands between the libraries and the allocator, to count their allocations and to refuse one. */
#ifndef ERRANDS_FAMINE_H
#define ERRANDS_FAMINE_H

#include <stddef.h>

/* Starts counting afresh. Allocation number `refused`, counting from 1, will fail; with 0, none will. */
void start_famine(size_t refused);

size_t allocations_asked(void);

/* Of all time, less those that have been freed. */
long blocks_held(void);

#endif
