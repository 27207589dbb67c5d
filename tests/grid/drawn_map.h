/* Maps for the grid tests, with their scratch memory. */
#ifndef RICASSO_TESTS_DRAWN_MAP_H
#define RICASSO_TESTS_DRAWN_MAP_H

#include "ricasso/grid.h"

enum {
    WALL = 1,
    UNIT = 2,
    SMOKE = 4, /* what stops sight, on a map that has its own mask for it */
    GAME_BIT = 64
};

typedef struct test_map {
    ric_grid grid;
    uint8_t *squares;
    uint8_t *costs;
    uint8_t *avoid;
    uint32_t *scratch;
    ric_square mover;  /* Drawn as '@'. */
    ric_square target; /* Drawn as 'T'. */
} test_map;

test_map open_map(int width, int height);

/* Each row ends with a newline. '#' is a wall, and any letter or '@' a unit. */
test_map drawn_map(const char *rows);

/* Up to 14 squares a side, anything from empty to choked, with a mover and a target on it. */
test_map random_map(uint64_t *random);

/* The same, with sides from `least` to `most`. */
test_map random_map_between(uint64_t *random, int least, int most);

/* Gives a random map some of costs, avoid, a sight mask and a large mover, for whom it makes room. */
void add_random_ground(test_map *map, uint64_t *random);

ric_square random_square(const test_map *map, uint64_t *random);
uint8_t *square_at(const test_map *map, int x, int y);

/* Also asserts that the searches left their marks wiped. */
void free_map(test_map *map);

/* By plain relaxation: for each square, the fewest steps to one that starts at 0 in `steps`. The rest start at FAR. */
enum {
    FAR = 1000000
};
void relax_steps(const ric_grid *grid, int *steps);

#define assert_square(square, expected_x, expected_y)                                                                \
    ck_assert_msg((square).x == (expected_x) && (square).y == (expected_y), "at %d,%d instead of %d,%d", (square).x, \
                  (square).y, (expected_x), (expected_y))

#endif
