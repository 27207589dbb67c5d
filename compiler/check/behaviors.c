/* A step is skipped by a unit that does not know its technique, so a creature that knows none of them stands idle. */
#include "check/world.h"
#include "keys/world_keys.h"

static uint64_t pair_key(const definition *behavior, const definition *technique)
{
    return hash_pair(ADDRESS_KEY(behavior), ADDRESS_KEY(technique));
}

/* Notes each technique that a behavior uses and, under null, that it uses any. */
static void note_uses(compiler *c, hash_map *uses)
{
    FOR_EACH_DEFINITION (behavior, c, &behavior_kind) {
        FOR_EACH_ITEM (step, field(behavior->value, "steps")) {
            if (field(step, "use") != NULL) {
                map_slot(c->memory, uses, pair_key(behavior, field(step, "use")->target))->number = 1;
                map_slot(c->memory, uses, pair_key(behavior, NULL))->number = 1;
            }
        }
    }
}

void check_behaviors(compiler *c)
{
    hash_map uses = {0};

    note_uses(c, &uses);

    FOR_EACH_DEFINITION (creature, c, &creature_kind) {
        const value *behavior = field(creature->value, "behavior");
        bool is_idle = behavior != NULL && map_find(&uses, pair_key(behavior->target, NULL)).number != 0;

        FOR_EACH_ITEM (known, field(creature->value, "techniques")) {
            is_idle = is_idle && map_find(&uses, pair_key(behavior->target, known->target)).number == 0;
        }

        if (is_idle) {
            add_hint(c,
                     warn(c, CODE_IDLE_BEHAVIOR, creature, place_of(behavior),
                          "'%s' knows none of the techniques that '%s' uses, so it will stand idle", creature->id->text,
                          behavior->target->id->text),
                     "list them under 'techniques'");
        }
    }

    map_free(c->memory, &uses);
}
