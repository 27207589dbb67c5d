/* Filters, which pick units, and conditions, which hold or not. Neither changes anything. */
#ifndef RIC_WORLD_FILTER_H
#define RIC_WORLD_FILTER_H

#include "world/state.h"

#define RIC_MAX_NEIGHBORS 24

/* One look around a unit, which then answers most of the searches that deciding makes. */
typedef struct ric_survey {
    ric_unit nearest_enemy;
    uint32_t enemy_gap;      /* no enemy is nearer than this squared distance */
    uint32_t neighbor_count; /* if more than fit, the list is no use */
    ric_unit neighbors[RIC_MAX_NEIGHBORS];
} ric_survey;

/* The point of view from which content is read. */
typedef struct ric_view {
    const ric_world *world;
    const ric_survey *survey; /* around the user, or null */
    ric_unit roles[RIC_ROLE_FILTER];
    ric_square place; /* where a role that no unit fills is taken to be */
    uint32_t luck;
    ric_id technique;
    uint8_t struck; /* a ric_end */
} ric_view;

/* The units that fit two filters and are within a range. */
typedef struct ric_search {
    uint32_t filters[2];
    uint32_t condition; /* asked with each of them as the target */
    uint32_t max_gap;   /* squared, from the user */
    ric_unit except;
    bool in_sight;
    bool enemies;
} ric_search;

ric_view ric_view_of(const ric_world *world, ric_unit user, ric_unit target, ric_unit source);

static inline ric_square ric_square_of_role(const ric_view *view, uint32_t role)
{
    return view->roles[role] != 0 ? view->world->units[view->roles[role]].at : view->place;
}

void ric_survey_around(const ric_world *world, ric_unit unit, ric_survey *survey);

bool ric_has_label(const ric_world *world, uint32_t technique, uint32_t label);

/* A unit that is not on stage fits nothing. */
bool ric_fits(const ric_view *view, uint32_t filter, ric_unit unit);

bool ric_holds(const ric_view *view, uint32_t condition);

/* A search for all who fit one filter. */
ric_search ric_search_for(uint32_t filter);

/* Why a unit is not among those sought, or RIC_OK. The search's condition is not asked. */
ric_error ric_examine(const ric_view *view, const ric_search *search, ric_unit unit);

/* Counts those sought, stopping at `most`, and lists them in order unless `found` is null. Nor does this ask the
   condition. */
uint32_t ric_find_all(const ric_view *view, ric_search *search, ric_unit *found, uint32_t most);

/* The nearest of those sought, and of the equally near, the first. */
ric_unit ric_find_nearest(const ric_view *view, ric_search *search);

#endif
