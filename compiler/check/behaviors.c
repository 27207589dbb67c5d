/* A step is skipped by a unit that does not know its technique, so a creature that knows none of them stands idle. A
   step with choices weighs them by their blows or their guards, so it never picks one that has none. */
#include "check/cast.h"
#include "check/check.h"
#include "expand/effects.h"

static uint64_t pair_key(const definition *behavior, const definition *technique)
{
    return ric_hash_pair(ADDRESS_KEY(behavior), ADDRESS_KEY(technique));
}

/* Notes a technique that a behavior uses and, under null, that it uses any. */
static void note_use(compiler *c, hash_map *uses, const definition *behavior, const value *named)
{
    if (named != NULL) {
        ric_map_slot(c->memory, uses, pair_key(behavior, named->target))->number = 1;
        ric_map_slot(c->memory, uses, pair_key(behavior, NULL))->number = 1;
    }
}

static bool may_do_harm(const value *technique)
{
    FOR_EACH_ITEM (effect, FIELD(technique, use, effects)) {
        ric_effect_op op = ric_op_of(effect);

        if (op == RIC_EFFECT_ADD_HEALTH || op == RIC_EFFECT_WOUND || op == RIC_EFFECT_USE || op == RIC_EFFECT_ONE_OF) {
            return true;
        }
    }

    return (ric_plan_technique(technique).flags & RIC_USE_STRIKES) != 0;
}

static void read_step(compiler *c, hash_map *uses, const definition *behavior, const value *step)
{
    const value *preference = FIELD(step, step, prefer);

    note_use(c, uses, behavior, FIELD(step, step, use));

    if (preference != NULL && !ric_speaks_of_target(preference)) {
        diagnostic *warning = ric_warn(c, CODE_NO_EFFECT, behavior, ric_place_of(preference),
                                       "this is the same for every target, so it prefers no one");

        ric_add_hint(c, warning, "read the target or the distance, as in `-target.health`");
    }

    FOR_EACH_ITEM (choice, FIELD(step, step, best)) {
        note_use(c, uses, behavior, choice);

        if (!may_do_harm(choice->target->value)) {
            diagnostic *warning = ric_warn(c, CODE_USELESS_CHOICE, behavior, ric_place_of(choice),
                                           "'best' compares damage, and '%s' does none", choice->target->id->text);

            ric_add_hint(c, warning, "give it an 'attack', or a step of its own with 'use'");
        }
    }

    FOR_EACH_ITEM (choice, FIELD(step, step, guard)) {
        note_use(c, uses, behavior, choice);

        if (!HAS_FIELD(choice->target->value, technique, guard)) {
            diagnostic *warning = ric_warn(c, CODE_USELESS_CHOICE, behavior, ric_place_of(choice),
                                           "'guard' compares guards, and '%s' has none", choice->target->id->text);

            ric_add_hint(c, warning, "give it a 'guard', or a step of its own with 'use'");
        }
    }
}

static void check_idleness(compiler *c, const hash_map *uses, const definition *creature)
{
    const value *behavior = creature->placement != NULL ? UNIT_FIELD(creature->placement, behavior)
                                                        : FIELD(creature->value, creature_definition, behavior);
    bool is_idle = behavior != NULL && ric_map_find(uses, pair_key(behavior->target, NULL)).number != 0;

    FOR_EACH_ITEM (known, FIELD(creature->value, creature, techniques)) {
        is_idle = is_idle && ric_map_find(uses, pair_key(behavior->target, known->target)).number == 0;
    }

    if (is_idle) {
        diagnostic *warning = ric_warn(c, CODE_IDLE_BEHAVIOR, creature, ric_place_of(behavior),
                                       "'%s' knows none of the techniques that '%s' uses, so it will stand idle",
                                       creature->id->text, behavior->target->id->text);

        ric_note_variant(c, ric_add_hint(c, warning, "list them under 'techniques'"), creature);
    }
}

void ric_check_behaviors(compiler *c)
{
    definition_list cast = ric_list_cast(c);
    hash_map uses = {0};

    FOR_EACH_DEFINITION (behavior, c, &ric_behavior_kind) {
        FOR_EACH_ITEM (step, FIELD(behavior->value, behavior, steps)) {
            read_step(c, &uses, behavior, step);
        }
    }

    FOR_EACH_IN (creature, &cast) {
        check_idleness(c, &uses, creature);
    }

    ric_map_free(c->memory, &uses);
}
