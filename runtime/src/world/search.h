/* Looking for the units that fit. */
#ifndef RIC_WORLD_SEARCH_H
#define RIC_WORLD_SEARCH_H

#include "world/survey.h"

/* The units that fit two filters, have one of some relations to the user, and are within a range. */
typedef struct ric_search {
    uint32_t filters[2];
    uint32_t max_gap; /* squared, from the user */
    uint32_t relations;
    uint32_t spared; /* the relations of those who are passed over while they are down */
    ric_id team;     /* or 0 for any */
    ric_unit except;
    bool in_sight;

    /* These are asked last, with each unit as the target. */
    uint32_t condition;
    uint32_t requirement;
    bool range_varies; /* the range of the view's technique */
} ric_search;

/* Sets one of the search's filters. It takes over a leading test of relation and range, which it can apply for less. */
static inline void ric_narrow_search(const ric_view *view, ric_search *search, int which, uint32_t filter)
{
    const ric_test_row *test = &RIC_ROWS(view->world->pack, tests)[filter];

    if (ric_opens_with_relation(test)) {
        search->relations &= test->subject;
        search->max_gap = (uint32_t)test->high < search->max_gap ? (uint32_t)test->high : search->max_gap;
        filter = test->if_true;
    }

    search->filters[which] = filter;
}

/* Makes it a search for all who fit one filter. */
void ric_search_for(const ric_view *view, uint32_t filter, ric_search *search);

/* Counts those who fit one filter, stopping at `most`. */
uint32_t ric_count_fitting(const ric_view *view, uint32_t filter, uint32_t most);

/* The next unit after this one that is sought, as far as can be told without asking about it as the target; or 0. */
ric_unit ric_next_fitting(const ric_view *view, const ric_search *search, ric_unit after);

/* The rest of that: why the unit fails what is asked with it as the target, or RIC_OK. */
ric_error ric_check_conditions(const ric_view *view, const ric_search *search, ric_unit unit);

/* Why a unit is not among those sought, or RIC_OK. */
ric_error ric_examine(const ric_view *view, const ric_search *search, ric_unit unit);

/* From the user. */
uint32_t ric_distance_to_unit(const ric_view *view, ric_unit unit);

/* The nearest of those sought, and of the equally near, the first. */
ric_unit ric_find_nearest(const ric_view *view, const ric_search *search);

#endif
