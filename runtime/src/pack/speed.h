/* A build that is optimized for size leaves out what only makes the same answers quicker. */
#ifndef RIC_PACK_SPEED_H
#define RIC_PACK_SPEED_H

#include <stdbool.h>

#ifdef __OPTIMIZE_SIZE__
#define RIC_FAVORS_SPEED false
#else
#define RIC_FAVORS_SPEED true
#endif

#endif
