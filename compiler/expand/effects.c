#include "expand/effects.h"

#include "keys/world_keys.h"

#include <string.h>

/* In the order of ric_cue, after RIC_CUE_WHEN. */
static const char *const cue_names[] = {"on_enter", "on_exit", "on_state", "on_technique", "on_hit", "on_beat"};

/* In the order of ric_way. */
static const char *const way_names[] = {"toward", "away",  "around", "front",  "flank",
                                        "behind", "alike", "",       "random", COMPASS_WORDS};

void ric_walk_values(const value *any, bool (*visit)(const value *one, void *context), void *context)
{
    if (any == NULL || any->failed || !visit(any, context) || !is_collection(any)) {
        return;
    }

    FOR_EACH_ITEM (item, any) {
        ric_walk_values(item, visit, context);
    }
}

const value *ric_head_of(const value *tagged)
{
    return ric_field_of(tagged, tagged->form->record->keys[0].name);
}

bool ric_is_named(const value *any, const char *name)
{
    return any->key->name != NULL && strcmp(any->key->name, name) == 0;
}

const definition *ric_referred(const value *any, const kind *of)
{
    return any != NULL && !any->failed && any->form->type == KEY_REFERENCE && any->form->refers == of ? any->target
                                                                                                      : NULL;
}

const definition *ric_labeled(const value *label)
{
    const definition *technique = ric_find_definition(symbol_of(label), &ric_technique_kind);

    return technique != NULL && !technique->abstract ? technique : ric_find_definition(symbol_of(label), &ric_tag_kind);
}

ric_cue ric_cue_kind_of(const value *trigger)
{
    for (size_t i = 0; i < LENGTH_OF(cue_names); i++) {
        if (ric_has_field(trigger, cue_names[i])) {
            return (ric_cue)(RIC_CUE_ENTER + i);
        }
    }

    return RIC_CUE_WHEN;
}

const value *ric_cue_of(const value *trigger)
{
    ric_cue cue = ric_cue_kind_of(trigger);

    return cue != RIC_CUE_WHEN ? ric_field_of(trigger, cue_names[cue - RIC_CUE_ENTER]) : NULL;
}

ric_effect_op ric_op_of(const value *effect)
{
    static const ric_effect_op bare[] = {RIC_EFFECT_STRIKE, RIC_EFFECT_INTERRUPT, RIC_EFFECT_REMOVE};

    return effect->form->type == KEY_WORD ? bare[integer_of(effect)] : (ric_effect_op)effect->form->record->tag;
}

ric_way ric_way_of(const value *word)
{
    size_t way = 0;
    while (strcmp(way_names[way], word->form->words[integer_of(word)]) != 0) {
        way++;
    }

    return (ric_way)way;
}

ric_role ric_role_of(const value *role)
{
    return role->form->type == KEY_WORD ? (ric_role)(RIC_ROLE_USER + integer_of(role)) : RIC_ROLE_FILTER;
}

static bool is_motion(ric_effect_op op)
{
    return op >= RIC_EFFECT_MOVE && op <= RIC_EFFECT_SWAP;
}

ric_role ric_who_of(const value *effect)
{
    ric_effect_op op = ric_op_of(effect);

    if (effect->form->type == KEY_RECORD && ric_field_of(effect, "who") != NULL) {
        return ric_role_of(ric_field_of(effect, "who"));
    }
    if (effect->form->type == KEY_RECORD && op == RIC_EFFECT_REMOVE &&
        ric_referred(ric_head_of(effect), &ric_unit_name_kind)) {
        return RIC_ROLE_FILTER;
    }
    if (op >= RIC_EFFECT_SPAWN) {
        return RIC_ROLE_NONE;
    }

    return is_motion(op) ? RIC_ROLE_USER : RIC_ROLE_TARGET;
}

bool ric_takes_aim_from_user(const value *effect)
{
    ric_effect_op op = ric_op_of(effect);

    return is_motion(op) && op != RIC_EFFECT_SWAP && ric_way_of(ric_head_of(effect)) < RIC_WAY_RANDOM &&
           !ric_has_field(effect, "area") && !ric_has_field(effect, "at") && !ric_has_field(effect, "target");
}

static bool names_target(const value *effect, const char *name)
{
    const value *role = effect->form->type == KEY_RECORD ? ric_field_of(effect, name) : NULL;

    return role != NULL && ric_role_of(role) == RIC_ROLE_TARGET;
}

/* A move that comes after a strike, or only sometimes, is no reason to refuse the technique. */
static void plan_effect(technique_plan *plan, const value *effect, uint32_t index)
{
    ric_effect_op op = ric_op_of(effect);
    bool on_user = ric_who_of(effect) == RIC_ROLE_USER;

    if (op == RIC_EFFECT_STRIKE) {
        plan->flags |= RIC_USE_STRIKES | RIC_USE_OTHERS;
    }
    if ((on_user && ric_takes_aim_from_user(effect)) || names_target(effect, "who") || names_target(effect, "swap")) {
        plan->flags |= RIC_USE_AIMED | (on_user ? RIC_USE_OTHERS : 0);
    }
    if (!on_user || !is_motion(op) || op == RIC_EFFECT_TURN || (plan->flags & RIC_USE_MOVES)) {
        return;
    }

    plan->move = index;
    plan->flags |= RIC_USE_MOVES;
    if (!(plan->flags & RIC_USE_STRIKES) && !ric_has_field(effect, "if")) {
        plan->flags |= RIC_USE_TRAVELS;
    }
}

static void plan_target(technique_plan *plan, const value *target, bool attacks)
{
    const value *range = ric_field_of(target, "range");
    const value *sight = ric_field_of(target, "sight");

    plan->range = attacks ? RIC_WEAPON_RANGE : RIC_ANY_RANGE;
    if (range != NULL) {
        plan->range = (uint32_t)integer_of(range) + (range->form->type == KEY_WORD ? RIC_ANY_RANGE : 0);
    }

    plan->flags |= RIC_USE_TARGETS;
    plan->flags |= integer_of(ric_field_of(target, "all")) ? RIC_USE_ALL : 0;
    plan->flags |= integer_of(ric_field_of(target, "square")) ? RIC_USE_SQUARE : 0;
    plan->flags |= (sight != NULL ? integer_of(sight) != 0 : plan->range != RIC_ANY_RANGE) ? RIC_USE_SIGHT : 0;
}

technique_plan ric_plan_technique(const value *technique)
{
    const value *effects = ric_field_of(technique, "effects");
    bool attacks = ric_has_field(technique, "attack");
    technique_plan plan = {.range = RIC_ANY_RANGE, .implies_strike = attacks};
    plan.changes_angle = ric_has_field(technique, "angle_change");

    FOR_EACH_ITEM (effect, effects) {
        plan.implies_strike = plan.implies_strike && ric_op_of(effect) != RIC_EFFECT_STRIKE;
    }

    /* The defender may contest a change of angle, so the technique is usable whether or not it comes off. */
    plan.flags |= plan.changes_angle ? RIC_USE_MOVES | RIC_USE_AIMED | RIC_USE_OTHERS : 0;
    plan.flags |= plan.implies_strike ? RIC_USE_STRIKES | RIC_USE_OTHERS : 0;

    uint32_t index = (uint32_t)plan.changes_angle + (uint32_t)plan.implies_strike;
    FOR_EACH_ITEM (effect, effects) {
        plan_effect(&plan, effect, index++);
    }

    if (attacks || ric_has_field(technique, "target")) {
        plan_target(&plan, ric_field_of(technique, "target"), attacks);
    }

    return plan;
}
