/* Flattens filters and conditions into chains of single tests, so that the runtime needs no stack to read them.

   A chain is built from its end backward: each function is given where to go when its part holds and when it does not,
   and returns where that part begins. "And" passes one part's beginning to the part before as its way on, "or" passes
   it as the way out, and "not" swaps the two. */
#include "expand/effects.h"
#include "expand/world.h"
#include "keys/world_keys.h"
#include "pack/world.h"
#include "ricasso/hit.h"

typedef struct exits {
    uint32_t if_true;
    uint32_t if_false;
} exits;

static const exits chain_ends = {RIC_HOLDS, RIC_FAILS};

static exits swapped(exits to)
{
    return (exits){to.if_false, to.if_true};
}

static uint32_t add_test(compiler *c, ric_test_op op, uint32_t subject, int64_t low, int64_t high, exits to)
{
    ric_test_row test = {op, subject, (int32_t)low, (int32_t)high, to.if_true, to.if_false};

    return ric_table_store(c, RIC_TABLE_tests, &test, 1).first;
}

static uint32_t add_yes_test(compiler *c, ric_test_op op, uint32_t subject, exits to)
{
    return add_test(c, op, subject, 1, 1, to);
}

uint32_t ric_chain_equality(compiler *c, ric_test_op op, uint32_t wanted)
{
    return add_test(c, op, 0, wanted, wanted, chain_ends);
}

static int64_t bound_or(const value *bound, int64_t otherwise)
{
    if (bound == NULL) {
        return otherwise;
    }

    return bound->form->type == KEY_NUMBER ? ric_decimal_units(bound->number, 6) : integer_of(bound);
}

static uint32_t add_bounds_test(compiler *c, ric_test_op op, uint32_t subject, const value *bounds, exits to)
{
    int64_t lowest = op == RIC_TEST_COUNT ? 0 : INT32_MIN;

    return add_test(c, op, subject, bound_or(ric_field_of(bounds, "at_least"), lowest),
                    bound_or(ric_field_of(bounds, "at_most"), INT32_MAX), to);
}

uint32_t ric_number_of_label(const value *label)
{
    const definition *named = ric_labeled(label);

    return named->number + (named->kind == &ric_tag_kind ? RIC_LABEL_TAG : 0);
}

static uint32_t add_choice_test(compiler *c, ric_test_op op, uint32_t from, const value *choice, exits to)
{
    if (choice->form->type == KEY_ID) {
        return add_yes_test(c, op, ric_number_of_label(choice), to);
    }
    if (choice->form->type == KEY_WORD) {
        int64_t word = integer_of(choice) + choice->form->first;
        return add_test(c, op, from, word, word, to);
    }

    if (op == RIC_TEST_LINEAGE) {
        const lineage *line = choice->target->expanded;
        return add_test(c, op, 0, line->first, line->last, to);
    }

    uint32_t id = choice->target->number;
    bool is_one_of_many = op == RIC_TEST_TAG || op == RIC_TEST_STATUS || op == RIC_TEST_IN;

    return is_one_of_many ? add_yes_test(c, op, id, to) : add_test(c, op, 0, id, id, to);
}

static uint32_t add_choices(compiler *c, ric_test_op op, uint32_t from, const value *choices, exits to)
{
    for (uint32_t i = count_of(choices); i > 0; i--) {
        to.if_false = add_choice_test(c, op, from, choices->items[i - 1], to);
    }

    return to.if_false;
}

static uint32_t add_filter(compiler *c, const value *filter, exits to);

static uint32_t add_filter_key(compiler *c, ric_test_op op, uint32_t from, const value *written, exits to)
{
    switch (op) {
    case RIC_TEST_DISTANCE: {
        uint32_t gap = ric_gap_of_range((uint32_t)integer_of(written));
        return add_test(c, op, from, 0, gap, ric_is_named(written, "within") ? to : swapped(to));
    }
    case RIC_TEST_CAN_ACT:
    case RIC_TEST_SIGHT:
        return add_yes_test(c, op, from, integer_of(written) ? to : swapped(to));
    case RIC_TEST_NEAR: {
        uint32_t within = (uint32_t)integer_of(ric_field_or_default(c, written, &ric_near_record, "within"));
        return add_yes_test(c, op, within << 16 | ric_field_of(written, "terrain")->target->number, to);
    }
    case RIC_TEST_REACH:
    case RIC_TEST_HEALTH:
    case RIC_TEST_FATIGUE:
        return add_bounds_test(c, op, 0, written, to);
    case RIC_TEST_ATTRIBUTE:
        FOR_EACH_ITEM (bounds, written) {
            to.if_true = add_bounds_test(c, op, bounds->index->target->number, bounds, to);
        }
        return to.if_true;
    default:
        return add_choices(c, op, from, written, to);
    }
}

/* The order of testing, from the cheapest to the dearest. */
static const struct {
    const char *name;
    ric_test_op op;
} filter_order[] = {
    {"within", RIC_TEST_DISTANCE},
    {"beyond", RIC_TEST_DISTANCE},
    {"unit", RIC_TEST_NAME},
    {"team", RIC_TEST_TEAM},
    {"state", RIC_TEST_STATE},
    {"creature", RIC_TEST_LINEAGE},
    {"can_act", RIC_TEST_CAN_ACT},
    {"weapon", RIC_TEST_WEAPON},
    {"attributes", RIC_TEST_ATTRIBUTE},
    {"health", RIC_TEST_HEALTH},
    {"fatigue", RIC_TEST_FATIGUE},
    {"in", RIC_TEST_IN},
    {"tag", RIC_TEST_TAG},
    {"status", RIC_TEST_STATUS},
    {"performing", RIC_TEST_PERFORMING},
    {"last_used", RIC_TEST_LAST_USED},
    {"reach", RIC_TEST_REACH},
    {"arc", RIC_TEST_ARC},
    {"exposes", RIC_TEST_EXPOSES},
    {"in_sight", RIC_TEST_SIGHT},
    {"near", RIC_TEST_NEAR},
};

typedef uint32_t add_part(compiler *c, const value *part, exits to);

static uint32_t add_any_of(compiler *c, add_part *add, const value *parts, exits to)
{
    for (uint32_t i = count_of(parts); i > 0; i--) {
        to.if_false = add(c, parts->items[i - 1], to);
    }

    return to.if_false;
}

/* `relation`, and `within` of the user, make one test. It comes first, where a search can apply it by itself. */
static uint32_t add_relation_test(compiler *c, const value *relations, const value *within, exits to)
{
    uint32_t allowed = relations != NULL ? 0 : RIC_RELATION_ANY;
    uint32_t gap = within != NULL ? ric_gap_of_range((uint32_t)integer_of(within)) : RIC_ANY_GAP;

    FOR_EACH_ITEM (relation, relations) {
        allowed |= 1U << integer_of(relation);
    }

    return relations != NULL || within != NULL ? add_test(c, RIC_TEST_RELATION, allowed, 0, gap, to) : to.if_true;
}

uint32_t ric_chain_enemies(compiler *c)
{
    return add_test(c, RIC_TEST_RELATION, RIC_RELATION_ENEMY, 0, RIC_ANY_GAP, chain_ends);
}

static uint32_t add_filter(compiler *c, const value *filter, exits to)
{
    uint32_t from = RIC_ROLE_USER + (uint32_t)integer_of(ric_field_of(filter, "from"));
    const value *near_user = from == RIC_ROLE_USER ? ric_field_of(filter, "within") : NULL;

    if (ric_field_of(filter, "not") != NULL) {
        to.if_true = add_any_of(c, add_filter, ric_field_of(filter, "not"), swapped(to));
    }
    if (ric_field_of(filter, "or") != NULL) {
        to.if_true = add_any_of(c, add_filter, ric_field_of(filter, "or"), to);
    }

    for (size_t i = LENGTH_OF(filter_order); i > 0; i--) {
        const value *written = ric_field_of(filter, filter_order[i - 1].name);
        if (written != NULL && written != near_user) {
            to.if_true = add_filter_key(c, filter_order[i - 1].op, from, written, to);
        }
    }

    return add_relation_test(c, ric_field_of(filter, "relation"), near_user, to);
}

/* A search reads a filter's first row, so even one that nothing fits must have one. */
static uint32_t as_row(compiler *c, uint32_t first)
{
    return first != RIC_FAILS ? first : add_test(c, RIC_TEST_STATE, 0, 1, 0, chain_ends);
}

uint32_t ric_chain_filter(compiler *c, const value *filter)
{
    return as_row(c, add_filter(c, filter, chain_ends));
}

static uint32_t add_any_test(compiler *c, uint32_t filter, exits to)
{
    return add_test(c, RIC_TEST_COUNT, filter, 1, INT32_MAX, to);
}

/* Some unit fits the first filter, and none fits it but not the second. */
static uint32_t add_every(compiler *c, const value *condition, exits to)
{
    exits unless_it_is = {add_filter(c, ric_field_of(condition, "is"), swapped(chain_ends)), RIC_FAILS};
    uint32_t exceptions = as_row(c, add_filter(c, ric_field_of(condition, "every"), unless_it_is));

    to.if_true = add_any_test(c, ric_chain_filter(c, ric_field_of(condition, "every")), to);

    return add_any_test(c, exceptions, swapped(to));
}

static uint32_t add_condition(compiler *c, const value *condition, exits to)
{
    const value *head = ric_head_of(condition);

    if (ric_is_named(head, "any") || ric_is_named(head, "none")) {
        return add_any_test(c, ric_chain_filter(c, head), ric_is_named(head, "any") ? to : swapped(to));
    }
    if (ric_is_named(head, "every")) {
        return add_every(c, condition, to);
    }
    if (ric_is_named(head, "count")) {
        return add_bounds_test(c, RIC_TEST_COUNT, ric_chain_filter(c, head), condition, to);
    }
    if (ric_is_named(head, "counter")) {
        return add_bounds_test(c, RIC_TEST_COUNTER, head->target->number, condition, to);
    }
    if (ric_is_named(head, "beat")) {
        return add_bounds_test(c, RIC_TEST_BEAT, 0, head, to);
    }
    if (ric_is_named(head, "chance")) {
        /* The row's own number is a salt that no other chance has. */
        return add_test(c, RIC_TEST_CHANCE, c->builder->tables[RIC_TABLE_tests].count, 0, bound_or(head, 0) - 1, to);
    }
    if (ric_is_named(head, "hit") || ric_is_named(head, "blocked")) {
        ric_end end = ric_is_named(head, "hit") ? RIC_END_HIT : RIC_END_BLOCKED;
        return add_test(c, RIC_TEST_STRIKE, 0, end, end, integer_of(head) ? to : swapped(to));
    }
    if (ric_is_named(head, "using")) {
        return add_choices(c, RIC_TEST_USING, 0, head, to);
    }
    if (ric_is_named(head, "not")) {
        return add_condition(c, head, swapped(to));
    }
    if (ric_is_named(head, "or")) {
        return add_any_of(c, add_condition, head, to);
    }
    if (ric_is_named(head, "and")) {
        for (uint32_t i = count_of(head); i > 0; i--) {
            to.if_true = add_condition(c, head->items[i - 1], to);
        }
        return to.if_true;
    }

    ric_test_op role = ric_is_named(head, "target") ? RIC_TEST_TARGET : RIC_TEST_SOURCE;

    return add_yes_test(c, ric_is_named(head, "user") ? RIC_TEST_USER : role, ric_chain_filter(c, head), to);
}

uint32_t ric_chain_condition(compiler *c, const value *condition)
{
    return condition != NULL ? add_condition(c, condition, chain_ends) : RIC_HOLDS;
}
