#include "expand/effects.h"

static bool is_motion(ric_effect_op op)
{
    return op == RIC_EFFECT_MOVE || op == RIC_EFFECT_TELEPORT || op == RIC_EFFECT_TURN || op == RIC_EFFECT_SWAP;
}

ric_role ric_who_of(const value *effect)
{
    ric_effect_op op = ric_op_of(effect);

    if (ric_written_who(effect) != NULL) {
        return ric_role_of(ric_written_who(effect));
    }
    if (effect->form->type == KEY_RECORD && op == RIC_EFFECT_REMOVE &&
        ric_referred(ric_head_of(effect), &ric_unit_name_kind)) {
        return RIC_ROLE_FILTER;
    }
    if (!ric_acts_on_units(op)) {
        return RIC_ROLE_NONE;
    }

    return is_motion(op) ? RIC_ROLE_USER : RIC_ROLE_TARGET;
}

bool ric_takes_aim_from_user(const value *effect)
{
    ric_effect_op op = ric_op_of(effect);

    return is_motion(op) && op != RIC_EFFECT_SWAP && ric_needs_anchor((ric_way)integer_of(ric_head_of(effect))) &&
           !ric_has_own_aim(effect);
}

static void visit_list(const value *effects, const definition *owner, effect_visitor *visit, void *context)
{
    FOR_EACH_ITEM (effect, effects) {
        visit(effect, owner, context);

        FOR_EACH_ITEM (branch, FORM_FIELD(effect, one_of_effect, one_of)) {
            visit_list(FIELD(branch, branch, effects), owner, visit, context);
        }
    }
}

void ric_visit_effects_of(const definition *owner, effect_visitor *visit, void *context)
{
    FOR_EACH_ITEM (field, owner->value) {
        if (field->key->item == &ric_effect_item) {
            visit_list(field, owner, visit, context);
        }
    }
}

void ric_visit_all_effects(compiler *c, effect_visitor *visit, void *context)
{
    const kind *const kinds[] = {&ric_technique_kind, &ric_trigger_kind, &ric_terrain_kind};

    for (size_t i = 0; i < LENGTH_OF(kinds); i++) {
        FOR_EACH_DEFINITION (owner, c, kinds[i]) {
            ric_visit_effects_of(owner, visit, context);
        }
    }
}

static bool is_target(const value *role)
{
    return role != NULL && ric_role_of(role) == RIC_ROLE_TARGET;
}

/* Notes whether an effect strikes, and whether it needs an aim. */
static void note_needs(const value *effect, const definition *owner, void *flags)
{
    uint32_t *noted = flags;
    bool on_user = ric_who_of(effect) == RIC_ROLE_USER;

    (void)owner;

    if (ric_op_of(effect) == RIC_EFFECT_STRIKE) {
        *noted |= RIC_USE_STRIKES | RIC_USE_OTHERS;
    }
    if ((on_user && ric_takes_aim_from_user(effect)) || is_target(ric_written_who(effect)) ||
        is_target(FORM_FIELD(effect, swap_effect, swap))) {
        *noted |= RIC_USE_AIMED | (on_user ? RIC_USE_OTHERS : 0);
    }
}

/* A move that comes after a strike, or only sometimes, is no reason to refuse the technique. */
static void plan_effect(technique_plan *plan, const value *effect, uint32_t index)
{
    ric_effect_op op = ric_op_of(effect);
    bool on_user = ric_who_of(effect) == RIC_ROLE_USER;

    note_needs(effect, NULL, &plan->flags);
    FOR_EACH_ITEM (branch, FORM_FIELD(effect, one_of_effect, one_of)) {
        visit_list(FIELD(branch, branch, effects), NULL, note_needs, &plan->flags);
    }

    if (!on_user || !is_motion(op) || op == RIC_EFFECT_TURN || (plan->flags & RIC_USE_MOVES)) {
        return;
    }

    plan->move = index;
    plan->flags |= RIC_USE_MOVES;
    if (!(plan->flags & RIC_USE_STRIKES) && !HAS_FIELD(effect, if, if)) {
        plan->flags |= RIC_USE_TRAVELS;
    }
}

static void plan_target(technique_plan *plan, const value *target, bool attacks)
{
    const value *range = FIELD(target, target, range);
    const value *sight = FIELD(target, target, sight);

    plan->range = attacks ? RIC_WEAPON_RANGE : RIC_ANY_RANGE;
    if (range != NULL) {
        plan->range = (uint32_t)integer_of(range);
    }

    plan->flags |= RIC_USE_TARGETS;
    plan->flags |= integer_of(FIELD(target, target, all)) ? RIC_USE_ALL : 0;
    plan->flags |= integer_of(FIELD(target, target, square)) || HAS_FIELD(target, target, terrain) ? RIC_USE_SQUARE : 0;
    plan->flags |= (sight != NULL ? integer_of(sight) != 0 : plan->range != RIC_ANY_RANGE) ? RIC_USE_SIGHT : 0;
}

technique_plan ric_plan_technique(const value *technique)
{
    const value *effects = FIELD(technique, use, effects);
    bool attacks = HAS_FIELD(technique, technique, attack);
    technique_plan plan = {.range = RIC_ANY_RANGE};
    plan.changes_angle = HAS_FIELD(technique, action, angle_change);

    uint32_t listed = 0;
    visit_list(effects, NULL, note_needs, &listed);
    plan.implies_strike = attacks && (listed & RIC_USE_STRIKES) == 0;

    /* The defender may contest a change of angle, so the technique is usable whether or not it comes off. */
    plan.flags |= plan.changes_angle ? RIC_USE_MOVES | RIC_USE_AIMED | RIC_USE_OTHERS : 0;
    plan.flags |= plan.implies_strike ? RIC_USE_STRIKES | RIC_USE_OTHERS : 0;

    uint32_t index = (uint32_t)plan.changes_angle + (uint32_t)plan.implies_strike;
    FOR_EACH_ITEM (effect, effects) {
        plan_effect(&plan, effect, index++);
    }

    if (attacks || HAS_FIELD(technique, use, target)) {
        plan_target(&plan, FIELD(technique, use, target), attacks);
    }

    return plan;
}
