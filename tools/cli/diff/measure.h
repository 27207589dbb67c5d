/* Puts one question to the runtime about both versions of the content. */
#ifndef CLI_DIFF_MEASURE_H
#define CLI_DIFF_MEASURE_H

#include "cli/diff/diff.h"

/* How far the chance that moved most did. */
ric_chance measure_size(comparison *found, const situation *asked);

/* Every chance that moved by the threshold or more. */
movement measure_movement(comparison *found, const situation *asked);

#endif
