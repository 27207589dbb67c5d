/* On a scene's unit, `weapon: null` takes the creature's weapon away. But `team`, `state` and `behavior` stand in place
   of the creature's, so a null there only undoes what an earlier scene said. Where none said anything, its writer
   probably expects more. */
#include "check/check.h"
#include "resolve/world_values.h"

static void check_unit(compiler *c, const definition *scene, const value *written, const value *unit)
{
    const key *const own[] = {KEY_OF(unit, team), KEY_OF(unit, state), KEY_OF(unit, behavior)};
    const key *const given[] = {KEY_OF(creature_definition, team), KEY_OF(creature_definition, state),
                                KEY_OF(creature_definition, behavior)};

    for (size_t i = 0; i < LENGTH_OF(own); i++) {
        const value *kept = ric_field_of(ric_creature_of(unit), given[i]);

        if (!ric_has_field(written, own[i]) || ric_has_field(unit, own[i]) || kept == NULL) {
            continue;
        }

        const value *inherited = scene->base != NULL ? FIELD(scene->base->value, scene, units) : NULL;

        if (!ric_has_field(ric_entry(inherited, label_of(unit)), own[i])) {
            diagnostic *warning =
                ric_warn(c, CODE_NO_EFFECT, scene, ric_place_of(written), "'%s' keeps its creature's %s, '%s'",
                         label_of(unit)->text, own[i]->name, symbol_of(kept)->text);

            ric_add_hint(c, warning, "null does not take that away: name another %s%s", own[i]->name,
                         own[i] == KEY_OF(unit, behavior) ? ", such as one with no steps" : "");
        }
    }
}

static bool has_null(const value *written)
{
    FOR_EACH_ITEM (field, written) {
        if (field->edit == EDIT_NULL) {
            return true;
        }
    }

    return false;
}

/* A patch may be undoing the scene's own text, so only that is read. */
void ric_check_nulls(compiler *c)
{
    FOR_EACH_DEFINITION (scene, c, &ric_scene_kind) {
        FOR_EACH_ITEM (written, FIELD(scene->drafts->loaded, scene, units)) {
            const value *unit =
                has_null(written) ? ric_entry(FIELD(scene->value, scene, units), label_of(written)) : NULL;

            if (unit != NULL && !ric_allows(unit, CODE_NO_EFFECT)) {
                check_unit(c, scene, written, unit);
            }
        }
    }
}
