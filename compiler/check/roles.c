/* Content speaks of a user, a target and a source, but not every place has them: a scene's `when` has none of the
   three. At run time such words would quietly mean no one, so they are errors here. */
#include "check/check.h"
#include "check/scope.h"
#include "expand/effects.h"

static void need_role(const scope *here, ric_role role, const value *at)
{
    if (role < RIC_ROLE_FILTER && !here->roles[role]) {
        ric_report_once(here->c, CODE_NO_SUCH_ROLE, ric_place_of(at), "'%s' needs a %s, and %s has none", at->key->name,
                        ric_word(ric_role_words, role), here->noun);
    }
}

static void check_filter_roles(const scope *here, const value *filter)
{
    ric_role from = ric_origin_of(filter);

    FOR_EACH_ITEM (one, filter) {
        bool measures = IS_KEY(one, filter, within) || IS_KEY(one, filter, beyond) || IS_KEY(one, filter, exposes) ||
                        IS_KEY(one, filter, in_sight);
        if (IS_KEY(one, filter, relation)) {
            need_role(here, RIC_ROLE_USER, one);
        } else if (IS_KEY(one, filter, arc) || (measures && !(from == RIC_ROLE_USER && here->is_somewhere))) {
            need_role(here, from, one);
        }
    }
}

static void check_condition_roles(const scope *here, const value *condition)
{
    const value *head = ric_head_of(condition);

    if (IS_KEY(head, user_condition, user)) {
        need_role(here, RIC_ROLE_USER, head);
    } else if (IS_KEY(head, target_condition, target)) {
        need_role(here, RIC_ROLE_TARGET, head);
    } else if (IS_KEY(head, source_condition, source)) {
        need_role(here, RIC_ROLE_SOURCE, head);
    } else if (IS_KEY(head, blow_condition, blow)) {
        ric_check_blow_in(here, head);
    } else if (IS_KEY(head, value_condition, value)) {
        ric_check_comparison(here->c, condition);
    }

    if ((IS_KEY(head, hit_condition, hit) || IS_KEY(head, blocked_condition, blocked)) && !here->has_struck) {
        ric_report_once(here->c, CODE_NO_SUCH_ROLE, ric_place_of(head),
                        "'%s' asks about a strike, and none comes before it", head->key->name);
    }
}

static void check_effect_roles(const scope *here, const value *effect)
{
    ric_effect_op op = ric_op_of(effect);
    bool is_bare = effect->form->type == KEY_WORD;
    bool has_who = !is_bare && (ric_written_who(effect) != NULL || ric_who_of(effect) == RIC_ROLE_FILTER);
    bool has_unit =
        ric_who_of(effect) == RIC_ROLE_USER ? here->roles[RIC_ROLE_USER] || here->is_somewhere : here->acts_on_someone;
    place at = is_bare ? ric_place_of(effect) : ric_head_of(effect)->label->at;

    if (ric_acts_on_units(op) && !has_who && !has_unit) {
        diagnostic *error =
            ric_report_once(here->c, CODE_MISSING_WHO, at,
                            "this effect needs 'who', because %s gives it no unit to act on", here->noun);
        ric_add_hint(here->c, error,
                     here->roles[RIC_ROLE_USER] ? "add `who: user`, or give the technique a 'target'"
                                                : "add a filter, as in `who: {team: party}`");
        return;
    }

    bool is_aimed = ric_has_own_aim(effect);
    bool has_origin = here->roles[RIC_ROLE_USER] || here->is_somewhere;
    bool goes_nowhere =
        ric_takes_aim_from_user(effect) && !(ric_who_of(effect) == RIC_ROLE_FILTER ? has_origin : here->has_aim);
    bool lacks_place =
        (op == RIC_EFFECT_SET_TERRAIN && !has_origin) || (op == RIC_EFFECT_SUMMON && !here->roles[RIC_ROLE_USER]);
    if (goes_nowhere || (lacks_place && !is_aimed && !has_who)) {
        ric_report_once(here->c, CODE_MISSING_AIM, at,
                        "this effect needs 'area', 'at' or 'target', because %s aims it nowhere", here->noun);
    }
}

static void check_label(compiler *c, const value *label)
{
    if (ric_labeled(label) == NULL) {
        ric_report_unknown_id(c, &ric_technique_kind, label->at);
    }
}

static scope full_scope(compiler *c, const char *noun)
{
    return (scope){c, noun, {true, true, true, true}, .acts_on_someone = true, .has_aim = true};
}

static bool check_value_roles(const value *one, void *context);

static void check_parts_roles(scope *here, const value *whole)
{
    FOR_EACH_ITEM (part, whole) {
        ric_walk_values(part, check_value_roles, here);
    }
}

/* What an effect's strike does is there to be seen by the effects after it. */
static void check_whole_effect(scope *here, const value *effect)
{
    bool strikes = ric_op_of(effect) == RIC_EFFECT_STRIKE;
    bool could_roll = here->can_roll;

    check_effect_roles(here, effect);
    here->has_struck = here->has_struck || strikes;

    here->can_roll = true;

    FOR_EACH_ITEM (field, effect) {
        scope for_each = *here;

        /* To the effect's own formulas, the target is each unit that its filter picks. */
        if (ric_acts_on_units(ric_op_of(effect)) && ric_who_of(effect) == RIC_ROLE_FILTER) {
            for_each.roles[RIC_ROLE_TARGET] = true;
            for_each.why_no_target = NULL;
        }

        ric_walk_values(field, check_value_roles, field->is_formula ? &for_each : here);
    }

    here->can_roll = could_roll;
    here->known = strikes ? BLOW_LANDED : here->known;
}

static void check_modifier_roles(const scope *owner, const value *modifier)
{
    scope here = full_scope(owner->c, "a modifier");

    here.has_stacks = owner->has_stacks;
    here.stat = FIELD(modifier, modifier, stat);

    ric_stat stat = (ric_stat)integer_of(here.stat);

    if (stat == RIC_STAT_SPEED || stat == RIC_STAT_REST) {
        here.why_no_target = "speed and rest are worked out with no target at hand";
    }

    here.known = ric_blow_known_to(stat);
    check_parts_roles(&here, modifier);
}

static bool check_value_roles(const value *one, void *context)
{
    scope *here = context;

    if (one->key == &ric_effect_item) {
        check_whole_effect(here, one);
        return false;
    }

    if (one->form->record == &ric_modifier_record) {
        check_modifier_roles(here, one);
        return false;
    }

    if (one->is_formula) {
        ric_check_formula_in(here, one->formula);
    } else if (one->form == &ric_label_item) {
        check_label(here->c, one);
    } else if (one->form == &ric_role_forms[0]) {
        need_role(here, ric_role_of(one), one);
    } else if (one->form->record == &ric_filter_record) {
        check_filter_roles(here, one);
    } else if (one->key->forms == ric_condition_forms) {
        check_condition_roles(here, one);
    }

    /* A trigger is a place of its own. */
    return one->key->owns != &ric_trigger_kind;
}

static void check_field_roles(scope here, const value *field)
{
    ric_walk_values(field, check_value_roles, &here);
}

static void check_technique_roles(compiler *c, const value *technique)
{
    technique_plan plan = ric_plan_technique(technique);

    FOR_EACH_ITEM (field, technique) {
        scope here = full_scope(c, "this technique");

        here.why_no_target = (plan.flags & (RIC_USE_TARGETS | RIC_USE_AIMED)) == 0 ? "give it a 'target'" : NULL;
        here.acts_on_someone = (plan.flags & RIC_USE_TARGETS) != 0;
        here.has_struck = plan.implies_strike && IS_KEY(field, use, effects);
        here.known = here.has_struck ? BLOW_LANDED : BLOW_UNSEEN;
        check_field_roles(here, field);
    }
}

static void check_trigger_roles(compiler *c, const value *trigger, const kind *owner)
{
    ric_cue cue = ric_cue_kind_of(trigger);
    bool is_carried = owner != &ric_scene_kind;
    scope here = full_scope(c, "this trigger");

    if (!is_carried && (cue == RIC_CUE_WHEN || cue == RIC_CUE_BEAT)) {
        here = (scope){.c = c, .noun = "a trigger that no unit raises"};
    } else if (!is_carried && (cue == RIC_CUE_ENTER || cue == RIC_CUE_EXIT || cue == RIC_CUE_STEP)) {
        here.has_aim = false;
    }

    here.has_stacks = owner == &ric_status_kind;

    FOR_EACH_ITEM (field, trigger) {
        here.known = cue == RIC_CUE_HIT ? BLOW_LANDED : BLOW_UNSEEN;
        ric_walk_values(field, check_value_roles, &here);
    }
}

static void check_triggers_roles(compiler *c, const definition *owner)
{
    FOR_EACH_ITEM (trigger, ric_triggers_of(owner->value)) {
        check_trigger_roles(c, trigger, owner->kind);
    }
}

static void check_step_aim(compiler *c, const value *step)
{
    const definition *technique = ric_referred(FIELD(step, step, use), &ric_technique_kind);
    if (technique == NULL || technique->broken || HAS_FIELD(step, step, target) || HAS_FIELD(step, step, area)) {
        return;
    }

    /* One that is aimed at terrain finds the nearest square of it. */
    if (HAS_FIELD(FIELD(technique->value, use, target), target, terrain)) {
        return;
    }

    uint32_t flags = ric_plan_technique(technique->value).flags;
    if ((flags & RIC_USE_SQUARE) || (flags & (RIC_USE_AIMED | RIC_USE_TARGETS)) == RIC_USE_AIMED) {
        ric_report_once(c, CODE_MISSING_AIM, ric_place_of(FIELD(step, step, use)),
                        "this step needs 'target' or 'area', to say where '%s' goes", technique->id->text);
    }
}

static void check_behavior_roles(compiler *c, const value *behavior)
{
    scope here = full_scope(c, "a behavior");
    here.roles[RIC_ROLE_SOURCE] = false;

    check_field_roles(here, FIELD(behavior, behavior, steps));
    FOR_EACH_ITEM (step, FIELD(behavior, behavior, steps)) {
        check_step_aim(c, step);
    }
}

static void check_definition_roles(compiler *c, const definition *one)
{
    if (one->kind == &ric_technique_kind) {
        check_technique_roles(c, one->value);
    } else if (one->kind == &ric_behavior_kind) {
        check_behavior_roles(c, one->value);
    } else if (one->kind == &ric_terrain_kind) {
        scope here = {c,
                      "terrain",
                      .roles[RIC_ROLE_TARGET] = true,
                      .acts_on_someone = true,
                      .is_somewhere = true,
                      .has_aim = true};
        check_field_roles(here, FIELD(one->value, terrain, effects));
        check_field_roles((scope){.c = c, .noun = "terrain's 'who'"}, FIELD(one->value, terrain, who));
    } else if (one->kind == &ric_status_kind) {
        scope here = full_scope(c, "a status");
        here.has_stacks = true;
        check_field_roles(here, one->value);
    } else if (one->kind == &ric_creature_kind) {
        check_field_roles(full_scope(c, "a creature"), one->value);
    } else if (one->kind == &ric_attribute_kind) {
        check_field_roles((scope){c, "an attribute's bound", .roles[RIC_ROLE_USER] = true}, one->value);
    } else if (one->kind == &ric_scene_kind) {
        check_field_roles((scope){.c = c, .noun = "an outcome"}, FIELD(one->value, scene, outcomes));
    }

    check_triggers_roles(c, one);
}

void ric_check_roles(compiler *c)
{
    const kind *const kinds[] = {&ric_technique_kind, &ric_behavior_kind, &ric_terrain_kind,  &ric_status_kind,
                                 &ric_creature_kind,  &ric_scene_kind,    &ric_attribute_kind};

    for (size_t i = 0; i < LENGTH_OF(kinds); i++) {
        FOR_EACH_WITH_VARIANTS (one, c, kinds[i]) {
            if (!one->broken) {
                check_definition_roles(c, one);
            }
        }
    }
}
