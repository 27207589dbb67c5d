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
        const value *one = field(written, *names);
        if (one != NULL && first != NULL) {
            report(c, CODE_CONFLICTING_KEYS, place_of(one), "'%s' cannot go with '%s'", *names, first->key->name);
        }
        first = first != NULL ? first : one;
    }

    return first;
}

static bool has_any_field(const value *written, const char *const *names)
{
    while (*names != NULL && !has_field(written, *names)) {
        names++;
    }

    return *names != NULL;
}

/* Reports a key that would be ignored. */
static void only_with(compiler *c, const value *written, const char *name, bool has_use, const char *needs)
{
    if (field(written, name) != NULL && !has_use) {
        report(c, CODE_CONFLICTING_KEYS, place_of(field(written, name)), "'%s' has no effect without %s", name, needs);
    }
}

void check_bounds(compiler *c, const value *written)
{
    const value *least = field(written, "at_least");
    const value *most = field(written, "at_most");

    if (least == NULL && most == NULL) {
        report(c, CODE_MISSING_KEY, place_of(written), "this needs 'at_least' or 'at_most'");
    } else if (least != NULL && most != NULL &&
               (least->form->type == KEY_NUMBER ? decimal_compare(least->number, most->number) > 0
                                                : least->integer > most->integer)) {
        report(c, CODE_CONFLICTING_KEYS, place_of(most), "'at_most' is less than 'at_least', so this can never hold");
    }
}

void check_filter(compiler *c, const value *written)
{
    const value *within = field(written, "within");
    const value *beyond = field(written, "beyond");

    only_with(c, written, "from", has_any_field(written, NAMES("within", "beyond", "arc", "exposes", "in_sight")),
              "a distance, an arc or 'in_sight' beside it");
    if (within != NULL && beyond != NULL && integer_of(beyond) >= integer_of(within)) {
        report(c, CODE_CONFLICTING_KEYS, place_of(beyond), "no unit can be both within and beyond these distances");
    }
}

void check_effect(compiler *c, const value *written)
{
    const value *head = head_of(written);
    ric_effect_op op = op_of(written);
    const value *aim = at_most_one(c, written, NAMES("target", "area", "at"));

    if (head->form->type == KEY_BOOLEAN && !integer_of(head)) {
        report(c, CODE_OUT_OF_RANGE, place_of(head), "'%s' can only be true; to do nothing, leave the effect out",
               head->key->name);
    }
    if (referred(head, &unit_name_kind) != NULL && op == RIC_EFFECT_REMOVE) {
        at_most_one(c, written, NAMES("remove", "who"));
    }
    if (op != RIC_EFFECT_MOVE && op != RIC_EFFECT_TELEPORT && op != RIC_EFFECT_TURN) {
        return;
    }

    ric_way way = way_of(head);
    bool by_facing = way >= RIC_WAY_FRONT && way <= RIC_WAY_ALIKE;
    only_with(c, written, "distance", way == RIC_WAY_TOWARD || by_facing, "'toward', 'front', 'flank' or 'behind'");
    only_with(c, written, "lookahead", way == RIC_WAY_AWAY, "'away'");
    if (aim != NULL && (way >= RIC_WAY_RANDOM || (by_facing && !is_named(aim, "target")))) {
        report(c, CODE_CONFLICTING_KEYS, place_of(aim), "'%s' cannot go with '%s: %s'", aim->key->name, head->key->name,
               symbol_of(head)->text);
    }
}

void check_trigger(compiler *c, const value *written)
{
    ric_cue cue = cue_kind_of(written);

    at_most_one(c, written, NAMES("on_enter", "on_exit", "on_state", "on_technique", "on_hit", "on_beat"));
    if (cue == RIC_CUE_WHEN && !has_field(written, "when")) {
        report(c, CODE_MISSING_KEY, place_of(written),
               "a trigger needs 'when', or a key such as 'on_enter' to wait for");
        return;
    }

    only_with(c, written, "who", cue != RIC_CUE_WHEN && cue != RIC_CUE_BEAT,
              "a unit to raise the trigger, as with 'on_enter'");
    only_with(c, written, "halts", cue == RIC_CUE_ENTER || cue == RIC_CUE_EXIT || !integer_of(field(written, "halts")),
              "'on_enter' or 'on_exit'");
}

void check_modifier(compiler *c, const value *written)
{
    if (!has_any_field(written, NAMES("set", "add", "times"))) {
        report(c, CODE_MISSING_KEY, place_of(written), "a modifier needs 'set', 'add' or 'times'");
    }

    /* A blow's damage is a whole number before it is scaled, so a fraction here would be dropped. */
    bool of_damage = integer_of(field(written, "stat")) <= RIC_STAT_DAMAGE_TAKEN;
    FOR_EACH_ITEM (number, written) {
        if (of_damage && (is_named(number, "set") || is_named(number, "add")) && !decimal_is_whole(number->number)) {
            diagnostic *error =
                report(c, CODE_OUT_OF_RANGE, place_of(number), "damage takes '%s' in whole points", number->key->name);
            add_hint(c, error, "for a share of the damage, use 'times'");
        }
    }
}

void check_target(compiler *c, const value *written)
{
    if (integer_of(field(written, "all")) && integer_of(field(written, "square"))) {
        at_most_one(c, written, NAMES("all", "square"));
    }
}

void check_step(compiler *c, const value *written)
{
    if (integer_of(field(written, "wait"))) {
        at_most_one(c, written, NAMES("wait", "use"));
    } else if (!has_field(written, "use")) {
        report(c, CODE_MISSING_KEY, place_of(written), "a step needs 'use', or 'wait: true'");
    }
}

void check_carrier(compiler *c, const value *written)
{
    const value *triggers = field(written, "triggers");

    if (count_of(triggers) > RIC_MAX_CARRIED_TRIGGERS) {
        report(c, CODE_LIMIT, place_of(triggers), "a creature or a status carries at most %d triggers",
               RIC_MAX_CARRIED_TRIGGERS);
    }
}

static void check_glyph(compiler *c, const char *text, place at)
{
    if (glyph_size(text) != strlen(text) || (unsigned char)text[0] < ' ' || text[0] == '\x7f') {
        report(c, CODE_BAD_GLYPH, at, "a glyph is one printable character");
    }
}

static void check_glyph_field(compiler *c, const value *written)
{
    const value *glyph = field(written, "glyph");

    if (glyph != NULL) {
        check_glyph(c, symbol_of(glyph)->text, place_of(glyph));
    }
}

void check_creature(compiler *c, const value *written)
{
    check_carrier(c, written);
    check_glyph_field(c, written);
    only_with(c, written, "stance", has_field(written, "body"), "'body'");
}

void check_terrain(compiler *c, const value *written)
{
    check_glyph_field(c, written);
    only_with(c, written, "who", has_field(written, "effects"), "'effects'");
    only_with(c, written, "within", has_field(written, "effects"), "'effects'");

    if (count_of(field(written, "effects")) > 0 && integer_of(field(written, "solid")) &&
        integer_of(field(written, "within")) == 0) {
        report(c, CODE_MISSING_KEY, place_of(field(written, "effects")),
               "no one can stand on solid terrain, so its effects need 'within'");
    }
}

void check_area(compiler *c, const value *written)
{
    only_with(c, written, "to", has_field(written, "from"), "'from'");
}

static void check_alliances(compiler *c, const value *allies)
{
    hash_map seen = {0};

    FOR_EACH_ITEM (alliance, allies) {
        FOR_EACH_ITEM (team, alliance) {
            if (map_slot(c->memory, &seen, ADDRESS_KEY(team->target))->number++ > 0) {
                diagnostic *error = report(c, CODE_CONFLICTING_KEYS, place_of(team), "team '%s' is listed twice",
                                           symbol_of(team)->text);
                add_hint(c, error, "a team is in at most one alliance");
            }
        }
    }

    map_free(c->memory, &seen);
}

void check_scene_keys(compiler *c, const value *written)
{
    const value *units = field(written, "units");

    at_most_one(c, written, NAMES("map", "size"));
    check_alliances(c, field(written, "allies"));
    FOR_EACH_ITEM (meaning, field(written, "legend")) {
        check_glyph(c, label_of(meaning)->text, meaning->label->at);
    }

    if (count_of(units) > RIC_MAX_UNITS) {
        report(c, CODE_LIMIT, place_of(units), "a scene has at most 4,096 units");
    }
}
