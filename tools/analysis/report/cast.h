/* How a recording describes its units: as rows of numbers and phrases, which recorder.h lays out. */
#ifndef REPORT_CAST_H
#define REPORT_CAST_H

#include "analysis/report/recorder.h"

/* Its place in the list of phrases, to which it is added if it is new. */
uint32_t ric_phrase_of(recorder *tape, const symbol *text);

/* Leaves in `tape->units` the rows that differ from the last frame's, and returns how many they are. */
size_t ric_find_changed_units(recorder *tape, ric_world *world);

/* Adds "turn" to the frame being written. */
void ric_write_turn(recorder *tape);

#endif
