/* Where an effect leads: its anchor, and the direction or the goal that its way makes of that. */
#ifndef RIC_WORLD_HEADING_H
#define RIC_WORLD_HEADING_H

#include "world/search.h"

/* One effect, about to act on one unit. */
typedef struct ric_deed {
    ric_view view;
    const ric_effect_row *effect;
    const ric_order *order;
    ric_unit unit;
} ric_deed;

/* What an effect is done toward, away from or at. */
typedef struct ric_anchor {
    ric_rect area;
    ric_unit unit;
} ric_anchor;

/* The unit that fills a ric_role. For a filter, it is the nearest but the one acted on. */
ric_unit ric_unit_in_role(const ric_deed *deed, uint32_t role);

/* Returns false if the effect has none. */
bool ric_find_anchor(const ric_deed *deed, ric_anchor *anchor);

/* Where a move leads: in a direction, to a goal, or, with neither, away from the anchor by any route. */
typedef struct ric_heading {
    ric_direction direction;
    bool has_goal;
    ric_goal goal;
    ric_square anchor; /* its nearest square */
} ric_heading;

static inline bool ric_is_own_move(const ric_deed *deed)
{
    return deed->unit == deed->view.roles[RIC_ROLE_USER];
}

/* Returns false if the move leads nowhere. `rng` is null when only asking. */
bool ric_find_heading(const ric_deed *deed, ric_rng *rng, ric_heading *to);

/* None if the turn leads nowhere. */
ric_direction ric_facing_after_turn(const ric_deed *deed);

/* So many steps from a square, stopping at the edge of the map. */
ric_square ric_square_along(const ric_world *world, ric_square from, ric_direction direction, uint32_t steps);

#endif
