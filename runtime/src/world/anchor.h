/* What an effect is aimed at. */
#ifndef RIC_WORLD_ANCHOR_H
#define RIC_WORLD_ANCHOR_H

#include "world/search.h"

/* One effect, about to act on one unit, or on the scene. */
typedef struct ric_deed {
    ric_view view;
    const ric_effect_row *effect;
    const ric_order *order;
    ric_unit unit;    /* 0 for an effect on the scene */
    ric_unit witness; /* for one on the scene, whom its `who` found */
} ric_deed;

/* What an effect is done toward, away from or at. */
typedef struct ric_anchor {
    ric_rect area;
    ric_unit unit; /* or 0 for a place */
} ric_anchor;

static inline ric_square ric_middle_of(const ric_rect *area)
{
    return (ric_square){(int16_t)((area->from.x + area->to.x) / 2), (int16_t)((area->from.y + area->to.y) / 2)};
}

static inline bool ric_is_own_move(const ric_deed *deed)
{
    return deed->unit == deed->view.roles[RIC_ROLE_USER];
}

/* Whether the unit goes on its own feet: by itself, or sent to a place. Otherwise it is pushed or pulled. */
static inline bool ric_is_walking(const ric_deed *deed)
{
    const ric_effect_row *effect = deed->effect;

    return ric_is_own_move(deed) || (effect->id == RIC_WAY_TOWARD && (effect->area | effect->at.given) != 0);
}

/* Whether the effect names an anchor of its own. */
static inline bool ric_is_aimed(const ric_effect_row *effect)
{
    return (effect->anchor | effect->area | effect->at.given) != 0;
}

static inline bool ric_may_travel(const ric_effect_row *effect)
{
    return effect->op == RIC_EFFECT_MOVE || effect->op == RIC_EFFECT_TELEPORT || effect->op == RIC_EFFECT_SWAP ||
           effect->op == RIC_EFFECT_ONE_OF;
}

/* Whether the effect walks up to its anchor. */
static inline bool ric_walks_up(const ric_effect_row *effect)
{
    return effect->op == RIC_EFFECT_MOVE && (effect->id == RIC_WAY_TOWARD || effect->id == RIC_WAY_FRONT ||
                                             effect->id == RIC_WAY_FLANK || effect->id == RIC_WAY_BEHIND);
}

/* What "the nearest" means to content: an enemy that is down is taken only if no one else fits, and whoever is going to
   walk there measures `by_route`. */
ric_unit ric_pick_nearest(const ric_view *view, const ric_search *search, bool by_route);

/* Whoever acts on another is the cause. A unit that its own trigger acts on owes it to the trigger's source. */
ric_unit ric_cause_of(const ric_deed *deed);

/* Who is credited with harm: the cause, except that what a status does to its holder is its giver's doing, and that a
   unit is never the culprit of what a trigger does to it. */
ric_unit ric_culprit_of(const ric_deed *deed);

/* How far from its anchor the effect says that a move ends, or 0 if it does not say. */
uint32_t ric_distance_to_keep(const ric_deed *deed);

/* The unit that fills a ric_role. For a filter, it is the nearest but the one acted on. */
ric_unit ric_unit_in_role(const ric_deed *deed, uint32_t role);

/* Returns false if the effect has none. */
bool ric_find_anchor(const ric_deed *deed, ric_anchor *anchor);

#endif
