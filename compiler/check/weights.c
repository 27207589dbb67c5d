/* Mistakes in a stance's weights, and in the child weights that expand them. */
#include "check/check.h"
#include "expand/body.h"

enum {
    DOMINANT_PERCENT = 85
};

static void check_pairs(compiler *c, const definition *stance, const anatomy *shape, const listing *listings)
{
    for (uint32_t i = 1; i <= shape->part_count; i++) {
        const body_part *one = &shape->parts[i];

        if (listings[i].entry != NULL && listings[one->twin].entry == NULL) {
            const char *twin = shape->parts[one->twin].id->text;

            ric_add_hint(c,
                         ric_warn(c, CODE_ONE_SIDED_PAIR, stance, listings[i].entry->label->at,
                                  "stance '%s' lists '%s' but not '%s'", stance->id->text, one->id->text, twin),
                         "list '%s' for both, or give '%s' a weight of 0 to hide it", one->plan->tag->text, twin);
        }
    }
}

/* A part is small if it and its descendants are at most half of the body. */
static void check_dominance(compiler *c, const definition *stance, const anatomy *shape, const listing *listings)
{
    uint64_t weights[RIC_MAX_PARTS + 1];
    uint64_t percent = ric_listed_weights(shape, listings, weights) / 100;

    for (const part_plan *plan = shape->plans; plan < shape->plans + shape->plan_count && percent > 0; plan++) {
        uint32_t heaviest = plan->copies[0];
        uint64_t weight = 0;

        for (uint32_t i = 0; i < plan->copy_count; i++) {
            weight += weights[plan->copies[i]];
            heaviest = weights[plan->copies[i]] > weights[heaviest] ? plan->copies[i] : heaviest;
        }

        if (weight / percent >= DOMINANT_PERCENT && plan->size * 2 <= shape->part_count) {
            ric_add_hint(c,
                         ric_warn(c, CODE_DOMINANT_PART, stance, ric_place_of(listings[heaviest].weight),
                                  "in stance '%s', '%s' takes %u%% of all hits", stance->id->text, plan->tag->text,
                                  (unsigned)(weight / percent)),
                         "weights are relative: is this one on the same scale as the others?");
        }
    }
}

static void check_stance_weights(compiler *c, const fitting *fitted)
{
    listing listings[RIC_MAX_PARTS + 1];
    const anatomy *shape = ric_anatomy_of(fitted->body);

    ric_list_parts(fitted->stance, shape, listings);
    check_pairs(c, fitted->stance, shape, listings);
    check_dominance(c, fitted->stance, shape, listings);
}

/* Which parts any stance exposes, on any body with this anatomy. A left-hander exposes their twins. */
static bool *exposed_parts(compiler *c, hash_map *by_anatomy, const anatomy *shape)
{
    hash_slot *slot = ric_map_slot(c->memory, by_anatomy, ADDRESS_KEY(shape));

    if (slot->pointer == NULL) {
        slot->pointer = NEW_ARRAY(c->memory, bool, shape->part_count + 1);
    }

    return slot->pointer;
}

/* exposed[0] says whether there is any stance at all. */
static void mark_exposed(const body_info *info, bool *exposed)
{
    for (size_t i = 0; i < info->fittings.count; i++) {
        const uint32_t *weights = info->fittings.items[i].by_angle[RIC_ANGLE_NONE]->weights;

        exposed[0] = true;

        for (uint32_t number = 1; number <= info->shape->part_count; number++) {
            exposed[number] |= weights[number] != 0 || weights[info->shape->parts[number].twin] != 0;
        }
    }
}

static void check_exposed(compiler *c, const definition *body, const bool *exposed)
{
    const anatomy *shape = ric_anatomy_of(body);

    if (!exposed[0]) {
        ric_warn(c, CODE_UNEXPOSED_PART, body, body->at, "no stance exposes any part of body '%s', so it is never hit",
                 body->id->text);
        return;
    }

    for (uint32_t i = 1; i <= shape->part_count; i++) {
        const body_part *one = &shape->parts[i];
        const char *name = exposed[one->plan->copies[0]] ? one->id->text : one->plan->tag->text;

        if (!exposed[i] && !one->plan->is_organ && !ric_allows(one->plan->written, CODE_UNEXPOSED_PART)) {
            ric_add_hint(c,
                         ric_warn(c, CODE_UNEXPOSED_PART, body, ric_place_of(one->plan->written),
                                  "no stance of body '%s' exposes '%s', so it is never hit", body->id->text, name),
                         "give it a weight in a stance, or a share in its parent's child weights");
        }
    }
}

static void check_bodies(compiler *c)
{
    hash_map by_anatomy = {0};

    FOR_EACH_DEFINITION (body, c, &ric_body_kind) {
        mark_exposed(ric_info_of(body), exposed_parts(c, &by_anatomy, ric_anatomy_of(body)));
    }

    FOR_EACH_DEFINITION (body, c, &ric_body_kind) {
        if (!ric_info_of(body)->has_base_anatomy) {
            check_exposed(c, body, exposed_parts(c, &by_anatomy, ric_anatomy_of(body)));
        }
    }
}

static void check_tables(compiler *c, const definition *set, const hash_map *tables_in_bodies)
{
    FOR_EACH_ITEM (shares, FIELD(set->value, child_weights, tables)) {
        if (ric_was_expanded_by(c, shares)) {
            continue;
        }

        const char *tag = label_of(shares)->text;
        diagnostic *warning = ric_warn(c, CODE_UNUSED_CHILD_WEIGHTS, set, ric_place_of(shares),
                                       "the child-weight table for '%s' is never used", tag);

        if (ric_map_find(tables_in_bodies, ADDRESS_KEY(shares)).number != 0) {
            ric_add_hint(c, warning, "every stance that gives '%s' a weight also lists one of its children", tag);
        } else {
            ric_add_hint(c, warning, "no body with 'child_weights: %s' has that part", set->id->text);
        }
    }
}

static void check_child_weights(compiler *c)
{
    hash_map in_bodies = {0};

    FOR_EACH_DEFINITION (body, c, &ric_body_kind) {
        const anatomy *shape = ric_anatomy_of(body);

        for (uint32_t i = 0; i < shape->plan_count && !ric_info_of(body)->has_base_anatomy; i++) {
            ric_map_slot(c->memory, &in_bodies, ADDRESS_KEY(shape->plans[i].table))->number = 1;
        }
    }

    FOR_EACH_DEFINITION (set, c, &ric_child_weights_kind) {
        check_tables(c, set, &in_bodies);
    }
}

void ric_check_weights(compiler *c)
{
    FOR_EACH_DEFINITION (stance, c, &ric_stance_kind) {
        if (ric_home_of(stance) != NULL) {
            check_stance_weights(c, ric_home_of(stance));
        }
    }

    check_bodies(c);
    check_child_weights(c);
}
