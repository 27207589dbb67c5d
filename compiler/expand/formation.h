/* The zones of a formation, as ranks and files of spots. */
#ifndef EXPAND_FORMATION_H
#define EXPAND_FORMATION_H

#include "resolve/world_values.h"

enum {
    MAX_FORMATION_TEAMS = 16
};

typedef struct zone_plan {
    const value *side; /* its team's entry in the formation */
    const value *written;
    ric_rect squares;
    ric_zone_row row; /* all but the team, and what the side's keys fill */
} zone_plan;

/* A formation's `expanded`, which is null if it has an error. The zones are in the order that they fill. */
typedef struct formation_plan {
    zone_plan *zones;
    uint32_t count;
} formation_plan;

void ric_expand_formations(compiler *c);

/* Null if the scene has no formation, or that has an error. */
const formation_plan *ric_formation_of(const value *scene);

/* The first zone of the unit's team; or null. */
const zone_plan *ric_zone_of(const formation_plan *plan, const value *unit);

/* A unit's `at`, or else a spot in the middle of its team's first zone. */
ric_square ric_home_square(const value *scene, const value *unit);

bool ric_is_spot_of(const zone_plan *zone, ric_square square);

#endif
