/* The squares that a unit fills, and measuring between two such. Distance and sight go between their nearest squares,
   and arcs between their centers. */
#ifndef RIC_WORLD_FOOTPRINT_H
#define RIC_WORLD_FOOTPRINT_H

#include "world/state.h"

/* The ends of a shortest line from one rectangle to another. */
typedef struct ric_reach_line {
    ric_square from;
    ric_square to;
} ric_reach_line;

static inline int32_t ric_extent_of(const ric_unit_state *state)
{
    return RIC_HAS(SIZES) ? state->extent : 0;
}

/* Those that it would fill from a square. */
static inline ric_rect ric_footprint_at(const ric_unit_state *state, ric_square at)
{
    return (ric_rect){at, {(int16_t)(at.x + ric_extent_of(state)), (int16_t)(at.y + ric_extent_of(state))}};
}

static inline ric_rect ric_footprint_of(const ric_unit_state *state)
{
    return ric_footprint_at(state, state->at);
}

static inline ric_rect ric_lone_square(ric_square square)
{
    return (ric_rect){square, square};
}

static inline bool ric_overlap(ric_rect a, ric_rect b)
{
    return a.from.x <= b.to.x && b.from.x <= a.to.x && a.from.y <= b.to.y && b.from.y <= a.to.y;
}

ric_reach_line ric_line_between(ric_rect from, ric_rect to);

/* The squared distance. */
uint32_t ric_gap_between(ric_rect a, ric_rect b);

/* The same for two units, which seldom costs more than it does for two squares. */
static inline uint32_t ric_gap_of_units(const ric_unit_state *a, const ric_unit_state *b)
{
    return (ric_extent_of(a) | ric_extent_of(b)) == 0 ? ric_gap(a->at, b->at)
                                                      : ric_gap_between(ric_footprint_of(a), ric_footprint_of(b));
}

uint32_t ric_distance_between(ric_rect a, ric_rect b);

/* In half squares. Directions, arcs and angles do not depend on the scale. */
static inline ric_square ric_center_of(ric_rect squares)
{
    return (ric_square){(int16_t)(squares.from.x + squares.to.x), (int16_t)(squares.from.y + squares.to.y)};
}

static inline ric_arc ric_arc_between(ric_rect defender, uint8_t facing, ric_rect attacker)
{
    return ric_arc_of(ric_center_of(defender), (ric_direction)facing, ric_center_of(attacker));
}

ric_angle ric_angle_on_unit(const ric_world *world, ric_unit defender, ric_rect attacker);

#endif
