/* What effects and techniques mean, read from their values. Checking and packing both go by this. */
#ifndef EXPAND_EFFECTS_H
#define EXPAND_EFFECTS_H

#include "compiler.h"

/* Calls `visit` for a value and, where that returns true, for all that it holds. Values that failed are skipped. */
void ric_walk_values(const value *any, bool (*visit)(const value *one, void *context), void *context);

/* The field that a tagged record is known by. */
const value *ric_head_of(const value *tagged);

/* Whether a field of a record was written under this name. */
bool ric_is_named(const value *any, const char *name);

/* The definition that a value refers to, if it is a reference to that kind; or null. */
const definition *ric_referred(const value *any, const kind *of);

/* The technique or else the tag that a label names; or null. */
const definition *ric_labeled(const value *label);

/* The trigger's `on_` key, or null. */
const value *ric_cue_of(const value *trigger);
ric_cue ric_cue_kind_of(const value *trigger);

ric_effect_op ric_op_of(const value *effect);

/* For a move, a teleport or a turn. */
ric_way ric_way_of(const value *word);

/* A role as written; RIC_ROLE_FILTER for any filter. */
ric_role ric_role_of(const value *role);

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
