/* The grid layer: geometry, sight and movement on a map of squares. It needs no pack and no world, so a game can use it
   on a map of its own. x grows east and y grows south. Nothing here keeps a pointer after it returns. */
#ifndef RICASSO_GRID_H
#define RICASSO_GRID_H

#include "base.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Two squares that are compared may be at most 32,767 apart on each axis. */
typedef struct ric_square {
    int16_t x;
    int16_t y;
} ric_square;

/* A rectangle of squares, with both corners included. `from` is the northwest one. */
typedef struct ric_rect {
    ric_square from;
    ric_square to;
} ric_rect;

typedef enum ric_direction {
    RIC_DIRECTION_NONE,
    RIC_DIRECTION_NORTH,
    RIC_DIRECTION_NORTHEAST,
    RIC_DIRECTION_EAST,
    RIC_DIRECTION_SOUTHEAST,
    RIC_DIRECTION_SOUTH,
    RIC_DIRECTION_SOUTHWEST,
    RIC_DIRECTION_WEST,
    RIC_DIRECTION_NORTHWEST
} ric_direction;

/* Geometry. A direction outside the enum counts as none. */

/* The straight-line distance, rounded down, so that all eight neighbors are at 1. */
uint32_t ric_distance(ric_square a, ric_square b);

/* The square of the exact distance. It orders squares that ric_distance cannot tell apart, and is cheaper:
   `ric_distance(a, b) <= n` is `ric_distance_squared(a, b) < (n + 1) * (n + 1)`. */
uint32_t ric_distance_squared(ric_square a, ric_square b);

/* The nearest of the eight directions, or none from a square to itself. */
ric_direction ric_direction_to(ric_square from, ric_square to);

/* Turns clockwise by eighths of a circle, or the other way when negative. None stays none. */
ric_direction ric_turn(ric_direction direction, int eighths);

/* The adjacent square, whether or not it is on any map. With no direction, the square itself. */
ric_square ric_neighbor(ric_square square, ric_direction direction);

/* Where the attacker stands as the defender sees it. Both are none when the defender has no facing or the two share a
   square. The inside angles are on the defender's right, or its left when it is left-handed. */
ric_arc ric_arc_of(ric_square defender, ric_direction facing, ric_square attacker);
ric_angle ric_angle_of(ric_square defender, ric_direction facing, bool left_handed, ric_square attacker);

/* A walk along the line between two centers, through each square whose interior it crosses. Sight follows this line.

       for (ric_line_start(&line, archer, orc); ric_line_next(&line);) { ... line.at ... }
*/
typedef struct ric_line {
    ric_square at;
    ric_square before; /* The square before `at`. Where the line passes through a corner, the two are diagonal. */
    ric_square end;

    /* Private. */
    int32_t east;
    int32_t south;
    int32_t lean;
} ric_line;

void ric_line_start(ric_line *line, ric_square from, ric_square to);

/* Moves on a square, or returns false if the line is at its end. It visits `to`, but not `from`. */
bool ric_line_next(ric_line *line);

/* Writes up to 3 squares that could cover `to` from `from`, and returns how many. The first is the last that the line
   crosses before `to`, which is `from` itself for some neighbors. A line that enters by a corner also has the two
   squares that meet there, which makes 3. A square has none from itself. */
uint32_t ric_line_approach(ric_square from, ric_square to, ric_square *squares);

/* Maps. */

/* A mover's view of the game's map: one byte for each square, row by row from the north. The game says which bits
   matter, so the rest are its own, and a ghost or a bird can view the same bytes through other masks. Sides are at most
   32,767, and everything off the map is solid. The members after `taken` may be left at zero. */
typedef struct ric_grid {
    const uint8_t *squares;
    uint16_t width;
    uint16_t height;
    uint8_t solid;  /* Any of these bits stops movement. */
    uint8_t taken;  /* Any of these bits means that a unit stands there, which stops movement only. */
    uint8_t opaque; /* Any of these bits stops sight. 0 means the same as `solid`. */
    uint8_t size;   /* The mover fills so many squares each way, and is at the northwest one. 0 means 1. */

    /* Each is null, or has a byte for each square. A large mover counts the highest of the squares that it fills. */
    const uint8_t *costs; /* How many squares of a move it takes to enter. 0 means 1. */
    const uint8_t *avoid; /* Added to that in choosing a route, but never paid. */
} ric_grid;

/* Whether all that the mover would fill from this square is on the map, and neither solid nor taken. */
bool ric_grid_is_free(const ric_grid *grid, ric_square square);

/* Moves `square` to the nearest free one by exact distance, walls or no walls; the northernmost and then the
   westernmost wins a tie. Returns false, changing nothing, if `square` is off the map or none is free. */
bool ric_grid_nearest_free(const ric_grid *grid, ric_square *square);

/* Whether a step ends on a free square without squeezing diagonally between two solid ones. Here and in the searches,
   the squares that the mover fills at `from` may be marked as taken. */
bool ric_grid_can_step(const ric_grid *grid, ric_square from, ric_direction direction);

/* How many squares of a move a step to this one takes: at least 1. */
uint32_t ric_grid_cost(const ric_grid *grid, ric_square square);

/* Whether the line between two centers stays out of the interior of every opaque square between them, and out of every
   seam where two touch at a corner. The answer is the same both ways, and false if either is off the map. */
bool ric_grid_can_see(const ric_grid *grid, ric_square from, ric_square to);

/* Searches. Each takes `scratch`: RIC_GRID_SCRATCH_WORDS words that the caller fills with zeros once. A search leaves
   them ready for the next one on any map of the same width and height, and touches only what it explores. A mover
   that is off the map goes nowhere.

   `max_steps` is the length of the move, from which each step's cost is paid. The first step of a move is allowed
   whatever it costs, so that no ground holds a slow mover for ever. */

#define RIC_GRID_SCRATCH_WORDS(width, height) ((size_t)(width) * (size_t)(height)*9 / 4 + 1)

/* Where a route leads. A single square is an area whose corners are equal. */
typedef struct ric_goal {
    ric_rect area;
    uint16_t within; /* 0 enters the area. Otherwise the route leads beside it, and ends once it is this near. */
    bool in_sight;   /* Near is not enough: the route goes on until the goal's nearest square is in sight too. */
} ric_goal;

/* Writes the first squares of a shortest route into `steps`, up to `max_steps`, and returns how many it wrote: 0 if the
   mover has arrived or cannot take a step. To approach a unit, give its square and a `within` of 1. With `costs` or
   `avoid`, the shortest route is the one on which they add up to least.

   Among equally short routes each step is the one that ends nearest the goal, and then the first of north, east, south,
   west, northeast, southeast, southwest and northwest. When units close every route, the mover follows the one that
   ignores them until it meets one. When walls do, it stays. */
uint32_t ric_grid_route(const ric_grid *grid, uint32_t *scratch, ric_square from, const ric_goal *goal,
                        ric_square *steps, uint32_t max_steps);

/* Whether ric_grid_route would take a step. It mostly knows without finding the route. */
bool ric_grid_can_advance(const ric_grid *grid, uint32_t *scratch, ric_square from, const ric_goal *goal);

/* What a mover flees from. */
typedef struct ric_threats {
    const ric_square *squares;
    uint32_t count;
    uint16_t lookahead; /* How many steps the mover thinks ahead; never fewer than it takes. 12 gets out of a room. */
} ric_threats;

/* Like ric_grid_route, but away. The mover runs straight from the nearest threat if that way is open for the whole
   lookahead and gains ground. Otherwise it heads for the square within the lookahead that is farthest from any threat,
   even if it must pass one to get there. Returns 0 when no such square is better than its own. */
uint32_t ric_grid_flee(const ric_grid *grid, uint32_t *scratch, ric_square from, const ric_threats *threats,
                       ric_square *steps, uint32_t max_steps);

/* Counts the other squares that a mover can reach in at most `max_steps`, and writes the first `capacity` of them into
   `squares`, those that cost least first. It takes no notice of `avoid`. */
uint32_t ric_grid_reachable(const ric_grid *grid, uint32_t *scratch, ric_square from, uint32_t max_steps,
                            ric_square *squares, uint32_t capacity);

#ifdef __cplusplus
}
#endif

#endif
