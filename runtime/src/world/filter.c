/* A filter is a chain of tests, each of which measures one thing about a candidate. */
#include "world/filter.h"

#include "world/stage.h"
#include "world/unit.h"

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
    case RIC_TEST_RELATION:
        if (!(ric_relation_to(world, view->roles[RIC_ROLE_USER], unit) & subject)) {
            return -1;
        }
        return (int32_t)ric_gap(ric_square_of_role(view, RIC_ROLE_USER), at);
    case RIC_TEST_DISTANCE:
        return (int32_t)ric_gap(ric_square_of_role(view, subject), at);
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
        return ric_is_in_sight(world, ric_square_of_role(view, subject), at);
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

bool ric_fits(const ric_view *view, uint32_t filter, ric_unit unit)
{
    const ric_test_row *tests = RIC_ROWS(view->world->pack, tests);
    if (!ric_is_on_stage(view->world, unit)) {
        return false;
    }

    while (!ric_is_end_of_chain(filter)) {
        filter = ric_test_after(&tests[filter], measure_unit(view, &tests[filter], unit));
    }

    return filter == RIC_HOLDS;
}
