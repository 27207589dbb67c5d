/* Where the way of a move or a turn leads. */
#ifndef RIC_WORLD_HEADING_H
#define RIC_WORLD_HEADING_H

#include "world/anchor.h"

typedef enum ric_heading_form {
    RIC_HEADING_NOWHERE,
    RIC_HEADING_STRAIGHT, /* in `direction`, until something is in the way */
    RIC_HEADING_ROUTE,    /* to `goal`, around what is in the way */
    RIC_HEADING_FLIGHT    /* by any route, away from `threat` */
} ric_heading_form;

typedef struct ric_heading {
    ric_heading_form form;
    ric_direction direction;
    ric_goal goal;
    ric_square threat;
} ric_heading;

/* `dice` is null when only asking, and then a contested change of angle succeeds. */
void ric_find_heading(const ric_deed *deed, const ric_dice *dice, ric_heading *to);

/* None if the turn leads nowhere. */
ric_direction ric_facing_after_turn(const ric_deed *deed);

#endif
