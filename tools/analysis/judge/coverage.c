/* Coverage is of what a designer wrote: a trigger that ten creatures inherit is one line, and one test reaches it. */
#include "analysis/judge/trial.h"
#include "keys/keys.h"

#include <stdlib.h>

coverage ric_coverage_new(compiler *c)
{
    return (coverage){NEW_ARRAY(c->memory, bool, (size_t)ric_count(&c->pack, RIC_KIND_TRIGGER) + 1),
                      NEW_ARRAY(c->memory, bool, (size_t)ric_count(&c->pack, RIC_KIND_OUTCOME) + 1)};
}

static int compare_numbers(uint32_t left, uint32_t right)
{
    return (left > right) - (left < right);
}

static int compare_places(const definition *left, const definition *right)
{
    int order = compare_numbers(left->at.file->order, right->at.file->order);

    order = order != 0 ? order : compare_numbers(left->at.line, right->at.line);
    return order != 0 ? order : compare_numbers(left->at.column, right->at.column);
}

/* Of those that share a place, the one that the others extend comes first. */
static int compare_definitions(const void *left_item, const void *right_item)
{
    const definition *left = *(definition *const *)left_item;
    const definition *right = *(definition *const *)right_item;
    int order = compare_places(left, right);

    return order != 0 ? order : compare_numbers(left->owner->rank, right->owner->rank);
}

definition_list ric_find_unreached(compiler *c, const coverage *reached, const kind *of)
{
    const bool *marks = of == &ric_trigger_kind ? reached->triggers : reached->outcomes;
    definition_list all = {0};
    definition_list unreached = {0};

    FOR_EACH_DEFINITION (one, c, of) {
        PUSH(c->memory, &all, one);
    }

    if (all.count > 1) {
        qsort(all.items, all.count, sizeof(definition *), compare_definitions);
    }

    for (size_t first = 0, next = 0; first < all.count; first = next) {
        bool is_reached = false;

        for (; next < all.count && compare_places(all.items[first], all.items[next]) == 0; next++) {
            is_reached |= marks[all.items[next]->number];
        }

        if (!is_reached) {
            PUSH(c->memory, &unreached, all.items[first]);
        }
    }

    return unreached;
}
