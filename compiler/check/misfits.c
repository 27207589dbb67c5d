/* `set_stance`, `wound` and `wear` do nothing to a unit whose body they do not fit. Whom an effect acts on is known
   before play in three places: the user of a technique that a creature knows, the carrier of a creature's trigger, and
   a unit that a scene's trigger names. */
#include "check/cast.h"
#include "check/check.h"
#include "expand/body.h"
#include "expand/effects.h"

/* Creatures and techniques multiply. Past this many effects and bodies, the rest go unchecked. */
#define MOST_STEPS (4U * 1000 * 1000)

typedef struct misfit_check {
    compiler *c;
    definition_list shapes;     /* the creatures that a unit can become */
    const definition *creature; /* whose techniques and triggers are being read */
    size_t steps;
} misfit_check;

static bool fits(const value *head, const definition *creature)
{
    const value *body = FIELD(creature->value, creature, body);

    if (body == NULL) {
        return false;
    }

    if (IS_KEY(head, wound_effect, wound)) {
        return ric_find_selection(ric_anatomy_of(body->target), symbol_of(head)) != NULL;
    }

    return IS_KEY(head, wear_effect, wear) ? ric_covers_any_part(head->target, body->target)
                                           : ric_stance_suits(head->target, body->target);
}

static bool needs_body(const value *effect)
{
    ric_effect_op op = ric_op_of(effect);

    return op == RIC_EFFECT_SET_STANCE || op == RIC_EFFECT_WOUND || op == RIC_EFFECT_WEAR;
}

static void check_fit(misfit_check *check, const value *effect, const definition *owner, const definition *creature)
{
    compiler *c = check->c;
    const value *head = ric_head_of(effect);
    const value *body = FIELD(creature->value, creature, body);
    bool can_fit = fits(head, creature) || ric_is_allowed(c, CODE_MISFIT_EFFECT, creature);

    for (size_t i = 0; !can_fit && i < check->shapes.count; i++) {
        can_fit = ++check->steps > MOST_STEPS || fits(head, check->shapes.items[i]);
    }

    if (can_fit) {
        return;
    }

    diagnostic *warning =
        ric_warn(c, CODE_MISFIT_EFFECT, owner, ric_place_of(head), "'%s' does not fit '%s', so this does nothing to it",
                 symbol_of(head)->text, creature->id->text);

    if (body != NULL) {
        ric_add_hint(c, warning, "name one that suits body '%s'", body->target->id->text);
        ric_add_note(c, warning, ric_place_of(body), "its body is given here");
    } else {
        ric_add_hint(c, warning, "give the creature a 'body'");
        ric_add_note(c, warning, creature->at, "it has none");
    }
}

/* With an `if`, the effect may be meant for only some of those who have it. */
static void check_own_effect(const value *effect, const definition *owner, void *context)
{
    misfit_check *check = context;
    bool is_raised_by_carrier = owner->kind == &ric_trigger_kind && !HAS_FIELD(owner->value, trigger, who) &&
                                !ric_is_about_others(ric_cue_kind_of(owner->value));
    ric_role who = ric_who_of(effect);

    check->steps++;

    if (needs_body(effect) && !HAS_FIELD(effect, if, if) &&
        (who == RIC_ROLE_USER || (who == RIC_ROLE_TARGET && is_raised_by_carrier))) {
        check_fit(check, effect, owner, check->creature);
    }
}

static void check_creature(misfit_check *check, const definition *creature)
{
    check->creature = creature;

    FOR_EACH_ITEM (known, FIELD(creature->value, creature, techniques)) {
        if (check->steps < MOST_STEPS) {
            ric_visit_effects_of(known->target, check_own_effect, check);
        }
    }

    FOR_EACH_ITEM (trigger, FIELD(creature->value, creature, triggers)) {
        ric_visit_effects_of(ric_find_owned(check->c, creature, &ric_trigger_kind, label_of(trigger)), check_own_effect,
                             check);
    }
}

static void check_any_effect(const value *effect, const definition *owner, void *context)
{
    misfit_check *check = context;
    const value *stance = FORM_FIELD(effect, set_stance_effect, set_stance);

    if (stance != NULL && ric_home_of(stance->target) == NULL) {
        diagnostic *warning = ric_warn(check->c, CODE_STANCE_FITS_NO_BODY, owner, ric_place_of(stance),
                                       "stance '%s' fits no body, so no one can take it", stance->target->id->text);

        ric_add_note(check->c, warning, ric_place_of(FIELD(stance->target->value, stance, body)),
                     "its body is abstract, and nothing extends that");
    }

    if (!needs_body(effect) || owner->owner == NULL || owner->owner->kind != &ric_scene_kind) {
        return;
    }

    const value *units = FIELD(owner->owner->value, scene, units);

    FOR_EACH_ITEM (name, FORM_FIELD(ric_written_who(effect), filter, unit)) {
        const value *unit = check->steps < MOST_STEPS ? ric_entry(units, symbol_of(name)) : NULL;

        check->steps += count_of(units);

        if (unit != NULL) {
            check_fit(check, effect, owner, FIELD(unit, unit, creature)->target);
        }
    }
}

static void note_shape(const value *effect, const definition *owner, void *context)
{
    misfit_check *check = context;
    const value *shape = FORM_FIELD(effect, become_effect, become);

    (void)owner;

    if (shape != NULL) {
        PUSH(check->c->memory, &check->shapes, ric_find_definition(symbol_of(shape), &ric_creature_kind));
    }
}

void ric_check_misfits(compiler *c)
{
    misfit_check check = {.c = c};
    definition_list cast = ric_list_cast(c);

    ric_visit_all_effects(c, note_shape, &check);
    ric_visit_all_effects(c, check_any_effect, &check);

    FOR_EACH_IN (creature, &cast) {
        check_creature(&check, creature);
    }
}
