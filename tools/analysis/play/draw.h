/* The map as text. */
#ifndef PLAY_DRAW_H
#define PLAY_DRAW_H

#include "base/buffer.h"
#include "ricasso/world.h"

/* Adds the map with its units, and then a line for each unit on stage. Content's text is escaped. */
void ric_draw_world(buffer *out, ric_world *world);

#endif
