/* Mistakes that one record shows by itself: keys that need each other, or cannot go together. */
#include "check/world.h"
#include "expand/effects.h"
#include "expand/world.h"
#include "keys/world_keys.h"

#include <string.h>

#define NAMES(...) ((const char *const[]){__VA_ARGS__, NULL})

/* Reports the second of these keys that the record has. Returns the first, or null. */
static const value *at_most_one(compiler *c, const value *written, const char *const *names)
{
    const value *first = NULL;

    for (; *names != NULL; names++) {
        const value *one = ric_field_of(written, *names);
        if (one != NULL && first != NULL) {
            ric_report(c, CODE_CONFLICTING_KEYS, ric_place_of(one), "'%s' cannot go with '%s'", *names,
                       first->key->name);
        }
        first = first != NULL ? first : one;
    }

    return first;
}

static bool has_any_field(const value *written, const char *const *names)
{
    while (*names != NULL && !ric_has_field(written, *names)) {
        names++;
    }

    return *names != NULL;
}

/* Reports a key that would be ignored. */
static void only_with(compiler *c, const value *written, const char *name, bool has_use, const char *needs)
{
    if (ric_field_of(written, name) != NULL && !has_use) {
        ric_report(c, CODE_CONFLICTING_KEYS, ric_place_of(ric_field_of(written, name)), "'%s' has no effect without %s",
                   name, needs);
    }
}

void ric_check_bounds(compiler *c, const value *written)
{
    const value *least = ric_field_of(written, "at_least");
    const value *most = ric_field_of(written, "at_most");

    if (least == NULL && most == NULL) {
        ric_report(c, CODE_MISSING_KEY, ric_place_of(written), "this needs 'at_least' or 'at_most'");
    } else if (least != NULL && most != NULL &&
               (least->form->type == KEY_NUMBER ? ric_decimal_compare(least->number, most->number) > 0
                                                : least->integer > most->integer)) {
        ric_report(c, CODE_CONFLICTING_KEYS, ric_place_of(most),
                   "'at_most' is less than 'at_least', so this can never hold");
    }
}

void ric_check_filter(compiler *c, const value *written)
{
    const value *within = ric_field_of(written, "within");
    const value *beyond = ric_field_of(written, "beyond");

    only_with(c, written, "from", has_any_field(written, NAMES("within", "beyond", "arc", "exposes", "in_sight")),
              "a distance, an arc or 'in_sight' beside it");
    if (within != NULL && beyond != NULL && integer_of(beyond) >= integer_of(within)) {
        ric_report(c, CODE_CONFLICTING_KEYS, ric_place_of(beyond),
                   "no unit can be both within and beyond these distances");
    }
}

void ric_check_effect(compiler *c, const value *written)
{
    const value *head = ric_head_of(written);
    ric_effect_op op = ric_op_of(written);
    const value *aim = at_most_one(c, written, NAMES("target", "area", "at"));

    if (head->form->type == KEY_BOOLEAN && !integer_of(head)) {
        ric_report(c, CODE_OUT_OF_RANGE, ric_place_of(head),
                   "'%s' can only be true; to do nothing, leave the effect out", head->key->name);
    }
    if (ric_referred(head, &ric_unit_name_kind) != NULL && op == RIC_EFFECT_REMOVE) {
        at_most_one(c, written, NAMES("remove", "who"));
    }
    if (op != RIC_EFFECT_MOVE && op != RIC_EFFECT_TELEPORT && op != RIC_EFFECT_TURN) {
        return;
    }

    ric_way way = ric_way_of(head);
    bool by_facing = way >= RIC_WAY_FRONT && way <= RIC_WAY_ALIKE;
    only_with(c, written, "distance", way == RIC_WAY_TOWARD || by_facing, "'toward', 'front', 'flank' or 'behind'");
    only_with(c, written, "lookahead", way == RIC_WAY_AWAY, "'away'");
    if (aim != NULL && (way >= RIC_WAY_RANDOM || (by_facing && !ric_is_named(aim, "target")))) {
        ric_report(c, CODE_CONFLICTING_KEYS, ric_place_of(aim), "'%s' cannot go with '%s: %s'", aim->key->name,
                   head->key->name, symbol_of(head)->text);
    }
}

void ric_check_trigger(compiler *c, const value *written)
{
    ric_cue cue = ric_cue_kind_of(written);

    at_most_one(c, written, NAMES("on_enter", "on_exit", "on_state", "on_technique", "on_hit", "on_beat"));
    if (cue == RIC_CUE_WHEN && !ric_has_field(written, "when")) {
        ric_report(c, CODE_MISSING_KEY, ric_place_of(written),
                   "a trigger needs 'when', or a key such as 'on_enter' to wait for");
        return;
    }

    only_with(c, written, "who", cue != RIC_CUE_WHEN && cue != RIC_CUE_BEAT,
              "a unit to raise the trigger, as with 'on_enter'");
    only_with(c, written, "halts",
              cue == RIC_CUE_ENTER || cue == RIC_CUE_EXIT || !integer_of(ric_field_of(written, "halts")),
              "'on_enter' or 'on_exit'");
}

void ric_check_modifier(compiler *c, const value *written)
{
    if (!has_any_field(written, NAMES("set", "add", "times"))) {
        ric_report(c, CODE_MISSING_KEY, ric_place_of(written), "a modifier needs 'set', 'add' or 'times'");
    }

    /* A blow's damage is a whole number before it is scaled, so a fraction here would be dropped. */
    bool of_damage = integer_of(ric_field_of(written, "stat")) <= RIC_STAT_DAMAGE_TAKEN;
    FOR_EACH_ITEM (number, written) {
        if (of_damage && (ric_is_named(number, "set") || ric_is_named(number, "add")) &&
            !ric_decimal_is_whole(number->number)) {
            diagnostic *error = ric_report(c, CODE_OUT_OF_RANGE, ric_place_of(number),
                                           "damage takes '%s' in whole points", number->key->name);
            ric_add_hint(c, error, "for a share of the damage, use 'times'");
        }
    }
}

void ric_check_target(compiler *c, const value *written)
{
    if (integer_of(ric_field_of(written, "all")) && integer_of(ric_field_of(written, "square"))) {
        at_most_one(c, written, NAMES("all", "square"));
    }
}

void ric_check_step(compiler *c, const value *written)
{
    if (integer_of(ric_field_of(written, "wait"))) {
        at_most_one(c, written, NAMES("wait", "use"));
    } else if (!ric_has_field(written, "use")) {
        ric_report(c, CODE_MISSING_KEY, ric_place_of(written), "a step needs 'use', or 'wait: true'");
    }
}

void ric_check_carrier(compiler *c, const value *written)
{
    const value *triggers = ric_field_of(written, "triggers");

    if (count_of(triggers) > RIC_MAX_CARRIED_TRIGGERS) {
        ric_report(c, CODE_LIMIT, ric_place_of(triggers), "a creature or a status carries at most %d triggers",
                   RIC_MAX_CARRIED_TRIGGERS);
    }
}

static void check_glyph(compiler *c, const char *text, place at)
{
    if (ric_glyph_size(text) != strlen(text) || (unsigned char)text[0] < ' ' || text[0] == '\x7f') {
        ric_report(c, CODE_BAD_GLYPH, at, "a glyph is one printable character");
    }
}

static void check_glyph_field(compiler *c, const value *written)
{
    const value *glyph = ric_field_of(written, "glyph");

    if (glyph != NULL) {
        check_glyph(c, symbol_of(glyph)->text, ric_place_of(glyph));
    }
}

void ric_check_creature(compiler *c, const value *written)
{
    ric_check_carrier(c, written);
    check_glyph_field(c, written);
    only_with(c, written, "stance", ric_has_field(written, "body"), "'body'");
}

void ric_check_terrain(compiler *c, const value *written)
{
    check_glyph_field(c, written);
    only_with(c, written, "who", ric_has_field(written, "effects"), "'effects'");
    only_with(c, written, "within", ric_has_field(written, "effects"), "'effects'");

    if (count_of(ric_field_of(written, "effects")) > 0 && integer_of(ric_field_of(written, "solid")) &&
        integer_of(ric_field_of(written, "within")) == 0) {
        ric_report(c, CODE_MISSING_KEY, ric_place_of(ric_field_of(written, "effects")),
                   "no one can stand on solid terrain, so its effects need 'within'");
    }
}

void ric_check_area(compiler *c, const value *written)
{
    only_with(c, written, "to", ric_has_field(written, "from"), "'from'");
}

static void check_alliances(compiler *c, const value *allies)
{
    hash_map seen = {0};

    FOR_EACH_ITEM (alliance, allies) {
        FOR_EACH_ITEM (team, alliance) {
            if (ric_map_slot(c->memory, &seen, ADDRESS_KEY(team->target))->number++ > 0) {
                diagnostic *error = ric_report(c, CODE_CONFLICTING_KEYS, ric_place_of(team),
                                               "team '%s' is listed twice", symbol_of(team)->text);
                ric_add_hint(c, error, "a team is in at most one alliance");
            }
        }
    }

    ric_map_free(c->memory, &seen);
}

void ric_check_scene_keys(compiler *c, const value *written)
{
    const value *units = ric_field_of(written, "units");

    at_most_one(c, written, NAMES("map", "size"));
    check_alliances(c, ric_field_of(written, "allies"));
    FOR_EACH_ITEM (meaning, ric_field_of(written, "legend")) {
        check_glyph(c, label_of(meaning)->text, meaning->label->at);
    }

    if (count_of(units) > RIC_MAX_UNITS) {
        ric_report(c, CODE_LIMIT, ric_place_of(units), "a scene has at most 4,096 units");
    }
}
