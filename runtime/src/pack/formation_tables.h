/* The tables of formations. The compiler turns each zone into ranks and files of spots, `spacing` apart, with rank 0
   nearest the enemy. So the runtime needs no geometry to keep units apart, and treats opposite sides alike. */
#ifndef RIC_PACK_FORMATION_TABLES_H
#define RIC_PACK_FORMATION_TABLES_H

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
#define ric_spawn_row_columns(X)                                                    \
    X(uint32_t, pattern, BELOW(RIC_PATTERN_RANDOM + 1)) /* instead of its zone's */ \
    X(uint32_t, post, BELOW(RIC_POST_SUPPORT + 1))                                  \
    X(int32_t, distance, NUMBER) /* from the enemy, or 0 */
RIC_ROW(ric_spawn_row);

#define RIC_FACING_OUTWARD (RIC_DIRECTION_NORTHWEST + 1u)

#define ric_zone_row_columns(X)                                                                               \
    /* A team's units are dealt to its `shares` zones in turn, and this one's turn is `share`. */             \
    X(uint32_t, team, ID(TEAM))                                                                               \
    X(uint32_t, share, NUMBER)                                                                                \
    X(uint32_t, shares, NUMBER)                                                                               \
                                                                                                              \
    X(uint32_t, pattern, BELOW(RIC_PATTERN_RANDOM + 1))                                                       \
    X(uint32_t, facing, BELOW(RIC_FACING_OUTWARD + 1)) /* a ric_direction, or RIC_FACING_OUTWARD */           \
    X(ric_span, statuses, IDS(STATUS))                                                                        \
                                                                                                              \
    /* The first spot of rank 0, and the step from a rank to the next. Files run at a right angle to that. */ \
    X(int32_t, x, NUMBER)                                                                                     \
    X(int32_t, y, NUMBER)                                                                                     \
    X(int32_t, back_x, NUMBER)                                                                                \
    X(int32_t, back_y, NUMBER)                                                                                \
    X(int32_t, ranks, NUMBER)                                                                                 \
    X(int32_t, files, NUMBER)                                                                                 \
    X(int32_t, spacing, NUMBER)                                                                               \
    X(int32_t, lead, NUMBER) /* how far the enemy is ahead of rank 0 */
RIC_ROW(ric_zone_row);

#define ric_formation_row_columns(X) X(ric_span, zones, ROWS(zones))
RIC_ROW(ric_formation_row);

static inline ric_square ric_square_of_spot(const ric_zone_row *zone, int32_t rank, int32_t file)
{
    ric_square square = {(int16_t)(zone->x + rank * zone->back_x - file * zone->back_y),
                         (int16_t)(zone->y + rank * zone->back_y + file * zone->back_x)};

    return square;
}

#endif
