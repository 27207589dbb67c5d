/* A scene's trigger should not summon more units than the scene has spare places for. */
#include "check/check.h"
#include "expand/effects.h"

static void check_summons(const value *effect, const definition *owner, void *context)
{
    compiler *c = context;
    const definition *scene = owner->owner;

    if (ric_op_of(effect) != RIC_EFFECT_SUMMON || scene == NULL || scene->kind != &ric_scene_kind) {
        return;
    }

    const value *count = FIELD(effect, summon_effect, count);
    int64_t wanted = is_constant(count) ? count->integer : 1;
    int64_t places = integer_of(FIELD_OR_DEFAULT(c, scene->value, scene, spare_units));

    if (wanted > places) {
        diagnostic *warning =
            ric_warn(c, CODE_NO_SPARE_UNITS, owner, ric_place_of(ric_head_of(effect)),
                     "this summons %d, and scene '%s' has places for %d", (int)wanted, scene->id->text, (int)places);

        ric_add_hint(c, warning, "give the scene `spare_units: %d` or more", (int)wanted);
    }
}

void ric_check_summons(compiler *c)
{
    ric_visit_all_effects(c, check_summons, c);
}
