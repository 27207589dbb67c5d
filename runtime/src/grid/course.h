/* A goal, put in terms of the mover's own square. That is how a large mover can be routed like any other. */
#ifndef RICASSO_GRID_COURSE_H
#define RICASSO_GRID_COURSE_H

#include "grid/step.h"

typedef struct ric_course {
    const ric_grid *grid;
    ric_rect area; /* The goal's, cut to the map. */
    ric_rect aim;  /* The squares from which the mover is in the area. Steps are compared by their distance from it. */
    ric_rect ends; /* Where a route may end: the aim, and the squares beside it if the mover is to stop short. */
    uint32_t near_enough; /* A squared distance from the aim. */
    bool in_sight;
} ric_course;

/* Returns false if the goal is off the map. */
bool ric_set_course(ric_course *course, const ric_grid *grid, const ric_goal *goal);

/* The squared distance to the aim. */
uint32_t ric_gap_to_aim(const ric_course *course, ric_square at);

/* Whether a mover on this square of the map need go no farther. */
bool ric_has_arrived(const ric_course *course, ric_square at);

/* Whether there may be arriving to be done where no route leads beside the goal, as from across a chasm. */
static inline bool ric_may_arrive_from_afar(const ric_grid *grid, const ric_goal *goal)
{
    return RIC_HAS(OPACITY) && goal->in_sight && goal->within > 1 && grid->opaque != 0 && grid->opaque != grid->solid;
}

#endif
