/* Moving, teleporting, swapping and turning. */
#ifndef RIC_WORLD_MOVE_H
#define RIC_WORLD_MOVE_H

#include "world/heading.h"

/* The most squares that a move or a teleport covers: as it is written, and after modifiers. */
uint32_t ric_squares_asked(const ric_deed *deed);
uint32_t ric_squares_after_modifiers(const ric_deed *deed, uint32_t squares);

static inline uint32_t ric_squares_allowed(const ric_deed *deed)
{
    return ric_squares_after_modifiers(deed, ric_squares_asked(deed));
}

/* The map as the mover meets it, and how many of its squares a step takes. */
ric_grid ric_grid_for_move(const ric_deed *deed);
uint32_t ric_cost_of_step(const ric_deed *deed, ric_square to);

/* Whether the mover has been halted in this job, or is down. */
bool ric_is_held_back(const ric_deed *deed);

/* Whether a move, a teleport or a swap would take the unit anywhere. */
bool ric_can_travel(const ric_deed *deed);

/* Carries out a teleport or a swap. */
void ric_skip_squares(ric_world *world, const ric_deed *deed);

/* Plans a move that has so many squares left, into the running job's trail. */
ric_trail ric_plan_trail(const ric_deed *deed, const ric_dice *dice, uint32_t squares);

/* Tells the game and the triggers that a unit has come from a square. Returns whether one halts it. */
bool ric_report_arrival(ric_world *world, ric_event_type type, ric_unit unit, ric_square from);

/* Takes a unit straight to a square where it has room. */
void ric_teleport_unit(ric_world *world, ric_unit unit, ric_square to);

void ric_face_unit(ric_world *world, ric_unit unit, ric_direction facing);
void ric_turn_unit(ric_world *world, const ric_deed *deed);

/* Highest for the northernmost, and then the westernmost. It fits in 21 bits. */
uint32_t ric_precedence_of_square(ric_square at);

/* When one effect moves several units, the highest goes first: whoever is in front, and then the northernmost and the
   westernmost. It fits in 48 bits. */
uint64_t ric_precedence_of_mover(const ric_deed *deed);

#endif
