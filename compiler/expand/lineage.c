/* Numbers creatures depth first along `extends`, so that "is or extends" is a test of one range, however deep or wide
   the family. */
#include "expand/world.h"

static lineage *lineage_of(const definition *creature)
{
    return creature->expanded;
}

static uint32_t number_family(const definition *creature, uint32_t count)
{
    lineage_of(creature)->first = ++count;

    while (creature != NULL) {
        lineage *line = lineage_of(creature);
        const definition *child = line->next_child;

        if (child != NULL) {
            line->next_child = lineage_of(child)->next_sibling;
            lineage_of(child)->first = ++count;
            creature = child;
        } else {
            line->last = count;
            creature = creature->base;
        }
    }

    return count;
}

void ric_number_lineages(compiler *c)
{
    const definition_list *creatures = &ric_definitions_of(c, &ric_creature_kind)->all;
    uint32_t count = 0;

    FOR_EACH_IN (creature, creatures) {
        creature->expanded = NEW(c->memory, lineage);
    }

    FOR_EACH_IN (creature, creatures) {
        if (creature->base != NULL) {
            lineage_of(creature)->next_sibling = lineage_of(creature->base)->next_child;
            lineage_of(creature->base)->next_child = creature;
        }
    }

    FOR_EACH_IN (creature, creatures) {
        if (creature->base == NULL) {
            count = number_family(creature, count);
        }
    }

    FOR_EACH_WITH_VARIANTS (creature, c, &ric_creature_kind) {
        if (creature->placement != NULL) {
            creature->expanded = creature->base->expanded;
        }
    }
}
