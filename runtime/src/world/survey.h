/* Searching is most of what deciding costs, so a search sifts the units by a single word each before it reads any
   filter. That word is a *sighting*: the unit's squared distance from the user, and below it the bit of its relation.
   A unit that is not on stage has 0, which no search accepts. */
#ifndef RIC_WORLD_SURVEY_H
#define RIC_WORLD_SURVEY_H

#include "world/crowd.h"
#include "world/filter.h"

#define RIC_RELATION_BITS 4

/* How far a search for the nearest looks at first, in a crowd. */
#define RIC_FIRST_RANGE 3U

/* One look around a unit, which all the searches of its behavior then share. */
struct ric_survey {
    const uint32_t *sightings; /* by unit; or null in a crowd */
    uint32_t enemy_gap;        /* the squared distance to the nearest */
};

/* The survey lasts until the next one, or until a unit moves. */
ric_survey ric_survey_around(ric_world *world, ric_unit unit);

static inline uint32_t ric_sighting_of(const ric_view *view, size_t unit)
{
    const ric_world *world = view->world;
    if (world->units[unit].presence != RIC_ON_STAGE) {
        return 0;
    }

    return ric_gap_from_role(view, RIC_ROLE_USER, &world->units[unit]) << RIC_RELATION_BITS |
           ric_relation_to(world, view->roles[RIC_ROLE_USER], (ric_unit)unit);
}

/* The next in a scan that has the right relation and is nearer than a squared distance; or 0. */
static inline ric_unit ric_next_sighted(const ric_view *view, uint32_t relations, uint32_t too_far, ric_scan *scan)
{
    for (ric_unit unit = 0; (unit = ric_next_in_scan(scan)) != 0;) {
        uint32_t sighting = ric_sighting_of(view, unit);
        if (sighting < too_far << RIC_RELATION_BITS && (sighting & relations)) {
            return unit;
        }
    }

    return 0;
}

/* Whether a box with this range takes in the whole map, wherever it is. */
static inline bool ric_spans_map(const ric_world *world, uint32_t range)
{
    return range >= world->layout.width && range >= world->layout.height;
}

#endif
