/* A filter is a chain of tests, each of which measures one thing about a candidate. */
#include "world/filter.h"

#include "hit/fighter_state.h"
#include "pack/rng.h"
#include "world/formula.h"
#include "world/stage.h"
#include "world/status.h"

uint32_t ric_choose_for_view(const ric_view *view, uint32_t salt, ric_lots lots)
{
    const ric_unit_state *units = view->world->units;
    uint64_t pair = (uint64_t)units[view->roles[RIC_ROLE_USER]].salt << 32 | units[view->roles[RIC_ROLE_TARGET]].salt;
    uint64_t key = (ric_split_mix(&pair) ^ ((uint64_t)view->luck << 32 | salt)) | 1;

    return ric_choose_answer(view->world->guide, &lots, key);
}

bool ric_has_label(const ric_world *world, uint32_t technique, uint32_t label)
{
    return label == technique ||
           ric_list_has(world, RIC_ROWS(world->pack, uses)[technique].tags, label - RIC_LABEL_TAG);
}

/* A unit with no such pool is never short of it. */
static int32_t share_left(int32_t left, int32_t most)
{
    return most > 0 ? (int32_t)((uint64_t)left * RIC_ONE / (uint32_t)most) : (int32_t)RIC_ONE;
}

/* A unit, as one test sees it. */
typedef struct candidate {
    const ric_view *view;
    const ric_world *world;
    const ric_unit_state *state;
    ric_unit unit;
    uint32_t subject;
    const ric_test_row *test;
} candidate;

static inline ric_rect squares_of_subject(const candidate *one)
{
    return ric_footprint_of_role(one->view, one->subject);
}

static inline int32_t measure_within(const candidate *one)
{
    return (int32_t)ric_gap_from_role(one->view, one->subject, one->state);
}

static inline int32_t measure_relation(const candidate *one)
{
    if (!(ric_relation_to(one->world, one->view->roles[RIC_ROLE_USER], one->unit) & one->subject)) {
        return -1;
    }

    return (int32_t)ric_gap_from_role(one->view, RIC_ROLE_USER, one->state);
}

static inline int32_t measure_state(const candidate *one)
{
    return one->state->state;
}

static inline int32_t measure_team(const candidate *one)
{
    return one->state->team;
}

static inline int32_t measure_unit(const candidate *one)
{
    return one->state->name;
}

static inline int32_t measure_creature(const candidate *one)
{
    return (int32_t)ric_creature_row_of(one->world, one->unit)->lineage;
}

static inline int32_t measure_tag(const candidate *one)
{
    return ric_list_has(one->world, ric_creature_row_of(one->world, one->unit)->tags, one->subject);
}

static inline int32_t measure_status(const candidate *one)
{
    return ric_find_status(one->world, one->unit, one->subject) != NULL;
}

static inline int32_t measure_in(const candidate *one)
{
    return ric_is_in_area(one->world, one->subject, ric_footprint_of(one->state));
}

static inline int32_t measure_near(const candidate *one)
{
    ric_rect squares = ric_footprint_of(one->state);
    ric_square found;
    int32_t range = one->test->high < RIC_MAX_MAP_SIDE ? one->test->high : RIC_MAX_MAP_SIDE;

    return range >= 0 && ric_find_terrain(one->world, one->subject, (uint32_t)range, squares, &found) ? 0
                                                                                                      : RIC_NO_MEASURE;
}

static inline int32_t measure_arc(const candidate *one)
{
    uint8_t facing = one->world->units[one->view->roles[one->subject]].facing;

    return (int32_t)ric_arc_between(squares_of_subject(one), facing, ric_footprint_of(one->state));
}

static inline int32_t measure_exposes(const candidate *one)
{
    return (int32_t)ric_arc_between(ric_footprint_of(one->state), one->state->facing, squares_of_subject(one));
}

static inline int32_t measure_in_sight(const candidate *one)
{
    return ric_is_in_sight(one->world, squares_of_subject(one), ric_footprint_of(one->state));
}

static inline int32_t measure_can_act(const candidate *one)
{
    return one->state->can_act;
}

static inline int32_t measure_performing(const candidate *one)
{
    return ric_has_label(one->world, one->state->activity.technique, one->subject);
}

static inline int32_t measure_last_used(const candidate *one)
{
    return ric_has_label(one->world, one->state->last_used, one->subject);
}

static inline int32_t measure_weapon(const candidate *one)
{
    return ric_weapon_held(one->world->pack, ric_fighter_of(one->world, one->unit));
}

static inline int32_t measure_reach(const candidate *one)
{
    return (int32_t)ric_reach(one->world->pack, ric_fighter_of(one->world, one->unit), 0);
}

static inline int32_t measure_health(const candidate *one)
{
    const ric_fighter *fighter = ric_fighter_of(one->world, one->unit);

    return share_left(fighter->health, fighter->max_health);
}

static inline int32_t measure_fatigue(const candidate *one)
{
    const ric_fighter *fighter = ric_fighter_of(one->world, one->unit);

    return share_left(fighter->fatigue, fighter->max_fatigue);
}

static inline int32_t measure_attributes(const candidate *one)
{
    return ric_attributes_of(one->world, one->unit)[one->subject];
}

static inline int32_t measure_down(const candidate *one)
{
    return ric_fighter_of(one->world, one->unit)->down;
}

static inline int32_t measure_stance(const candidate *one)
{
    return ric_fighter_of(one->world, one->unit)->stance;
}

static inline int32_t measure_wears(const candidate *one)
{
    return ric_wears(ric_fighter_of(one->world, one->unit), (ric_id)one->subject);
}

/* Most fighters have lost few parts or none. This gives the first from `part` on, or else a number past them all. */
static inline uint32_t next_lost_part(const ric_fighter *fighter, uint32_t part)
{
    /* The top five bits of this times a lone bit differ for each, as in a de Bruijn sequence. */
    static const uint32_t sequence = 0x077cb531U;
    static const uint8_t places[32] = {0,  1,  28, 2,  29, 14, 24, 3, 30, 22, 20, 15, 25, 17, 4,  8,
                                       31, 27, 13, 23, 21, 19, 16, 7, 26, 12, 18, 6,  11, 5,  10, 9};

    for (; part <= fighter->part_count; part = (part | 31) + 1) {
        uint32_t lost = ric_unusable_parts(fighter)[part / 32] >> (part % 32);

        if (lost != 0) {
            return part + places[(lost & (0U - lost)) * sequence >> 27];
        }
    }

    return part;
}

/* The state or the wound of the first part that is selected and is within the test's bounds. */
static inline int32_t measure_some_part(const ric_world *world, const ric_test_row *test, ric_unit unit, bool of_wounds)
{
    const ric_pack *pack = world->pack;
    const ric_fighter *fighter = ric_fighter_of(world, unit);
    bool seeks_loss = !of_wounds && test->low > (int32_t)RIC_PART_SOUND;

    for (uint32_t part = 1; (part = seeks_loss ? next_lost_part(fighter, part) : part) <= fighter->part_count; part++) {
        if (!ric_selects(pack, &RIC_ROWS(pack, selectors)[test->subject], ric_body_of(pack, fighter), part)) {
            continue;
        }

        int32_t measure = of_wounds ? (int32_t)ric_wound_of_part(fighter, (ric_id)part)
                                    : (int32_t)ric_state_of_part(fighter, (ric_id)part);
        if (measure >= test->low && measure <= test->high) {
            return measure;
        }
    }

    return RIC_NO_MEASURE;
}

static inline bool has_lost_no_part(const ric_fighter *fighter)
{
    const uint32_t *unusable = ric_unusable_parts(fighter);
    uint32_t any = 0;

    for (size_t word = ric_set_words(fighter); word > 0; word--) {
        any |= unusable[word - 1];
    }

    return any == 0;
}

static inline int32_t measure_parts(const candidate *one)
{
    if (RIC_FAVORS_SPEED && one->test->low > (int32_t)RIC_PART_SOUND &&
        has_lost_no_part(ric_fighter_of(one->world, one->unit))) {
        return RIC_NO_MEASURE;
    }

    return measure_some_part(one->world, one->test, one->unit, false);
}

static inline int32_t measure_wounds(const candidate *one)
{
    return measure_some_part(one->world, one->test, one->unit, true);
}

#define MEASURE(name, word, operand) \
    case RIC_TEST_##name:            \
        return RIC_HAS(TEST_##name) ? measure_##word(&one) : 0;

static int32_t measure_candidate(const ric_view *view, const ric_test_row *test, ric_unit unit)
{
    candidate one = {view, view->world, &view->world->units[unit], unit, test->subject, test};

    switch (test->op) {
        RIC_FILTER_TESTS(MEASURE)
    }

    return 0;
}

bool ric_fits(const ric_view *view, uint32_t filter, ric_unit unit)
{
    const ric_test_row *tests = RIC_ROWS(view->world->pack, tests);
    if (!ric_is_on_stage(view->world, unit)) {
        return false;
    }

    while (!ric_is_end_of_chain(filter)) {
        ric_test_row settled;
        const ric_test_row *test = ric_with_constant_bounds(view, &tests[filter], &settled);

        filter = ric_test_after(test, measure_candidate(view, test, unit));
    }

    return filter == RIC_HOLDS;
}
