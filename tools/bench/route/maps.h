/* Seeded maps for the route benchmark. Each has a way from its first square to its last. */
#ifndef RICASSO_BENCH_ROUTE_MAPS_H
#define RICASSO_BENCH_ROUTE_MAPS_H

#include <stdint.h>

enum {
    SIDE = 511,
    SQUARES = SIDE * SIDE,
    FLOOR = 0,
    WALL = 1
};

/* Each fills in SQUARES bytes. */
void make_open_ground(uint8_t *squares, uint64_t seed);

/* Rooms of 15 by 15, with a door at a random place in each wall. */
void make_rooms(uint8_t *squares, uint64_t seed);

/* One square in four is a wall. */
void make_rubble(uint8_t *squares, uint64_t seed);

/* Corridors one square wide, with no loops, dug depth first. */
void make_maze(uint8_t *squares, uint64_t seed);

#endif
