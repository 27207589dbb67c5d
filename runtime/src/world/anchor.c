/* An effect can name its anchor: a unit, an area or a square. If it does not, a unit that is acted on by another goes
   by that one, so that `away` is a shove; and the user goes by what its technique is aimed at. */
#include "world/anchor.h"

#include "world/formula.h"
#include "world/pursuit.h"

static ric_unit find_nearest_somehow(const ric_view *view, const ric_search *search, bool by_route)
{
    return by_route && view->world->has_obstacles ? ric_find_nearest_by_route(view, search)
                                                  : ric_find_nearest(view, search);
}

ric_unit ric_pick_nearest(const ric_view *view, const ric_search *search, bool by_route)
{
    ric_unit nearest = find_nearest_somehow(view, search, by_route);
    if (!view->world->units[nearest].fallen ||
        ric_relation_to(view->world, view->roles[RIC_ROLE_USER], nearest) != RIC_RELATION_ENEMY) {
        return nearest;
    }

    ric_search standing = *search;
    standing.spared |= RIC_RELATION_ENEMY;

    ric_unit other = find_nearest_somehow(view, &standing, by_route);

    return other != 0 ? other : nearest;
}

ric_unit ric_cause_of(const ric_deed *deed)
{
    const ric_unit *roles = deed->view.roles;

    return roles[RIC_ROLE_USER] == deed->unit && roles[RIC_ROLE_SOURCE] != 0 ? roles[RIC_ROLE_SOURCE]
                                                                             : roles[RIC_ROLE_USER];
}

ric_unit ric_culprit_of(const ric_deed *deed)
{
    const ric_job *job = &deed->view.world->progress.job;
    if (job->user == deed->unit && job->giver != 0) {
        return job->giver;
    }

    ric_unit cause = ric_cause_of(deed);
    bool is_own_doing = job->kind == RIC_JOB_RESOLVE || (job->kind == RIC_JOB_USE && job->id == 0);

    return cause != deed->unit || is_own_doing ? cause : 0;
}

uint32_t ric_distance_to_keep(const ric_deed *deed)
{
    return (uint32_t)ric_whole_of(&deed->view, deed->effect->distance, 0, RIC_ANY_RANGE);
}

ric_unit ric_unit_in_role(const ric_deed *deed, uint32_t role)
{
    if (role < RIC_ROLE_FILTER) {
        return deed->view.roles[role];
    }

    ric_search search;
    ric_search_for(&deed->view, role - RIC_ROLE_FILTER, &search);
    search.except = deed->unit;

    return ric_pick_nearest(&deed->view, &search, ric_is_own_move(deed) && ric_walks_up(deed->effect));
}

static bool anchor_at_square(ric_square square, ric_anchor *anchor)
{
    anchor->area.from = square;
    anchor->area.to = square;

    return true;
}

/* A technique that is aimed at a square may have no target, and a trap has no user. The square stands in for them. */
static bool anchor_at_role(const ric_deed *deed, uint32_t role, ric_anchor *anchor)
{
    anchor->unit = ric_unit_in_role(deed, role);
    if (anchor->unit != 0) {
        anchor->area = ric_footprint_of(&deed->view.world->units[anchor->unit]);
        return true;
    }

    bool square_stands_in = deed->order->at_square && (role == RIC_ROLE_USER || role == RIC_ROLE_TARGET);

    return square_stands_in && anchor_at_square(deed->view.place, anchor);
}

static bool anchor_as_named(const ric_deed *deed, ric_anchor *anchor)
{
    const ric_effect_row *effect = deed->effect;

    if (effect->area != 0) {
        return ric_world_area(deed->view.world, (ric_id)effect->area, &anchor->area);
    }
    if (effect->at.given) {
        return anchor_at_square(ric_square_of_row(&effect->at), anchor);
    }

    return anchor_at_role(deed, effect->anchor, anchor);
}

static bool anchor_as_ordered(const ric_deed *deed, ric_anchor *anchor)
{
    const ric_order *order = deed->order;

    if (order->area != 0) {
        return ric_world_area(deed->view.world, order->area, &anchor->area);
    }
    if (order->at_square) {
        return anchor_at_square(deed->view.place, anchor);
    }

    /* In a trigger the user is often its own target, and then it is the source that matters. */
    bool is_own_target = deed->unit != 0 && deed->view.roles[RIC_ROLE_TARGET] == deed->unit;

    return anchor_at_role(deed, is_own_target ? RIC_ROLE_SOURCE : RIC_ROLE_TARGET, anchor);
}

bool ric_find_anchor(const ric_deed *deed, ric_anchor *anchor)
{
    anchor->unit = 0;

    if (ric_is_aimed(deed->effect)) {
        return anchor_as_named(deed, anchor);
    }
    if (deed->unit != 0 && !ric_is_own_move(deed)) {
        return anchor_at_role(deed, RIC_ROLE_USER, anchor);
    }

    return anchor_as_ordered(deed, anchor);
}
