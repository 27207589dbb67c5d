/* A creature's attributes must be within their bounds, and enough for what its techniques cost. A formula may come to
   anything, so only plain numbers are judged. */
#include "check/cast.h"
#include "check/check.h"
#include "expand/effects.h"

typedef struct attribute_check {
    compiler *c;
    bool *can_rise;  /* by attribute */
    int64_t *starts; /* by attribute, for the creature at hand */
    bool *is_become; /* by creature: a unit may come to it with attributes from another */
} attribute_check;

static void note_rise(const value *effect, const definition *owner, void *context)
{
    attribute_check *check = context;
    const value *added = FORM_FIELD(effect, add_attribute_effect, add_attribute);
    const value *set = FORM_FIELD(effect, set_attribute_effect, set_attribute);
    const value *shape = FORM_FIELD(effect, become_effect, become);

    (void)owner;

    if (added != NULL && integer_of(FIELD(effect, add_attribute_effect, by)) >= 0) {
        check->can_rise[added->target->number] = true;
    } else if (set != NULL) {
        check->can_rise[set->target->number] = true;
    } else if (shape != NULL) {
        check->is_become[shape->target->number] = true;
    }
}

static void check_start(compiler *c, const definition *creature, const value *start)
{
    const definition *attribute = start->index->target;
    const value *least = FIELD(attribute->value, attribute, min);
    const value *most = FIELD(attribute->value, attribute, max);
    const value *passed = NULL;

    if (is_constant(least) && start->integer < least->integer) {
        passed = least;
    } else if (is_constant(most) && start->integer > most->integer) {
        passed = most;
    } else {
        return;
    }

    diagnostic *warning = ric_warn(c, CODE_CLAMPED_ATTRIBUTE, creature, ric_place_of(start),
                                   "'%s' starts with %d '%s' and not %d, since that is its '%s'", creature->id->text,
                                   (int)passed->integer, attribute->id->text, (int)start->integer, passed->key->name);

    ric_add_hint(c, warning, "change this, or the bound");
    ric_add_note(c, warning, ric_place_of(passed), "the bound is given here");
}

/* A cost can take an attribute down to its `min`, or with none, to 0. */
static void check_cost(const attribute_check *check, const definition *creature, const value *known, const value *cost)
{
    compiler *c = check->c;
    const definition *attribute = cost->index->target;
    const value *least = FIELD(attribute->value, attribute, min);
    const value *most = FIELD(attribute->value, attribute, max);
    int64_t needed = integer_of(cost) + integer_of(least);
    bool is_over_max = is_constant(most) && most->integer < needed;
    bool can_rise = check->can_rise[attribute->number] || check->is_become[creature->number];
    bool is_over_start = !can_rise && check->starts[attribute->number] < needed;

    if (integer_of(cost) == 0 || (least != NULL && least->is_formula) || !(is_over_max || is_over_start)) {
        return;
    }

    int64_t spare = (is_over_max ? most->integer : check->starts[attribute->number]) - integer_of(least);
    diagnostic *warning =
        ric_warn(c, CODE_UNUSABLE_TECHNIQUE, creature, ric_place_of(known),
                 "'%s' costs %d '%s', but '%s' never has more than %d to spend", known->target->id->text,
                 (int)cost->integer, attribute->id->text, creature->id->text, spare > 0 ? (int)spare : 0);

    ric_add_hint(c, warning,
                 is_over_max ? "lower the cost, or raise the attribute's 'max'"
                             : "give it more under 'attributes', or have an effect add some");
    ric_note_variant(c, ric_add_note(c, warning, ric_place_of(cost), "the cost is given here"), creature);
}

static void check_creature(attribute_check *check, const definition *creature)
{
    const value *starts = FIELD(creature->value, creature, attributes);

    FOR_EACH_ITEM (start, starts) {
        check->starts[start->index->target->number] = start->integer;
        check_start(check->c, creature, start);
    }

    FOR_EACH_ITEM (known, FIELD(creature->value, creature, techniques)) {
        FOR_EACH_ITEM (cost, FIELD(known->target->value, use, costs)) {
            check_cost(check, creature, known, cost);
        }
    }

    FOR_EACH_ITEM (start, starts) {
        check->starts[start->index->target->number] = 0;
    }
}

void ric_check_attributes(compiler *c)
{
    size_t count = ric_definitions_of(c, &ric_attribute_kind)->concrete.count;
    size_t creatures = ric_definitions_of(c, &ric_creature_kind)->with_variants.count;
    attribute_check check = {c, NEW_ARRAY(c->memory, bool, count + 1), NEW_ARRAY(c->memory, int64_t, count + 1),
                             NEW_ARRAY(c->memory, bool, creatures + 1)};
    definition_list cast = ric_list_cast(c);

    ric_visit_all_effects(c, note_rise, &check);

    FOR_EACH_IN (creature, &cast) {
        check_creature(&check, creature);
    }
}
