/* The tables of formations. The compiler turns each zone into ranks and files of spots, `spacing` apart, with rank 0
   nearest the enemy. So the runtime needs no geometry to keep units apart, and treats opposite sides alike. */
#ifndef RIC_WORLD_FORMATION_TABLES_H
#define RIC_WORLD_FORMATION_TABLES_H

#include "pack/rows.h"
#include "ricasso/grid.h"

typedef enum ric_pattern {
    RIC_PATTERN_NONE,
    RIC_PATTERN_SPREAD, /* which a creature calls `alone` */
    RIC_PATTERN_CLUSTER,
    RIC_PATTERN_LINE,
    RIC_PATTERN_RING,
    RIC_PATTERN_RANDOM
} ric_pattern;

/* A creature's `role`. */
typedef enum ric_post {
    RIC_POST_INDEPENDENT,
    RIC_POST_LEADER,
    RIC_POST_FLANKER,
    RIC_POST_SUPPORT
} ric_post;

/* Where a creature likes to start. */
typedef struct ric_spawn_row {
    uint32_t pattern; /* instead of its zone's */
    uint32_t post;
    int32_t distance; /* from the enemy, or 0 */
} ric_spawn_row;

#define RIC_FACING_OUTWARD (RIC_DIRECTION_NORTHWEST + 1u)

typedef struct ric_zone_row {
    /* A team's units are dealt to its `shares` zones in turn, and this one's turn is `share`. */
    uint32_t team;
    uint32_t share;
    uint32_t shares;

    uint32_t pattern;
    uint32_t facing; /* a ric_direction, or RIC_FACING_OUTWARD */
    ric_span statuses;

    /* The first spot of rank 0, and the step from a rank to the next. Files run at a right angle to that. */
    int32_t x;
    int32_t y;
    int32_t back_x;
    int32_t back_y;
    int32_t ranks;
    int32_t files;
    int32_t spacing;
    int32_t lead; /* how far the enemy is ahead of rank 0 */
} ric_zone_row;

typedef struct ric_formation_row {
    ric_span zones;
} ric_formation_row;

static inline ric_square ric_square_of_spot(const ric_zone_row *zone, int32_t rank, int32_t file)
{
    ric_square square = {(int16_t)(zone->x + rank * zone->back_x - file * zone->back_y),
                         (int16_t)(zone->y + rank * zone->back_y + file * zone->back_x)};

    return square;
}

#define RIC_FORMATION_TABLES(X)                \
    X(formations, ric_formation_row, uint32_t) \
    X(zones, ric_zone_row, uint32_t)

#endif
