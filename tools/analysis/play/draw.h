/* The map as text. */
#ifndef PLAY_DRAW_H
#define PLAY_DRAW_H

#include "base/arena.h"
#include "ricasso/world.h"

#include <stdio.h>

/* Prints the map with its units, and then a line for each unit on stage. Content's text is escaped. */
void ric_draw_world(FILE *out, arena *memory, ric_world *world);

#endif
