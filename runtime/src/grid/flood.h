/* A breadth-first search that grows one ring of squares at a time, in the caller's scratch memory. It lists every
   square that it marks, so cleaning up costs as little as the search did. */
#ifndef RICASSO_GRID_FLOOD_H
#define RICASSO_GRID_FLOOD_H

#include "grid/step.h"

typedef struct ric_flood {
    const ric_grid *grid;
    ric_square mover; /* Counts as free, since it is the mover who has taken it. */
    uint32_t *marks;  /* For each square of the map: 0, or its number of steps plus 1. */
    uint32_t *listed; /* The marked squares, in order, as x + 65536 y. */
    uint8_t *trail;   /* Room for one direction for each square of the map. */
    uint32_t count;
    uint32_t ring;  /* Where the outermost ring starts in `listed`. */
    uint32_t depth; /* The number of steps to that ring. */
} ric_flood;

/* The ways to step, in the order that breaks ties. */
extern const uint8_t ric_step_order[8];

void ric_flood_start(ric_flood *flood, const ric_grid *grid, uint32_t *scratch, ric_square mover);

/* Sets the number of steps of a square of the map, and lists it if it is new. */
void ric_flood_mark(ric_flood *flood, ric_square square, uint32_t steps);

/* Adds the next ring, which is empty when there is nowhere left to go. */
void ric_flood_spread(ric_flood *flood);

/* Starts from the mover, and spreads for a number of steps. */
void ric_flood_around(ric_flood *flood, uint32_t steps);

/* Wipes the marks, which leaves the flood as it started. */
void ric_flood_clear(ric_flood *flood);

static inline ric_square ric_flood_square(const ric_flood *flood, uint32_t position)
{
    ric_square square = {(int16_t)(flood->listed[position] & 0xFFFFU), (int16_t)(flood->listed[position] >> 16)};

    return square;
}

#endif
