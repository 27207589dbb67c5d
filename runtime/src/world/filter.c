/* A filter's tests are about one candidate; a condition's may count the units that fit a filter. A filter never holds a
   condition, so the two are read by plain loops.

   Searching is most of what deciding costs, so a search first takes a leading `within` and `relation: enemy` out of its
   filters, where the compiler puts them, and applies those without reading any row. */
#include "world/filter.h"

#include "world/stage.h"
#include "world/unit.h"

/* The range, squared, that a survey lists the neighbors within. */
#define NEIGHBOR_GAP (6U * (6U + 2U))

ric_view ric_view_of(const ric_world *world, ric_unit user, ric_unit target, ric_unit source)
{
    ric_view view = {world, NULL, {0, user, target, source}, world->units[user].at, world->luck, 0, RIC_END_NONE};

    return view;
}

static bool list_has(const ric_world *world, ric_span list, uint32_t wanted)
{
    const uint32_t *items = ric_list_of(world, list);

    for (uint32_t i = 0; i < list.count; i++) {
        if (items[i] == wanted) {
            return true;
        }
    }

    return false;
}

bool ric_has_label(const ric_world *world, uint32_t technique, uint32_t label)
{
    return label == technique || list_has(world, RIC_ROWS(world->pack, uses)[technique].tags, label - RIC_LABEL_TAG);
}

/* A trap has no user, and is everyone's enemy. */
static ric_relation relation_to(const ric_view *view, ric_unit unit)
{
    ric_unit user = view->roles[RIC_ROLE_USER];
    if (unit == user) {
        return RIC_RELATION_SELF;
    }

    bool allied = user != 0 && view->world->units[user].side == view->world->units[unit].side;

    return allied ? RIC_RELATION_ALLY : RIC_RELATION_ENEMY;
}

static bool is_in_sight(const ric_view *view, uint32_t role, ric_square square)
{
    ric_grid grid = ric_grid_of(view->world);

    return ric_grid_can_see(&grid, ric_square_of_role(view, role), square);
}

/* A unit with no such pool is never short of it. */
static int32_t share_left(int32_t left, int32_t most)
{
    return most > 0 ? (int32_t)((uint64_t)left * RIC_ONE / (uint32_t)most) : (int32_t)RIC_ONE;
}

static int32_t measure_kit(const ric_world *world, const ric_test_row *test, ric_unit unit)
{
    const ric_fighter *fighter = ric_fighter_of(world, unit);

    switch (test->op) {
    case RIC_TEST_WEAPON:
        return fighter->weapon;
    case RIC_TEST_REACH:
        return (int32_t)ric_reach(world->pack, fighter, 0);
    case RIC_TEST_HEALTH:
        return share_left(fighter->health, fighter->max_health);
    case RIC_TEST_FATIGUE:
        return share_left(fighter->fatigue, fighter->max_fatigue);
    default:
        return ric_attributes_of(world, unit)[test->subject];
    }
}

static int32_t measure_unit(const ric_view *view, const ric_test_row *test, ric_unit unit)
{
    const ric_world *world = view->world;
    const ric_unit_state *state = &world->units[unit];
    uint32_t subject = test->subject;
    ric_square at = state->at;

    switch (test->op) {
    case RIC_TEST_DISTANCE:
        return (int32_t)ric_gap(ric_square_of_role(view, subject), at);
    case RIC_TEST_RELATION:
        return (int32_t)relation_to(view, unit);
    case RIC_TEST_STATE:
        return state->state;
    case RIC_TEST_TEAM:
        return state->team;
    case RIC_TEST_NAME:
        return state->name;
    case RIC_TEST_LINEAGE:
        return (int32_t)RIC_ROWS(world->pack, creatures)[state->creature].lineage;
    case RIC_TEST_TAG:
        return list_has(world, RIC_ROWS(world->pack, creatures)[state->creature].tags, subject);
    case RIC_TEST_STATUS:
        return ric_find_status(world, unit, subject) != NULL;
    case RIC_TEST_IN:
        return ric_is_in_area(world, subject, at);
    case RIC_TEST_NEAR:
        return ric_find_terrain(world, subject & UINT16_MAX, subject >> 16, &at);
    case RIC_TEST_ARC:
        return (int32_t)ric_arc_of(ric_square_of_role(view, subject),
                                   (ric_direction)world->units[view->roles[subject]].facing, at);
    case RIC_TEST_EXPOSES:
        return (int32_t)ric_arc_of(at, (ric_direction)state->facing, ric_square_of_role(view, subject));
    case RIC_TEST_SIGHT:
        return is_in_sight(view, subject, at);
    case RIC_TEST_CAN_ACT:
        return state->can_act;
    case RIC_TEST_PERFORMING:
        return ric_has_label(world, state->activity.technique, subject);
    case RIC_TEST_LAST_USED:
        return ric_has_label(world, state->last_used, subject);
    default:
        return measure_kit(world, test, unit);
    }
}

static uint32_t test_after(const ric_test_row *test, int32_t measure)
{
    return measure >= test->low && measure <= test->high ? test->if_true : test->if_false;
}

static bool is_end_of_chain(uint32_t test)
{
    return test == RIC_HOLDS || test == RIC_FAILS;
}

bool ric_fits(const ric_view *view, uint32_t filter, ric_unit unit)
{
    const ric_test_row *tests = RIC_ROWS(view->world->pack, tests);
    if (!ric_is_on_stage(view->world, unit)) {
        return false;
    }

    while (!is_end_of_chain(filter)) {
        filter = test_after(&tests[filter], measure_unit(view, &tests[filter], unit));
    }

    return filter == RIC_HOLDS;
}

ric_search ric_search_for(uint32_t filter)
{
    ric_search search = {{filter, RIC_HOLDS}, RIC_HOLDS, UINT32_MAX, 0, false, false};

    return search;
}

static void hoist_tests(const ric_view *view, ric_search *search, uint32_t *filter)
{
    while (!is_end_of_chain(*filter)) {
        const ric_test_row *test = &RIC_ROWS(view->world->pack, tests)[*filter];
        if (test->if_false != RIC_FAILS) {
            return;
        }

        if (test->op == RIC_TEST_DISTANCE && test->subject == RIC_ROLE_USER && test->low == 0) {
            search->max_gap = (uint32_t)test->high < search->max_gap ? (uint32_t)test->high : search->max_gap;
        } else if (test->op == RIC_TEST_RELATION && test->low == RIC_RELATION_ENEMY && view->roles[RIC_ROLE_USER]) {
            search->enemies = true;
        } else {
            return;
        }

        *filter = test->if_true;
    }
}

static inline bool fits_filters(const ric_view *view, const ric_search *search, ric_unit unit)
{
    return unit != search->except && (search->filters[1] == RIC_HOLDS || ric_fits(view, search->filters[1], unit)) &&
           (search->filters[0] == RIC_HOLDS || ric_fits(view, search->filters[0], unit));
}

static bool can_be_seen(const ric_view *view, const ric_search *search, ric_unit unit)
{
    return !search->in_sight || is_in_sight(view, RIC_ROLE_USER, view->world->units[unit].at);
}

ric_error ric_examine(const ric_view *view, const ric_search *search, ric_unit unit)
{
    if (!ric_is_on_stage(view->world, unit) || (search->enemies && relation_to(view, unit) != RIC_RELATION_ENEMY) ||
        !fits_filters(view, search, unit)) {
        return RIC_ERROR_WRONG_TARGET;
    }
    if (ric_gap(ric_square_of_role(view, RIC_ROLE_USER), view->world->units[unit].at) > search->max_gap) {
        return RIC_ERROR_OUT_OF_RANGE;
    }

    return can_be_seen(view, search, unit) ? RIC_OK : RIC_ERROR_OUT_OF_SIGHT;
}

/* The units that a search has yet to look at: a survey's neighbors, or with a null list, everyone. */
typedef struct candidates {
    const ric_unit *list;
    uint32_t next;
    uint32_t count;
    uint32_t own_side; /* that of the units to pass over, if any */
    ric_square center;
} candidates;

static candidates candidates_for(const ric_view *view, ric_search *search)
{
    const ric_survey *survey = view->survey;
    const ric_world *world = view->world;

    hoist_tests(view, search, &search->filters[0]);
    hoist_tests(view, search, &search->filters[1]);

    uint32_t own_side = search->enemies ? world->units[view->roles[RIC_ROLE_USER]].side : UINT32_MAX;
    candidates left = {NULL, 0, world->last_unit, own_side, ric_square_of_role(view, RIC_ROLE_USER)};
    if (survey == NULL) {
        return left;
    }

    if (search->enemies && (survey->nearest_enemy == 0 || survey->enemy_gap > search->max_gap)) {
        left.count = 0;
    } else if (search->max_gap <= NEIGHBOR_GAP && survey->neighbor_count <= RIC_MAX_NEIGHBORS) {
        left.list = survey->neighbors;
        left.count = survey->neighbor_count;
    }

    return left;
}

static inline ric_unit next_candidate(const ric_world *world, candidates *left, uint32_t max_gap)
{
    while (left->next < left->count) {
        uint32_t index = left->next++;
        ric_unit unit = left->list != NULL ? left->list[index] : (ric_unit)(index + 1);
        const ric_unit_state *state = &world->units[unit];

        if (state->side != left->own_side && state->presence == RIC_ON_STAGE &&
            ric_gap(left->center, state->at) <= max_gap) {
            return unit;
        }
    }

    return 0;
}

uint32_t ric_find_all(const ric_view *view, ric_search *search, ric_unit *found, uint32_t most)
{
    candidates left = candidates_for(view, search);
    uint32_t count = 0;

    while (count < most) {
        ric_unit unit = next_candidate(view->world, &left, search->max_gap);
        if (unit == 0) {
            break;
        }

        if (fits_filters(view, search, unit) && can_be_seen(view, search, unit)) {
            if (found != NULL) {
                found[count] = unit;
            }
            count++;
        }
    }

    return count;
}

/* Whether a square that is nearer than another is still so once both distances are rounded down. Squared distances
   with the same root differ by at most twice that root, so the roots are seldom needed. */
static bool is_nearer_when_rounded(ric_square center, ric_square nearer, ric_square other)
{
    uint32_t gap = ric_gap(center, nearer);
    uint64_t lead = ric_gap(center, other) - gap;

    return lead * lead > 4 * (uint64_t)gap || ric_distance(center, nearer) < ric_distance(center, other);
}

/* For a unit that is known to be on stage, on the right side and in range. */
static bool is_sought(const ric_view *view, const ric_search *search, ric_unit unit)
{
    if (!fits_filters(view, search, unit) || !can_be_seen(view, search, unit)) {
        return false;
    }
    if (search->condition == RIC_HOLDS) {
        return true;
    }

    ric_view aimed = *view;
    aimed.roles[RIC_ROLE_TARGET] = unit;

    return ric_holds(&aimed, search->condition);
}

ric_unit ric_find_nearest(const ric_view *view, ric_search *search)
{
    const ric_unit_state *units = view->world->units;
    candidates left = candidates_for(view, search);
    if (left.count > 0 && search->enemies && view->survey != NULL &&
        is_sought(view, search, view->survey->nearest_enemy)) {
        return view->survey->nearest_enemy;
    }

    ric_unit nearest = 0;
    uint32_t max_gap = search->max_gap;

    for (ric_unit unit; (unit = next_candidate(view->world, &left, max_gap)) != 0;) {
        if ((nearest == 0 || is_nearer_when_rounded(left.center, units[unit].at, units[nearest].at)) &&
            is_sought(view, search, unit)) {
            nearest = unit;
            max_gap = ric_gap(left.center, units[unit].at);
        }
    }

    return nearest;
}

void ric_survey_around(const ric_world *world, ric_unit unit, ric_survey *survey)
{
    const ric_unit_state *units = world->units;
    ric_square center = units[unit].at;
    ric_id side = units[unit].side;
    ric_unit nearest = 0;
    uint32_t least = UINT32_MAX;
    uint32_t count = 0;

    for (uint32_t other = 1; other <= world->last_unit; other++) {
        if (units[other].presence != RIC_ON_STAGE) {
            continue;
        }

        uint32_t gap = ric_gap(center, units[other].at);
        if (gap <= NEIGHBOR_GAP && count++ < RIC_MAX_NEIGHBORS) {
            survey->neighbors[count - 1] = (ric_unit)other;
        }

        if (gap < least && units[other].side != side) {
            least = gap;
            if (nearest == 0 || is_nearer_when_rounded(center, units[other].at, units[nearest].at)) {
                nearest = (ric_unit)other;
            }
        }
    }

    survey->nearest_enemy = nearest;
    survey->enemy_gap = least;
    survey->neighbor_count = count;
}

/* The same view always gives the same number, so a chance can be asked about any number of times. */
static int32_t roll_chance(const ric_view *view, uint32_t salt)
{
    ric_rng rng = ric_rng_seed((uint64_t)view->luck << 32 ^ (uint64_t)salt << 26 ^
                               (uint64_t)view->roles[RIC_ROLE_USER] << 13 ^ view->roles[RIC_ROLE_TARGET]);

    return (int32_t)ric_rng_below(&rng, RIC_ONE);
}

/* Counting stops as soon as more could not change the answer. */
static int32_t count_for_test(const ric_view *view, const ric_test_row *test)
{
    ric_search search = ric_search_for(test->subject);

    return (int32_t)ric_find_all(view, &search, NULL, (uint32_t)(test->high < INT32_MAX ? test->high + 1 : test->low));
}

static int32_t measure_world(const ric_view *view, const ric_test_row *test)
{
    switch (test->op) {
    case RIC_TEST_COUNT:
        return count_for_test(view, test);
    case RIC_TEST_COUNTER:
        return ric_world_counter(view->world, (ric_id)test->subject);
    case RIC_TEST_BEAT:
        return (int32_t)view->world->beat;
    case RIC_TEST_CHANCE:
        return roll_chance(view, test->subject);
    case RIC_TEST_STRIKE:
        return view->struck;
    case RIC_TEST_USING:
        return ric_has_label(view->world, view->technique, test->subject);
    default:
        return ric_fits(view, test->subject, view->roles[RIC_ROLE_USER + test->op - RIC_TEST_USER]);
    }
}

bool ric_holds(const ric_view *view, uint32_t condition)
{
    const ric_test_row *tests = RIC_ROWS(view->world->pack, tests);

    while (!is_end_of_chain(condition)) {
        condition = test_after(&tests[condition], measure_world(view, &tests[condition]));
    }

    return condition == RIC_HOLDS;
}
