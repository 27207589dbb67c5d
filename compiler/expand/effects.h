/* What effects and techniques mean, read from their values. Checking and packing both go by this. */
#ifndef EXPAND_EFFECTS_H
#define EXPAND_EFFECTS_H

#include "resolve/world_values.h"

/* Whom an effect acts on, with the default filled in. */
ric_role ric_who_of(const value *effect);

/* Whether it moves or turns by an anchor that it does not name itself. */
bool ric_takes_aim_from_user(const value *effect);

typedef void effect_visitor(const value *effect, const definition *owner, void *context);

/* Visits the `effects` of a technique, a trigger or a terrain in order, and those in each branch of a `one_of`. */
void ric_visit_effects_of(const definition *owner, effect_visitor *visit, void *context);

/* The same for all of them. */
void ric_visit_all_effects(compiler *c, effect_visitor *visit, void *context);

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
