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

static bool is_target(const value *role)
{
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
    if ((on_user && ric_takes_aim_from_user(effect)) || is_target(ric_written_who(effect)) ||
        is_target(FORM_FIELD(effect, swap_effect, swap))) {
        plan->flags |= RIC_USE_AIMED | (on_user ? RIC_USE_OTHERS : 0);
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
    technique_plan plan = {.range = RIC_ANY_RANGE, .implies_strike = attacks};
    plan.changes_angle = HAS_FIELD(technique, action, angle_change);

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

    if (attacks || HAS_FIELD(technique, use, target)) {
        plan_target(&plan, FIELD(technique, use, target), attacks);
    }

    return plan;
}
