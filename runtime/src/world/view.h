/* Who asks, and about whom: the roles that content speaks of. */
#ifndef RIC_WORLD_VIEW_H
#define RIC_WORLD_VIEW_H

#include "world/footprint.h"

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

/* That of a unit that is carrying out an order, or a job. */
ric_view ric_view_of_order(const ric_world *world, ric_unit user, const ric_order *order);
ric_view ric_view_of_job(const ric_world *world, const ric_job *job);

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

#endif
