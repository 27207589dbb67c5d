/* The record checks of the world. */
#include "resolve/record_checks.h"
#include "resolve/world_values.h"

#include <string.h>

#define KEYS(...) ((const key *const[]){__VA_ARGS__, NULL})

/* Reports the second of these keys that the record has. Returns the first, or null. */
static const value *at_most_one(compiler *c, const value *written, const key *const *keys)
{
    const value *first = NULL;

    for (; *keys != NULL; keys++) {
        const value *one = ric_form_field(written, *keys);
        if (one != NULL && first != NULL) {
            ric_report(c, CODE_CONFLICTING_KEYS, ric_place_of(one), "'%s' cannot go with '%s'", one->key->name,
                       first->key->name);
        }
        first = first != NULL ? first : one;
    }

    return first;
}

static bool has_any_field(const value *written, const key *const *keys)
{
    while (*keys != NULL && !ric_has_field(written, *keys)) {
        keys++;
    }

    return *keys != NULL;
}

/* Reports a key that would be ignored. */
static void only_with(compiler *c, const value *field, bool has_use, const char *needs)
{
    if (field != NULL && !has_use) {
        ric_report(c, CODE_CONFLICTING_KEYS, ric_place_of(field), "'%s' has no effect without %s", field->key->name,
                   needs);
    }
}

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

    only_with(c, FIELD(written, filter, from),
              has_any_field(written, KEYS(KEY_OF(filter, within), KEY_OF(filter, beyond), KEY_OF(filter, arc),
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
    const value *aim = at_most_one(c, written, KEYS(KEY_OF(aim, target), KEY_OF(aim, area), KEY_OF(aim, at)));

    if (head->form->type == KEY_BOOLEAN && !integer_of(head)) {
        ric_report(c, CODE_OUT_OF_RANGE, ric_place_of(head),
                   "'%s' can only be true; to do nothing, leave the effect out", head->key->name);
    }
    if (ric_referred(head, &ric_unit_name_kind) != NULL && op == RIC_EFFECT_REMOVE) {
        at_most_one(c, written, KEYS(KEY_OF(remove_effect, remove), KEY_OF(who, who)));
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

    only_with(c, distance, way == RIC_WAY_TOWARD || by_facing, "'toward', 'front', 'flank' or 'behind'");
    only_with(c, FORM_FIELD(written, move_effect, lookahead), way == RIC_WAY_AWAY, "'away'");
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

    at_most_one(c, trigger, others);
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

    only_with(c, FIELD(written, trigger, who), cue != RIC_CUE_WHEN && cue != RIC_CUE_BEAT && cue != RIC_CUE_TICK,
              "a unit to raise the trigger, as with 'on_enter'");
    only_with(c, FIELD(written, trigger, halts),
              cue == RIC_CUE_ENTER || cue == RIC_CUE_EXIT || cue == RIC_CUE_STEP || cue == RIC_CUE_APPROACH ||
                  cue == RIC_CUE_DEPART || !integer_of(FIELD(written, trigger, halts)),
              "'on_enter', 'on_exit', 'on_step', 'on_approach' or 'on_depart'");
}

void ric_check_modifier_keys(compiler *c, const value *written)
{
    if (!has_any_field(written, KEYS(KEY_OF(modifier, set), KEY_OF(modifier, add), KEY_OF(modifier, times)))) {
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
        at_most_one(c, written, KEYS(KEY_OF(target, all), KEY_OF(target, square)));
    }
    if (integer_of(FIELD(written, target, all))) {
        at_most_one(c, written, KEYS(KEY_OF(target, all), KEY_OF(target, terrain)));
    }
    if (HAS_FIELD(written, target, square) && !integer_of(FIELD(written, target, square))) {
        at_most_one(c, written, KEYS(KEY_OF(target, terrain), KEY_OF(target, square)));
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

void ric_check_attribute_keys(compiler *c, const value *written)
{
    const value *least = FIELD(written, attribute, min);
    const value *most = FIELD(written, attribute, max);

    if (is_constant(least) && is_constant(most) && least->integer > most->integer) {
        diagnostic *error =
            ric_report(c, CODE_CONFLICTING_KEYS, ric_place_of(most), "'max' is less than 'min', so no value would do");
        ric_add_note(c, error, ric_place_of(least), "'min' is given here");
    }
}

void ric_check_step_keys(compiler *c, const value *written)
{
    const value *choice = at_most_one(c, written, KEYS(KEY_OF(step, use), KEY_OF(step, best), KEY_OF(step, guard)));

    if (integer_of(FIELD(written, step, wait))) {
        at_most_one(c, written, KEYS(KEY_OF(step, wait), choice != NULL ? choice->key : NULL));
    } else if (choice == NULL) {
        ric_report(c, CODE_MISSING_KEY, ric_place_of(written), "a step needs 'use', 'best', 'guard' or 'wait: true'");
    }

    at_most_one(c, written, KEYS(KEY_OF(step, best), KEY_OF(step, area)));
    at_most_one(c, written, KEYS(KEY_OF(step, guard), KEY_OF(step, area)));
    at_most_one(c, written, KEYS(KEY_OF(step, guard), KEY_OF(step, prefer)));
}

/* For the triggers of a creature or, if they are not carried, of a scene. A status can have any. */
static void check_cue_places(compiler *c, const value *triggers, bool are_carried)
{
    FOR_EACH_ITEM (trigger, triggers) {
        const value *cue = ric_cue_of(trigger);

        if (ric_cue_kind_of(trigger) == RIC_CUE_TICK) {
            diagnostic *error = ric_report(c, CODE_MISPLACED_CUE, cue->label->at,
                                           "'on_tick' counts from when a status was given, and this is not in one");
            ric_add_hint(c, error, "did you mean 'on_beat'?");
        } else if (!are_carried && ric_is_about_others(ric_cue_kind_of(trigger))) {
            diagnostic *error =
                ric_report(c, CODE_MISPLACED_CUE, cue->label->at,
                           "'%s' measures from a carrier, and a scene's trigger has none", cue->key->name);
            ric_add_hint(c, error, "put it under a unit's 'triggers', or use '%s' with an area",
                         IS_KEY(cue, trigger, on_approach) ? "on_enter" : "on_exit");
        }
    }
}

static void check_carrier(compiler *c, const value *written)
{
    const value *triggers = ric_triggers_of(written);

    if (count_of(triggers) > RIC_MAX_CARRIED_TRIGGERS) {
        ric_report(c, CODE_LIMIT, ric_place_of(triggers), "a creature or a status carries at most %d triggers",
                   RIC_MAX_CARRIED_TRIGGERS);
    }
}

void ric_check_status_keys(compiler *c, const value *written)
{
    check_carrier(c, written);
}

static void check_glyph(compiler *c, const char *text, place at)
{
    if (ric_glyph_size(text) != strlen(text) || (unsigned char)text[0] < ' ' || text[0] == '\x7f') {
        ric_report(c, CODE_BAD_GLYPH, at, "a glyph is one printable character");
    }
}

static void check_glyph_field(compiler *c, const value *glyph)
{
    if (glyph != NULL) {
        check_glyph(c, symbol_of(glyph)->text, ric_place_of(glyph));
    }
}

void ric_check_creature_keys(compiler *c, const value *written)
{
    check_carrier(c, written);
    check_cue_places(c, FIELD(written, creature, triggers), true);
    check_glyph_field(c, FIELD(written, creature, glyph));
    only_with(c, FIELD(written, creature, stance), HAS_FIELD(written, creature, body), "'body'");
}

void ric_check_terrain_keys(compiler *c, const value *written)
{
    check_glyph_field(c, FIELD(written, terrain, glyph));
    only_with(c, FIELD(written, terrain, who), HAS_FIELD(written, terrain, effects), "'effects'");
    only_with(c, FIELD(written, terrain, within), HAS_FIELD(written, terrain, effects), "'effects'");

    if (count_of(FIELD(written, terrain, effects)) > 0 && integer_of(FIELD(written, terrain, solid)) &&
        integer_of(FIELD(written, terrain, within)) == 0) {
        ric_report(c, CODE_MISSING_KEY, ric_place_of(FIELD(written, terrain, effects)),
                   "no one can stand on solid terrain, so its effects need 'within'");
    }
}

void ric_check_area_keys(compiler *c, const value *written)
{
    only_with(c, FIELD(written, area, to), HAS_FIELD(written, area, from), "'from'");
}

static void check_listed_once(compiler *c, hash_map *seen, const value *teams, const char *rule)
{
    FOR_EACH_ITEM (team, teams) {
        if (ric_map_slot(c->memory, seen, ADDRESS_KEY(team->target))->number++ > 0) {
            diagnostic *error = ric_report(c, CODE_CONFLICTING_KEYS, ric_place_of(team), "team '%s' is listed twice",
                                           symbol_of(team)->text);
            ric_add_hint(c, error, "%s", rule);
        }
    }
}

static void check_alliances(compiler *c, const value *allies)
{
    hash_map seen = {0};

    FOR_EACH_ITEM (alliance, allies) {
        check_listed_once(c, &seen, alliance, "a team is in at most one alliance");

        FOR_EACH_ITEM (team, alliance) {
            const value *neutral = FIELD(team->target->value, team, neutral);

            if (integer_of(neutral)) {
                diagnostic *error = ric_report(c, CODE_CONFLICTING_KEYS, ric_place_of(team),
                                               "team '%s' is neutral, so it has no allies", symbol_of(team)->text);
                ric_add_note(c, error, ric_place_of(neutral), "it is made neutral here");
            }
        }
    }

    ric_map_free(c->memory, &seen);
}

static void check_turn_order(compiler *c, const value *order)
{
    hash_map seen = {0};

    check_listed_once(c, &seen, order, "a team has one turn in a beat; for more, give its creatures 'actions'");
    ric_map_free(c->memory, &seen);
}

void ric_check_scene_keys(compiler *c, const value *written)
{
    const value *units = FIELD(written, scene, units);

    at_most_one(c, written, KEYS(KEY_OF(scene, map), KEY_OF(scene, size)));
    check_alliances(c, FIELD(written, scene, allies));
    check_turn_order(c, FIELD(written, scene, turn_order));
    check_cue_places(c, FIELD(written, scene, triggers), false);
    FOR_EACH_ITEM (meaning, FIELD(written, scene, legend)) {
        check_glyph(c, label_of(meaning)->text, meaning->label->at);
    }

    if (count_of(units) > RIC_MAX_UNITS) {
        ric_report(c, CODE_LIMIT, ric_place_of(units), "a scene has at most 4,096 units");
    } else if (count_of(units) + integer_of(FIELD(written, scene, spare_units)) > RIC_MAX_UNITS) {
        ric_report(c, CODE_LIMIT, ric_place_of(FIELD(written, scene, spare_units)),
                   "a scene has at most 4,096 units, with its spare ones");
    }
}
