/* What one unit's blow at another brings, with the arc and the angle that the grid gives, and all modifiers. */
#ifndef RIC_WORLD_BLOW_H
#define RIC_WORLD_BLOW_H

#include "world/filter.h"

/* The arc of the view's target in which its user, or else its place, lies. */
ric_arc ric_arc_of_blow(const ric_view *view);

/* The blow of the view's technique, from its user or else its place, at its target. One that `is_ahead` is of an order
   that has yet to begin. */
ric_error ric_plan_unit_blow(const ric_view *view, bool is_ahead, ric_blow *blow);

/* Changes the damage of such a blow, for the modifiers that ask where it lands. */
void ric_revise_unit_blow(const ric_view *view, const ric_result *placed, ric_blow *blow);

/* Its odds, with that taken into account. */
ric_error ric_preview_unit_blow(const ric_view *view, bool is_ahead, bool only_damage, const ric_blow *blow,
                                ric_preview *preview);

/* Whether any modifier looks at the blow; if none does, one plan serves for every part. Were it static, its locals
   would be inlined into the frame of a preview, which is on the deepest chain of calls. */
bool ric_depends_on_place(const ric_view *view, bool is_ahead);

#endif
