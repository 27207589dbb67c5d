/* Moving, teleporting, swapping and turning. */
#ifndef RIC_WORLD_MOVE_H
#define RIC_WORLD_MOVE_H

#include "world/heading.h"

/* The most squares that a move or a teleport covers, after modifiers. */
uint32_t ric_squares_allowed(const ric_deed *deed);

/* Whether a move, a teleport or a swap would take the unit anywhere. */
bool ric_can_travel(const ric_deed *deed);

/* Carries out a teleport or a swap. */
void ric_skip_squares(ric_world *world, const ric_deed *deed);

/* Carries out up to RIC_STRIDE steps of a move. */
void ric_take_steps(ric_world *world, const ric_deed *deed);

/* Takes a unit straight to a square that is not solid. Anyone there changes places with it. */
void ric_teleport_unit(ric_world *world, ric_unit unit, ric_square to);

void ric_face_unit(ric_world *world, ric_unit unit, ric_direction facing);
void ric_turn_unit(ric_world *world, const ric_deed *deed);

/* When one effect moves several units, the highest goes first: whoever is in front, and then the northernmost and the
   westernmost. It fits in 48 bits. */
uint64_t ric_precedence_of_mover(const ric_deed *deed);

#endif
