/* A search that spreads outward from some squares, nearest first, in the caller's scratch memory. It lists every square
   that it marks, so cleaning up costs as little as the search did.

   A square's *mark* is that of the square that it was reached from, plus its own weight. Since a square weighs the same
   from every side, the first mark that it gets is its least. The *front* is the marked squares that have yet to spread.
   Where every step counts as 1 it is a ring at the end of the list, and otherwise a heap at the start. */
#ifndef RICASSO_GRID_FLOOD_H
#define RICASSO_GRID_FLOOD_H

#include "grid/footing.h"

typedef struct ric_flood {
    const ric_grid *grid;
    ric_square mover;
    uint32_t *marks;  /* For each square of the map; 0 for none. */
    uint32_t *listed; /* The marked squares, as x + 65536 y. */
    uint8_t *trail;   /* Room for one direction for each square of the map. */
    uint32_t count;
    uint32_t front; /* Where the front starts in `listed`. */
    uint32_t front_end;
    uint32_t level; /* The least mark in the front. Every square that has none would get a higher one. */
} ric_flood;

/* The ways to step, in the order that breaks ties. */
extern const uint8_t ric_step_order[8];

void ric_flood_start(ric_flood *flood, const ric_grid *grid, uint32_t *scratch, ric_square mover);

/* Sets the mark of a square of the map, and lists it if it is new. */
void ric_flood_mark(ric_flood *flood, ric_square square, uint32_t mark);

/* Adds a square to the front, unless it is marked. Where every step counts as 1, so must the mark. */
void ric_flood_seed(ric_flood *flood, ric_square square, uint32_t mark);

/* Spreads until the level is at least this, or more than `budget` squares are marked, or the front is empty. */
void ric_flood_spread(ric_flood *flood, uint32_t level, uint32_t budget);

/* Wipes the marks, which leaves the flood as it started. */
void ric_flood_clear(ric_flood *flood);

/* Spreads from the mover to every square that a move of this length could end on, and perhaps to some more. Afterwards
   the list has the mover first, and is in order of marks. */
void ric_flood_around(ric_flood *flood, uint32_t length);

/* Whether a square of that flood is one that the move could end on. */
bool ric_flood_affords(const ric_flood *flood, ric_square square, uint32_t length);

static inline ric_square ric_flood_square(const ric_flood *flood, uint32_t position)
{
    ric_square square = {(int16_t)(flood->listed[position] & 0xFFFFU), (int16_t)(flood->listed[position] >> 16)};

    return square;
}

static inline uint32_t ric_mark_of(const ric_flood *flood, ric_square square)
{
    return flood->marks[ric_square_index(flood->grid, square)];
}

static inline bool ric_flood_is_spent(const ric_flood *flood)
{
    return flood->front == flood->front_end;
}

#endif
