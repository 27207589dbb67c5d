/* The record checks of what is in the world: attributes, statuses, creatures, terrain and scenes. */
#include "resolve/key_rules.h"
#include "resolve/record_checks.h"
#include "resolve/world_values.h"

#include <string.h>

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
    ric_only_with(c, FIELD(written, creature, stance), HAS_FIELD(written, creature, body), "'body'");
}

void ric_check_terrain_keys(compiler *c, const value *written)
{
    check_glyph_field(c, FIELD(written, terrain, glyph));
    ric_only_with(c, FIELD(written, terrain, who), HAS_FIELD(written, terrain, effects), "'effects'");
    ric_only_with(c, FIELD(written, terrain, within), HAS_FIELD(written, terrain, effects), "'effects'");

    if (count_of(FIELD(written, terrain, effects)) > 0 && integer_of(FIELD(written, terrain, solid)) &&
        integer_of(FIELD(written, terrain, within)) == 0) {
        ric_report(c, CODE_MISSING_KEY, ric_place_of(FIELD(written, terrain, effects)),
                   "no one can stand on solid terrain, so its effects need 'within'");
    }
}

void ric_check_area_keys(compiler *c, const value *written)
{
    ric_only_with(c, FIELD(written, area, to), HAS_FIELD(written, area, from), "'from'");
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

    ric_at_most_one(c, written, KEYS(KEY_OF(scene, map), KEY_OF(scene, size)));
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
