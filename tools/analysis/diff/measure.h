/* Puts one question to the runtime about both versions of the content. */
#ifndef DIFF_MEASURE_H
#define DIFF_MEASURE_H

#include "analysis/diff/diff.h"

/* Whether play allows it, in both versions. */
bool ric_can_arise(const comparison *found, const situation *asked);

/* How far the chance that moved most did. */
ric_chance ric_measure_size(comparison *found, const situation *asked);

/* Every chance that moved by the threshold or more. */
movement ric_measure_movement(comparison *found, const situation *asked);

#endif
