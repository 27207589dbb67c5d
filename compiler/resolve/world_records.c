/* The record checks of what happens in the world: filters, effects, triggers, modifiers, techniques and steps. */
#include "resolve/key_rules.h"
#include "resolve/record_checks.h"
#include "resolve/world_values.h"

void ric_check_bounds_keys(compiler *c, const value *written)
{
    const value *least = ric_least_of(written);
    const value *most = ric_most_of(written);

    if (least == NULL && most == NULL) {
        ric_report(c, CODE_MISSING_KEY, ric_place_of(written), "this needs 'at_least' or 'at_most'");
    } else if (is_constant(least) && is_constant(most) &&
               (least->form->type == KEY_NUMBER ? ric_decimal_compare(least->number, most->number) > 0
                                                : least->integer > most->integer)) {
        ric_report(c, CODE_CONFLICTING_KEYS, ric_place_of(most),
                   "'at_most' is less than 'at_least', so this can never hold");
    }
}

void ric_check_filter_keys(compiler *c, const value *written)
{
    const value *within = FIELD(written, filter, within);
    const value *beyond = FIELD(written, filter, beyond);

    ric_only_with(c, FIELD(written, filter, from),
                  ric_has_any_field(written, KEYS(KEY_OF(filter, within), KEY_OF(filter, beyond), KEY_OF(filter, arc),
                                                  KEY_OF(filter, exposes), KEY_OF(filter, in_sight))),
                  "a distance, an arc or 'in_sight' beside it");
    if (is_constant(within) && is_constant(beyond) && integer_of(beyond) >= integer_of(within)) {
        ric_report(c, CODE_CONFLICTING_KEYS, ric_place_of(beyond),
                   "no unit can be both within and beyond these distances");
    }
}

static uint32_t depth_of_branches(const value *effect)
{
    uint32_t deepest = 0;

    FOR_EACH_ITEM (branch, FORM_FIELD(effect, one_of_effect, one_of)) {
        deepest = deepest > 0 ? deepest : 1;

        FOR_EACH_ITEM (inner, FIELD(branch, branch, effects)) {
            uint32_t depth = 1 + depth_of_branches(inner);

            deepest = depth > deepest ? depth : deepest;
        }
    }

    return deepest;
}

static void check_branches(compiler *c, const value *effect)
{
    const value *branches = ric_head_of(effect);
    bool has_weight = false;

    FOR_EACH_ITEM (branch, branches) {
        const value *weight = FIELD(branch, branch, weight);

        has_weight = has_weight || !is_constant(weight) || weight->number.digits != 0;
    }

    if (!has_weight) {
        diagnostic *error = ric_report(c, CODE_OUT_OF_RANGE, ric_place_of(branches),
                                       "every branch has a weight of 0, so none can be drawn");
        ric_add_hint(c, error, "give one a weight above 0");
    }

    if (depth_of_branches(effect) > RIC_MAX_BRANCH_DEPTH) {
        diagnostic *error =
            ric_report(c, CODE_LIMIT, ric_place_of(branches), "'one_of' nests at most %d deep", RIC_MAX_BRANCH_DEPTH);
        ric_add_hint(c, error, "multiply the weights out, or 'use' a technique that has the inner ones");
    }
}

void ric_check_effect_keys(compiler *c, const value *written)
{
    const value *head = ric_head_of(written);
    ric_effect_op op = ric_op_of(written);
    const value *aim = ric_at_most_one(c, written, KEYS(KEY_OF(aim, target), KEY_OF(aim, area), KEY_OF(aim, at)));

    if (head->form->type == KEY_BOOLEAN && !integer_of(head)) {
        ric_report(c, CODE_OUT_OF_RANGE, ric_place_of(head),
                   "'%s' can only be true; to do nothing, leave the effect out", head->key->name);
    }
    if (ric_referred(head, &ric_unit_name_kind) != NULL && op == RIC_EFFECT_REMOVE) {
        ric_at_most_one(c, written, KEYS(KEY_OF(remove_effect, remove), KEY_OF(who, who)));
    }
    if (op == RIC_EFFECT_ONE_OF) {
        check_branches(c, written);
    }
    if (op != RIC_EFFECT_MOVE && op != RIC_EFFECT_TELEPORT && op != RIC_EFFECT_TURN) {
        return;
    }

    ric_way way = (ric_way)integer_of(head);
    bool by_facing = way == RIC_WAY_FRONT || way == RIC_WAY_FLANK || way == RIC_WAY_BEHIND || way == RIC_WAY_ALIKE;
    const value *distance =
        op == RIC_EFFECT_MOVE ? FIELD(written, move_effect, distance) : FORM_FIELD(written, teleport_effect, distance);

    ric_only_with(c, distance, way == RIC_WAY_TOWARD || by_facing, "'toward', 'front', 'flank' or 'behind'");
    ric_only_with(c, FORM_FIELD(written, move_effect, lookahead), way == RIC_WAY_AWAY, "'away'");
    if (aim != NULL && (!ric_needs_anchor(way) || (by_facing && !IS_KEY(aim, aim, target)))) {
        ric_report(c, CODE_CONFLICTING_KEYS, ric_place_of(aim), "'%s' cannot go with '%s: %s'", aim->key->name,
                   head->key->name, symbol_of(head)->text);
    }
}

/* `when` can stand beside any other. */
static void check_one_cue(compiler *c, const value *trigger)
{
    const key *others[RIC_CUE_TOTAL] = {NULL};
    size_t count = 0;

    for (int cue = 0; cue < RIC_CUE_TOTAL; cue++) {
        if (cue != RIC_CUE_WHEN) {
            others[count++] = ric_cue_keys[cue];
        }
    }

    ric_at_most_one(c, trigger, others);
}

void ric_check_trigger_keys(compiler *c, const value *written)
{
    ric_cue cue = ric_cue_kind_of(written);

    check_one_cue(c, written);
    if (cue == RIC_CUE_WHEN && !HAS_FIELD(written, trigger, when)) {
        ric_report(c, CODE_MISSING_KEY, ric_place_of(written),
                   "a trigger needs 'when', or a key such as 'on_enter' to wait for");
        return;
    }

    if (cue == RIC_CUE_STEP && !integer_of(ric_cue_of(written))) {
        ric_report(c, CODE_OUT_OF_RANGE, ric_place_of(ric_cue_of(written)),
                   "'on_step' can only be true; to take an inherited one away, write `on_step: null`");
    }

    ric_only_with(c, FIELD(written, trigger, who), cue != RIC_CUE_WHEN && cue != RIC_CUE_BEAT && cue != RIC_CUE_TICK,
                  "a unit to raise the trigger, as with 'on_enter'");
    ric_only_with(c, FIELD(written, trigger, halts),
                  cue == RIC_CUE_ENTER || cue == RIC_CUE_EXIT || cue == RIC_CUE_STEP || cue == RIC_CUE_APPROACH ||
                      cue == RIC_CUE_DEPART || !integer_of(FIELD(written, trigger, halts)),
                  "'on_enter', 'on_exit', 'on_step', 'on_approach' or 'on_depart'");
}

void ric_check_modifier_keys(compiler *c, const value *written)
{
    if (!ric_has_any_field(written, KEYS(KEY_OF(modifier, set), KEY_OF(modifier, add), KEY_OF(modifier, times)))) {
        ric_report(c, CODE_MISSING_KEY, ric_place_of(written), "a modifier needs 'set', 'add' or 'times'");
    }

    /* A fraction of a point is most likely meant as a share. One that a formula comes to is rounded with the rest. */
    int64_t stat = integer_of(FIELD(written, modifier, stat));
    bool of_damage = stat == RIC_STAT_DAMAGE_DEALT || stat == RIC_STAT_DAMAGE_TAKEN;

    FOR_EACH_ITEM (number, written) {
        decimal plain;

        if (of_damage && (IS_KEY(number, modifier, set) || IS_KEY(number, modifier, add)) &&
            ric_decimal_read(symbol_of(number)->text, &plain) && !ric_decimal_is_whole(plain)) {
            diagnostic *error = ric_report(c, CODE_OUT_OF_RANGE, ric_place_of(number),
                                           "damage takes '%s' in whole points", number->key->name);
            ric_add_hint(c, error, "for a share of the damage, use 'times'");
        }
    }
}

void ric_check_target_keys(compiler *c, const value *written)
{
    if (integer_of(FIELD(written, target, all)) && integer_of(FIELD(written, target, square))) {
        ric_at_most_one(c, written, KEYS(KEY_OF(target, all), KEY_OF(target, square)));
    }
    if (integer_of(FIELD(written, target, all))) {
        ric_at_most_one(c, written, KEYS(KEY_OF(target, all), KEY_OF(target, terrain)));
    }
    if (HAS_FIELD(written, target, square) && !integer_of(FIELD(written, target, square))) {
        ric_at_most_one(c, written, KEYS(KEY_OF(target, terrain), KEY_OF(target, square)));
    }
}

void ric_check_use_keys(compiler *c, const value *written)
{
    if (count_of(FIELD(written, use, costs)) > RIC_MAX_COSTS) {
        ric_report(c, CODE_LIMIT, ric_place_of(FIELD(written, use, costs)), "a technique has at most %d costs",
                   RIC_MAX_COSTS);
    }

    FOR_EACH_ITEM (modifier, FIELD(written, use, modifiers)) {
        const value *aura = FIELD(modifier, modifier, aura);

        if (aura != NULL) {
            diagnostic *error = ric_report(c, CODE_CONFLICTING_KEYS, ric_place_of(aura),
                                           "a technique's modifiers are its user's, so they cannot have an 'aura'");
            ric_add_hint(c, error, "put it in a status, and give that with 'add_status'");
        }
    }
}

void ric_check_step_keys(compiler *c, const value *written)
{
    const value *choice = ric_at_most_one(c, written, KEYS(KEY_OF(step, use), KEY_OF(step, best), KEY_OF(step, guard)));

    if (integer_of(FIELD(written, step, wait))) {
        ric_at_most_one(c, written, KEYS(KEY_OF(step, wait), choice != NULL ? choice->key : NULL));
    } else if (choice == NULL) {
        ric_report(c, CODE_MISSING_KEY, ric_place_of(written), "a step needs 'use', 'best', 'guard' or 'wait: true'");
    }

    ric_at_most_one(c, written, KEYS(KEY_OF(step, best), KEY_OF(step, area)));
    ric_at_most_one(c, written, KEYS(KEY_OF(step, guard), KEY_OF(step, area)));
    ric_at_most_one(c, written, KEYS(KEY_OF(step, guard), KEY_OF(step, prefer)));
}
