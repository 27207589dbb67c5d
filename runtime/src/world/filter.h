/* Filters, which pick units, and conditions, which hold or not. Neither changes anything. */
#ifndef RIC_WORLD_FILTER_H
#define RIC_WORLD_FILTER_H

#include "world/footprint.h"

/* What a test measures of something that is not there. No bound lets it pass. */
#define RIC_NO_MEASURE INT32_MIN

typedef struct ric_survey ric_survey;

/* The point of view from which content is read. */
typedef struct ric_view {
    const ric_world *world;
    const ric_survey *survey; /* around the user, or null */
    ric_unit roles[RIC_ROLE_FILTER];
    ric_square place; /* where a role that no unit fills is taken to be */
    uint32_t luck;
    ric_id technique;
    uint8_t struck;             /* a ric_end */
    bool is_bystander;          /* the technique is not the user's own, but is being used on it */
    uint16_t stacks;            /* of the status whose modifier or trigger this is */
    const ric_blow_facts *blow; /* or null */
    bool *blow_was_read;        /* likewise */
} ric_view;

static inline const ric_blow_facts *ric_read_blow(const ric_view *view)
{
    if (view->blow_was_read != NULL) {
        *view->blow_was_read = true;
    }

    return view->blow;
}

ric_view ric_view_of(const ric_world *world, ric_unit user, ric_unit target, ric_unit source);

static inline ric_square ric_square_of_role(const ric_view *view, uint32_t role)
{
    return view->roles[role] != 0 ? view->world->units[view->roles[role]].at : view->place;
}

static inline ric_rect ric_footprint_of_role(const ric_view *view, uint32_t role)
{
    return ric_footprint_at(&view->world->units[view->roles[role]], ric_square_of_role(view, role));
}

/* The squared distance from whoever fills a role to a unit. */
static inline uint32_t ric_gap_from_role(const ric_view *view, uint32_t role, const ric_unit_state *state)
{
    if ((ric_extent_of(&view->world->units[view->roles[role]]) | ric_extent_of(state)) == 0) {
        return ric_gap(ric_square_of_role(view, role), state->at);
    }

    return ric_gap_between(ric_footprint_of_role(view, role), ric_footprint_of(state));
}

/* From the user to the target. */
ric_reach_line ric_line_between_roles(const ric_view *view);
uint32_t ric_distance_between_roles(const ric_view *view);

/* A trap has no user, and is the enemy of all who are not neutral. */
static inline ric_relation ric_relation_to(const ric_world *world, ric_unit user, ric_unit unit)
{
    if (RIC_HAS(NEUTRALS) && unit != user && (world->units[user].neutral || world->units[unit].neutral)) {
        return RIC_RELATION_NEUTRAL;
    }
    if (world->units[user].side != world->units[unit].side || user == 0) {
        return RIC_RELATION_ENEMY;
    }

    return unit == user ? RIC_RELATION_SELF : RIC_RELATION_ALLY;
}

static inline uint32_t ric_test_after(const ric_test_row *test, int32_t measure)
{
    return measure >= test->low && measure <= test->high ? test->if_true : test->if_false;
}

static inline bool ric_is_end_of_chain(uint32_t test)
{
    return test == RIC_HOLDS || test == RIC_FAILS;
}

/* Lots that always come up the same for this view and salt, so that asking about them draws nothing. */
uint32_t ric_choose_for_view(const ric_view *view, uint32_t salt, ric_lots lots);

bool ric_has_label(const ric_world *world, uint32_t technique, uint32_t label);

/* A unit that is not on stage fits nothing. */
bool ric_fits(const ric_view *view, uint32_t filter, ric_unit unit);

bool ric_holds(const ric_view *view, uint32_t condition);

#endif
