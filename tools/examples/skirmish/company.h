/* The game's own characters, and how it tells of them. */
#ifndef SKIRMISH_COMPANY_H
#define SKIRMISH_COMPANY_H

#include "game.h"

#define CHARACTER_COUNT 5

/* Ends the program on an error that it has no answer to. */
void require(ric_error error);

/* Adds every character to the world: the player's in the west, and the brigands in the east. */
void enlist_everyone(ric_world *world, ric_rng *rng);

const char *name_of(const ric_world *world, ric_unit unit);

/* The map, and then who stands where. */
void draw(const ric_world *world);

void narrate(const ric_world *world, const ric_event *event);

#endif
