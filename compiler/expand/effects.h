/* What effects and techniques mean, read from their values. Checking and packing both go by this. */
#ifndef EXPAND_EFFECTS_H
#define EXPAND_EFFECTS_H

#include "resolve/world_values.h"

/* Whom an effect acts on, with the default filled in. */
ric_role ric_who_of(const value *effect);

/* Whether it moves or turns by an anchor that it does not name itself. */
bool ric_takes_aim_from_user(const value *effect);

/* What a technique comes to, once its defaults are filled in. */
typedef struct technique_plan {
    uint32_t flags; /* RIC_USE_... */
    uint32_t range;
    uint32_t move;
    bool changes_angle;  /* so a move comes before its effects */
    bool implies_strike; /* and then a strike */
} technique_plan;

technique_plan ric_plan_technique(const value *technique);

#endif
