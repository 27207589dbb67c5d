#include "world/search.h"

#include "world/range.h"
#include "world/roll.h"
#include "world/stage.h"

void ric_search_for(const ric_view *view, uint32_t filter, ric_search *search)
{
    *search = (ric_search){.max_gap = RIC_ANY_GAP, .relations = RIC_RELATION_ANY};
    ric_narrow_search(view, search, 0, filter);

    /* Outcomes ask after a team in every beat. */
    const ric_test_row *test = &RIC_ROWS(view->world->pack, tests)[filter];
    if (test->op == RIC_TEST_TEAM && test->if_false == RIC_FAILS) {
        search->team = (ric_id)test->low;
        search->filters[0] = test->if_true;
    }
}

/* The next unit after this one that has the right relation and is nearer than a squared distance; or 0. */
static inline size_t next_candidate(const ric_view *view, uint32_t relations, uint32_t too_far, size_t unit)
{
    size_t last = view->world->last_unit;
    uint32_t limit = too_far << RIC_RELATION_BITS;

    if (view->survey != NULL) {
        const uint32_t *sightings = view->survey->sightings;
        while (++unit <= last) {
            if (sightings[unit] < limit && (sightings[unit] & relations)) {
                return unit;
            }
        }

        return 0;
    }

    /* Most searches with no survey are an outcome's, which asks nothing of where a unit is. */
    bool takes_anyone = relations == RIC_RELATION_ANY && too_far > RIC_ANY_GAP;
    while (++unit <= last) {
        if (takes_anyone ? ric_is_on_stage(view->world, (ric_unit)unit)
                         : (ric_sighting_of(view, unit) & relations) && ric_sighting_of(view, unit) < limit) {
            return unit;
        }
    }

    return 0;
}

/* Starts a scan of all whom the search could take, up to a squared distance. A filter that measures from another role
   than the user may give a smaller box. */
static void start_search_in_crowd(const ric_view *view, const ric_search *search, uint32_t max_gap, ric_scan *scan)
{
    uint32_t filter = search->filters[1] != RIC_HOLDS ? search->filters[1] : search->filters[0];
    const ric_test_row *test = &RIC_ROWS(view->world->pack, tests)[filter];
    bool is_nearer = filter != RIC_HOLDS && test->op == RIC_TEST_DISTANCE && test->if_false == RIC_FAILS &&
                     test->low == 0 && (uint32_t)test->high < max_gap;
    ric_rect center = ric_footprint_of_role(view, is_nearer ? test->subject : RIC_ROLE_USER);

    ric_start_scan(view->world, center, ric_range_of_gap(is_nearer ? (uint32_t)test->high : max_gap), scan);
    ric_scan_relations(view->world, view->roles[RIC_ROLE_USER], search->relations, scan);
}

static inline bool fits_filters(const ric_view *view, const ric_search *search, ric_unit unit)
{
    const ric_unit_state *state = &view->world->units[unit];
    if (state->fallen && (search->spared & ric_relation_to(view->world, view->roles[RIC_ROLE_USER], unit))) {
        return false;
    }

    return unit != search->except && (search->team == 0 || search->team == state->team) &&
           (search->filters[1] == RIC_HOLDS || ric_fits(view, search->filters[1], unit)) &&
           (search->filters[0] == RIC_HOLDS || ric_fits(view, search->filters[0], unit));
}

static inline bool can_be_seen(const ric_view *view, const ric_search *search, ric_unit unit)
{
    return !search->in_sight || !view->world->has_obstacles ||
           ric_is_in_sight(view->world, ric_footprint_of_role(view, RIC_ROLE_USER),
                           ric_footprint_of(&view->world->units[unit]));
}

ric_error ric_check_conditions(const ric_view *view, const ric_search *search, ric_unit unit)
{
    if (search->condition == RIC_HOLDS && search->requirement == RIC_HOLDS && !search->range_varies) {
        return RIC_OK;
    }

    ric_view aimed = *view;
    aimed.roles[RIC_ROLE_TARGET] = unit;

    if (search->range_varies && ric_sighting_of(view, unit) >> RIC_RELATION_BITS > ric_range_of(&aimed).gap) {
        return RIC_ERROR_OUT_OF_RANGE;
    }

    return ric_holds(&aimed, search->condition) && ric_holds(&aimed, search->requirement) ? RIC_OK
                                                                                          : RIC_ERROR_REQUIREMENT;
}

ric_error ric_examine(const ric_view *view, const ric_search *search, ric_unit unit)
{
    uint32_t sighting = ric_sighting_of(view, unit);

    if (!(sighting & search->relations) || !fits_filters(view, search, unit)) {
        return RIC_ERROR_WRONG_TARGET;
    }
    if (sighting >> RIC_RELATION_BITS > search->max_gap) {
        return RIC_ERROR_OUT_OF_RANGE;
    }

    return can_be_seen(view, search, unit) ? ric_check_conditions(view, search, unit) : RIC_ERROR_OUT_OF_SIGHT;
}

static ric_unit next_fitting_in_crowd(const ric_view *view, const ric_search *search, ric_unit unit)
{
    ric_scan scan;

    start_search_in_crowd(view, search, search->max_gap, &scan);
    ric_scan_after(&scan, unit);

    do {
        unit = ric_next_sighted(view, search->relations, search->max_gap + 1, &scan);
    } while (unit != 0 && !(fits_filters(view, search, unit) && can_be_seen(view, search, unit)));

    return unit;
}

ric_unit ric_next_fitting(const ric_view *view, const ric_search *search, ric_unit after)
{
    size_t unit = after;
    if (ric_is_crowded(view->world)) {
        return next_fitting_in_crowd(view, search, after);
    }

    do {
        unit = next_candidate(view, search->relations, search->max_gap + 1, unit);
    } while (unit != 0 && !(fits_filters(view, search, (ric_unit)unit) && can_be_seen(view, search, (ric_unit)unit)));

    return (ric_unit)unit;
}

/* Most outcomes ask no more than whether a team has anyone left, and they ask it in every beat. */
static bool asks_only_team(const ric_search *search)
{
    return search->filters[0] == RIC_HOLDS && search->relations == RIC_RELATION_ANY && search->max_gap == RIC_ANY_GAP;
}

static uint32_t count_team(const ric_world *world, ric_id team, uint32_t most)
{
    const ric_unit_state *state = &world->units[world->last_unit];
    uint32_t count = 0;

    for (; state > world->units && count < most; state--) {
        count += state->presence == RIC_ON_STAGE && (team == 0 || state->team == team);
    }

    return count;
}

/* It counts in one scan. A filter that has a roll has no range, so that can take the place of the box. */
static uint32_t count_in_crowd(const ric_view *view, const ric_search *search, const uint64_t *roll, uint32_t most)
{
    uint32_t count = 0;
    ric_unit unit = 0;
    ric_scan scan;

    start_search_in_crowd(view, search, search->max_gap, &scan);
    scan.west = roll != NULL ? roll : scan.west;
    ric_scan_after(&scan, 0);

    while (count < most && (unit = ric_next_sighted(view, search->relations, search->max_gap + 1, &scan)) != 0) {
        count += fits_filters(view, search, unit);
    }

    return count;
}

uint32_t ric_count_fitting(const ric_view *view, uint32_t filter, uint32_t most)
{
    ric_search search;
    ric_search_for(view, filter, &search);

    if (view->survey != NULL && search.relations == RIC_RELATION_ENEMY && view->survey->enemy_gap > search.max_gap) {
        return 0;
    }
    if (ric_is_crowded(view->world)) {
        return count_in_crowd(view, &search, ric_roll_of(view->world, filter), most);
    }
    if (RIC_FAVORS_SPEED && asks_only_team(&search)) {
        return count_team(view->world, search.team, most);
    }

    uint32_t count = 0;
    for (ric_unit unit = 0; count < most && (unit = ric_next_fitting(view, &search, unit)) != 0;) {
        count++;
    }

    return count;
}

uint32_t ric_distance_to_unit(const ric_view *view, ric_unit unit)
{
    const ric_unit_state *state = &view->world->units[unit];

    if ((ric_extent_of(&view->world->units[view->roles[RIC_ROLE_USER]]) | ric_extent_of(state)) == 0) {
        return ric_distance(ric_square_of_role(view, RIC_ROLE_USER), state->at);
    }

    return ric_distance_between(ric_footprint_of_role(view, RIC_ROLE_USER), ric_footprint_of(state));
}

/* With a scan, it takes its candidates from that. */
static inline ric_unit find_nearest_within(const ric_view *view, const ric_search *search, uint32_t max_gap,
                                           ric_scan *scan)
{
    uint32_t too_far = max_gap + 1;
    ric_unit nearest = 0;

    for (size_t next = 0; (next = scan != NULL ? ric_next_sighted(view, search->relations, too_far, scan)
                                               : next_candidate(view, search->relations, too_far, next)) != 0;) {
        ric_unit unit = (ric_unit)next;
        if (!fits_filters(view, search, unit) || !can_be_seen(view, search, unit) ||
            ric_check_conditions(view, search, unit) != RIC_OK) {
            continue;
        }

        /* A later unit wins only if it is still nearer once both distances are rounded down. */
        uint32_t distance = ric_distance_to_unit(view, unit);
        too_far = distance * distance;
        nearest = unit;

        if (view->survey != NULL && search->relations == RIC_RELATION_ENEMY && view->survey->enemy_gap >= too_far) {
            break;
        }
    }

    return nearest;
}

/* It looks twice as far each time. A guide has to be asked about the units in the order that it would be with no index,
   so then there is only one look. */
static ric_unit find_nearest_in_crowd(const ric_view *view, const ric_search *search)
{
    bool seeks_enemy = view->survey != NULL && search->relations == RIC_RELATION_ENEMY;
    uint32_t range = seeks_enemy ? ric_range_of_gap(view->survey->enemy_gap) : RIC_FIRST_RANGE;
    uint32_t gap = 0;
    ric_unit nearest = 0;
    ric_scan scan;

    do {
        bool is_last = view->world->guide != NULL || ric_spans_map(view->world, range) ||
                       ric_gap_of_range(range) > search->max_gap;

        gap = is_last ? search->max_gap : ric_gap_of_range(range);
        range = 2 * range + 1;
        start_search_in_crowd(view, search, gap, &scan);
        ric_scan_after(&scan, 0);
        nearest = find_nearest_within(view, search, gap, &scan);
    } while (nearest == 0 && gap < search->max_gap);

    return nearest;
}

ric_unit ric_find_nearest(const ric_view *view, const ric_search *search)
{
    return ric_is_crowded(view->world) ? find_nearest_in_crowd(view, search)
                                       : find_nearest_within(view, search, search->max_gap, NULL);
}
