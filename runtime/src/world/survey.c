#include "world/survey.h"

/* Where every unit fills one square, and is an ally or an enemy. */
static ric_survey survey_plain_units(ric_world *world, ric_unit unit)
{
    uint32_t *sightings = ric_region_of(world, RIC_REGION_SIGHTINGS);
    const ric_unit_state *other = &world->units[1];
    ric_square center = world->units[unit].at;
    ric_id side = world->units[unit].side;
    ric_survey survey = {sightings, UINT32_MAX};

    for (size_t i = 1, last = world->last_unit; i <= last; i++, other++) {
        uint32_t gap = ric_gap(center, other->at);

        if (other->presence != RIC_ON_STAGE) {
            sightings[i] = 0;
        } else if (other->side == side) {
            sightings[i] = gap << RIC_RELATION_BITS | RIC_RELATION_ALLY;
        } else {
            sightings[i] = gap << RIC_RELATION_BITS | RIC_RELATION_ENEMY;
            survey.enemy_gap = gap < survey.enemy_gap ? gap : survey.enemy_gap;
        }
    }

    sightings[unit] = RIC_RELATION_SELF;

    return survey;
}

/* The nearest enemy of the last survey bounds the search, and has seldom moved far. */
static ric_survey survey_in_crowd(ric_world *world, ric_unit unit)
{
    ric_unit *nearest = &ric_card_of(ric_crowd_of(world), unit)->nearest_enemy;
    ric_view view = ric_view_of(world, unit, 0, 0);
    uint32_t guess = ric_sighting_of(&view, *nearest);
    uint32_t range = guess & RIC_RELATION_ENEMY ? ric_range_of_gap(guess >> RIC_RELATION_BITS) : RIC_FIRST_RANGE;
    ric_survey survey = {NULL, UINT32_MAX};
    ric_scan scan;

    for (;; range = 2 * range + 1) {
        uint32_t too_far = (ric_spans_map(world, range) ? RIC_ANY_GAP : ric_gap_of_range(range)) + 1;

        ric_start_scan(world, ric_footprint_of(&world->units[unit]), range, &scan);
        ric_scan_relations(world, unit, RIC_RELATION_ENEMY, &scan);
        ric_scan_after(&scan, 0);
        for (ric_unit other = 0; (other = ric_next_sighted(&view, RIC_RELATION_ENEMY, too_far, &scan)) != 0;) {
            too_far = ric_sighting_of(&view, other) >> RIC_RELATION_BITS;
            survey.enemy_gap = too_far;
            *nearest = other;
        }

        if (survey.enemy_gap != UINT32_MAX || ric_spans_map(world, range)) {
            return survey;
        }
    }
}

ric_survey ric_survey_around(ric_world *world, ric_unit unit)
{
    if (ric_is_crowded(world)) {
        return survey_in_crowd(world, unit);
    }
    if (!RIC_USES(world, SIZES) && !RIC_USES(world, NEUTRALS)) {
        return survey_plain_units(world, unit);
    }

    uint32_t *sightings = ric_region_of(world, RIC_REGION_SIGHTINGS);
    ric_view view = ric_view_of(world, unit, 0, 0);
    ric_survey survey = {sightings, UINT32_MAX};

    for (size_t i = 1; i <= world->last_unit; i++) {
        sightings[i] = ric_sighting_of(&view, i);
        if ((sightings[i] & RIC_RELATION_ENEMY) && sightings[i] >> RIC_RELATION_BITS < survey.enemy_gap) {
            survey.enemy_gap = sightings[i] >> RIC_RELATION_BITS;
        }
    }

    return survey;
}
