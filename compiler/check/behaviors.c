/* A step is skipped by a unit that does not know its technique, so a creature that knows none of them stands idle. */
#include "check/check.h"

static uint64_t pair_key(const definition *behavior, const definition *technique)
{
    return ric_hash_pair(ADDRESS_KEY(behavior), ADDRESS_KEY(technique));
}

/* Notes each technique that a behavior uses and, under null, that it uses any. */
static void note_uses(compiler *c, hash_map *uses)
{
    FOR_EACH_DEFINITION (behavior, c, &ric_behavior_kind) {
        FOR_EACH_ITEM (step, FIELD(behavior->value, behavior, steps)) {
            if (FIELD(step, step, use) != NULL) {
                ric_map_slot(c->memory, uses, pair_key(behavior, FIELD(step, step, use)->target))->number = 1;
                ric_map_slot(c->memory, uses, pair_key(behavior, NULL))->number = 1;
            }
        }
    }
}

void ric_check_behaviors(compiler *c)
{
    hash_map uses = {0};

    note_uses(c, &uses);

    FOR_EACH_DEFINITION (creature, c, &ric_creature_kind) {
        const value *behavior = FIELD(creature->value, creature_definition, behavior);
        bool is_idle = behavior != NULL && ric_map_find(&uses, pair_key(behavior->target, NULL)).number != 0;

        FOR_EACH_ITEM (known, FIELD(creature->value, creature, techniques)) {
            is_idle = is_idle && ric_map_find(&uses, pair_key(behavior->target, known->target)).number == 0;
        }

        if (is_idle) {
            ric_add_hint(c,
                         ric_warn(c, CODE_IDLE_BEHAVIOR, creature, ric_place_of(behavior),
                                  "'%s' knows none of the techniques that '%s' uses, so it will stand idle",
                                  creature->id->text, behavior->target->id->text),
                         "list them under 'techniques'");
        }
    }

    ric_map_free(c->memory, &uses);
}
