#include "check/cast.h"

#include "expand/effects.h"

/* Bits, by creature. */
enum {
    USED_AS_IT_IS = 1,
    USED_WITH_OVERRIDES = 2
};

static void note_creature_of_effect(const value *effect, const definition *owner, void *uses)
{
    const definition *creature =
        effect->form->type == KEY_RECORD ? ric_referred(ric_head_of(effect), &ric_creature_kind) : NULL;

    (void)owner;

    if (creature != NULL) {
        ((uint8_t *)uses)[creature->number] |= USED_AS_IT_IS;
    }
}

definition_list ric_list_cast(compiler *c)
{
    uint8_t *uses = NEW_ARRAY(c->memory, uint8_t, ric_definitions_of(c, &ric_creature_kind)->with_variants.count + 1);
    definition_list cast = {0};

    ric_visit_all_effects(c, note_creature_of_effect, uses);

    FOR_EACH_DEFINITION (scene, c, &ric_scene_kind) {
        FOR_EACH_ITEM (unit, FIELD(scene->value, scene, units)) {
            const value *named = FIELD(unit, unit, creature);

            uses[ric_named_by(named)->number] |= named->target->placement != NULL ? USED_WITH_OVERRIDES : USED_AS_IT_IS;
        }
    }

    FOR_EACH_WITH_VARIANTS (creature, c, &ric_creature_kind) {
        if (uses[creature->number] != USED_WITH_OVERRIDES) {
            PUSH(c->memory, &cast, creature);
        }
    }

    return cast;
}

diagnostic *ric_note_variant(compiler *c, diagnostic *to, const definition *creature)
{
    if (creature->placement == NULL) {
        return to;
    }

    return ric_add_note(c, to, creature->at, "this unit is '%s', with keys of its own", creature->base->id->text);
}
