/* Flattens filters and conditions into chains of single tests, so that the runtime needs no stack to read them. */
#include "pack/test_rows.h"
#include "expand/effects.h"
#include "expand/world.h"
#include "pack/blow_rows.h"
#include "pack/columns.h"
#include "pack/formula_rows.h"
#include "ricasso/hit.h"

static const exits chain_ends = {RIC_HOLDS, RIC_FAILS};

uint32_t ric_chain_equality(compiler *c, ric_test_op op, uint32_t wanted)
{
    return ric_add_test(c, op, 0, wanted, wanted, chain_ends);
}

uint32_t ric_number_of_label(const value *label)
{
    const definition *named = ric_labeled(label);

    return named->number + (named->kind == &ric_tag_kind ? RIC_LABEL_TAG : 0);
}

static uint32_t add_choice_test(compiler *c, ric_test_op op, uint32_t from, const value *choice, exits to)
{
    if (choice->form->type == KEY_ID) {
        return ric_add_yes_test(c, op, ric_number_of_label(choice), to);
    }
    if (choice->form->type == KEY_WORD) {
        int64_t word = integer_of(choice);
        return ric_add_test(c, op, from, word, word, to);
    }

    if (op == RIC_TEST_LINEAGE) {
        const lineage *line = choice->target->expanded;
        return ric_add_test(c, op, 0, line->first, line->last, to);
    }

    uint32_t id = choice->target->number;
    bool is_one_of_many = op == RIC_TEST_TAG || op == RIC_TEST_STATUS || op == RIC_TEST_IN || op == RIC_TEST_WEARS;

    return is_one_of_many ? ric_add_yes_test(c, op, id, to) : ric_add_test(c, op, 0, id, id, to);
}

static uint32_t add_choices(compiler *c, ric_test_op op, uint32_t from, const value *choices, exits to)
{
    for (uint32_t i = count_of(choices); i > 0; i--) {
        to.if_false = add_choice_test(c, op, from, choices->items[i - 1], to);
    }

    return to.if_false;
}

static uint32_t add_filter(compiler *c, const value *filter, exits to);

#define CASE_OF_TEST(name, word, operand) case RIC_TEST_##name:

static uint32_t add_filter_key(compiler *c, ric_test_op op, uint32_t from, const value *written, exits to)
{
    switch (op) {
    case RIC_TEST_DISTANCE: {
        uint32_t range = ric_pack_scalar(c, written);
        uint32_t gap = written->is_formula ? range : ric_gap_of_range(range);
        return ric_add_test(c, op, from, 0, (ric_number)gap, IS_KEY(written, filter, within) ? to : swapped(to));
    }
    case RIC_TEST_CAN_ACT:
    case RIC_TEST_DOWN:
    case RIC_TEST_SIGHT:
        return ric_add_yes_test(c, op, from, integer_of(written) ? to : swapped(to));
    case RIC_TEST_NEAR: {
        ric_number within = (ric_number)ric_pack_scalar(c, FIELD_OR_DEFAULT(c, written, near, within));
        return ric_add_test(c, op, FIELD(written, near, terrain)->target->number, 0, within, to);
    }
    case RIC_TEST_REACH:
    case RIC_TEST_HEALTH:
    case RIC_TEST_FATIGUE:
        return ric_add_bounds_test(c, op, 0, written, INT32_MIN, to);
    case RIC_TEST_ATTRIBUTE:
        FOR_EACH_ITEM (bounds, written) {
            to.if_true = ric_add_bounds_test(c, op, bounds->index->target->number, bounds, INT32_MIN, to);
        }
        return to.if_true;
    case RIC_TEST_PART_STATE:
    case RIC_TEST_WOUND:
        return ric_add_part_tests(c, op, written, to);
    case RIC_TEST_STANCE:
    case RIC_TEST_WEARS:
    case RIC_TEST_STATE:
    case RIC_TEST_TEAM:
    case RIC_TEST_NAME:
    case RIC_TEST_LINEAGE:
    case RIC_TEST_TAG:
    case RIC_TEST_STATUS:
    case RIC_TEST_IN:
    case RIC_TEST_ARC:
    case RIC_TEST_EXPOSES:
    case RIC_TEST_PERFORMING:
    case RIC_TEST_LAST_USED:
    case RIC_TEST_WEAPON:
        return add_choices(c, op, from, written, to);
    case RIC_TEST_RELATION:
        RIC_CONDITION_TESTS(CASE_OF_TEST)
        break;
    }

    return to.if_true;
}

#define KEY_OF_TEST(name, word, operand) [RIC_TEST_##name] = KEY_OF(filter, word),
static const key *const filter_keys[RIC_TEST_TOTAL] = {RIC_FILTER_TESTS(KEY_OF_TEST)};

/* The order of testing, from the cheapest to the dearest. */
static const ric_test_op filter_order[] = {
    RIC_TEST_DISTANCE,   RIC_TEST_NAME,       RIC_TEST_TEAM,   RIC_TEST_STATE,  RIC_TEST_LINEAGE,
    RIC_TEST_CAN_ACT,    RIC_TEST_DOWN,       RIC_TEST_STANCE, RIC_TEST_WEAPON, RIC_TEST_ATTRIBUTE,
    RIC_TEST_HEALTH,     RIC_TEST_FATIGUE,    RIC_TEST_IN,     RIC_TEST_TAG,    RIC_TEST_STATUS,
    RIC_TEST_PERFORMING, RIC_TEST_LAST_USED,  RIC_TEST_WEARS,  RIC_TEST_REACH,  RIC_TEST_ARC,
    RIC_TEST_EXPOSES,    RIC_TEST_PART_STATE, RIC_TEST_WOUND,  RIC_TEST_SIGHT,  RIC_TEST_NEAR,
};

_Static_assert(LENGTH_OF(filter_order) + 5 == KEY_COUNT(filter),
               "each key of a filter but relation, beyond, from, or and not needs a place in the order");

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
        allowed |= (uint32_t)integer_of(relation);
    }

    return relations != NULL || within != NULL ? ric_add_test(c, RIC_TEST_RELATION, allowed, 0, gap, to) : to.if_true;
}

uint32_t ric_chain_enemies(compiler *c)
{
    return ric_add_test(c, RIC_TEST_RELATION, RIC_RELATION_ENEMY, 0, RIC_ANY_GAP, chain_ends);
}

static uint32_t add_filter(compiler *c, const value *filter, exits to)
{
    uint32_t from = ric_origin_of(filter);
    const value *within = FIELD(filter, filter, within);
    const value *near_user = from == RIC_ROLE_USER && is_constant(within) ? within : NULL;

    if (FIELD(filter, filter, not ) != NULL) {
        to.if_true = add_any_of(c, add_filter, FIELD(filter, filter, not ), swapped(to));
    }
    if (FIELD(filter, filter, or) != NULL) {
        to.if_true = add_any_of(c, add_filter, FIELD(filter, filter, or), to);
    }

    for (size_t i = LENGTH_OF(filter_order); i > 0; i--) {
        ric_test_op op = filter_order[i - 1];
        const value *written = ric_field_of(filter, filter_keys[op]);

        if (op == RIC_TEST_DISTANCE && HAS_FIELD(filter, filter, beyond)) {
            to.if_true = add_filter_key(c, op, from, FIELD(filter, filter, beyond), to);
        }
        if (written != NULL && written != near_user) {
            to.if_true = add_filter_key(c, op, from, written, to);
        }
    }

    return add_relation_test(c, FIELD(filter, filter, relation), near_user, to);
}

/* A search reads a filter's first row, so even one that nothing fits must have one. */
static uint32_t as_row(compiler *c, uint32_t first)
{
    return first != RIC_FAILS ? first : ric_add_test(c, RIC_TEST_STATE, 0, 1, 0, chain_ends);
}

uint32_t ric_chain_filter(compiler *c, const value *filter)
{
    return as_row(c, add_filter(c, filter, chain_ends));
}

static uint32_t add_any_test(compiler *c, uint32_t filter, exits to)
{
    return ric_add_test(c, RIC_TEST_COUNT, filter, 1, INT32_MAX, to);
}

/* Some unit fits the first filter, and none fits it but not the second. */
static uint32_t add_every(compiler *c, const value *condition, exits to)
{
    exits unless_it_is = {add_filter(c, FIELD(condition, every_condition, is), swapped(chain_ends)), RIC_FAILS};
    uint32_t exceptions = as_row(c, add_filter(c, FIELD(condition, every_condition, every), unless_it_is));

    to.if_true = add_any_test(c, ric_chain_filter(c, FIELD(condition, every_condition, every)), to);

    return add_any_test(c, exceptions, swapped(to));
}

static uint32_t add_all_of(compiler *c, add_part *add, const value *parts, exits to)
{
    for (uint32_t i = count_of(parts); i > 0; i--) {
        to.if_true = add(c, parts->items[i - 1], to);
    }

    return to.if_true;
}

static uint32_t add_strike_test(compiler *c, ric_end end, const value *wanted, exits to)
{
    return ric_add_test(c, RIC_TEST_STRIKE, 0, end, end, integer_of(wanted) ? to : swapped(to));
}

/* A test of the runtime's that no condition is written for does not compile. */
#define NEED_CONDITION(name, word, operand) WRITTEN_FOR_##name = CONDITION_##word,
enum {
    CONDITION_blow_technique = CONDITION_blow,
    CONDITION_blow_part = CONDITION_blow,
    CONDITION_blow_under = CONDITION_blow,
    CONDITION_blow_organ = CONDITION_blow,
    CONDITION_blow_armor = CONDITION_blow,
    RIC_CONDITION_TESTS(NEED_CONDITION)
};

static uint32_t add_chance(compiler *c, const value *chance, exits to)
{
    uint32_t salt = ric_next_salt(c);
    ric_number share = (ric_number)ric_pack_scalar(c, chance);

    return ric_add_test(c, RIC_TEST_CHANCE, salt, 0, chance->is_formula ? share : share - 1, to);
}

static uint32_t add_comparison(compiler *c, const value *condition, exits to)
{
    const value *least = ric_least_of(condition);
    const value *most = ric_most_of(condition);
    differences packed = ric_pack_differences(c, ric_head_of(condition), least, most);

    if (most != NULL) {
        to.if_true = ric_add_test(c, RIC_TEST_VALUE, packed.from_most, -1, 0, to);
    }

    return least != NULL ? ric_add_test(c, RIC_TEST_VALUE, packed.from_least, 0, 1, to) : to.if_true;
}

static uint32_t add_condition(compiler *c, const value *condition, exits to)
{
    const value *head = ric_head_of(condition);

    switch ((condition_form)condition->form->record->tag) {
    case CONDITION_any:
        return add_any_test(c, ric_chain_filter(c, head), to);
    case CONDITION_none:
        return add_any_test(c, ric_chain_filter(c, head), swapped(to));
    case CONDITION_every:
        return add_every(c, condition, to);
    case CONDITION_count:
        return ric_add_bounds_test(c, RIC_TEST_COUNT, ric_chain_filter(c, head), condition, 0, to);
    case CONDITION_counter:
        return ric_add_bounds_test(c, RIC_TEST_COUNTER, head->target->number, condition, INT32_MIN, to);
    case CONDITION_beat:
        return ric_add_bounds_test(c, RIC_TEST_BEAT, 0, head, INT32_MIN, to);
    case CONDITION_chance:
        return add_chance(c, head, to);
    case CONDITION_user:
        return ric_add_yes_test(c, RIC_TEST_USER, ric_chain_filter(c, head), to);
    case CONDITION_target:
        return ric_add_yes_test(c, RIC_TEST_TARGET, ric_chain_filter(c, head), to);
    case CONDITION_source:
        return ric_add_yes_test(c, RIC_TEST_SOURCE, ric_chain_filter(c, head), to);
    case CONDITION_hit:
        return add_strike_test(c, RIC_END_HIT, head, to);
    case CONDITION_blocked:
        return add_strike_test(c, RIC_END_BLOCKED, head, to);
    case CONDITION_using:
        return add_choices(c, RIC_TEST_USING, 0, head, to);
    case CONDITION_value:
        return add_comparison(c, condition, to);
    case CONDITION_blow:
        return ric_add_blow_tests(c, head, to);
    case CONDITION_and:
        return add_all_of(c, add_condition, head, to);
    case CONDITION_or:
        return add_any_of(c, add_condition, head, to);
    case CONDITION_not:
        return add_condition(c, head, swapped(to));
    }

    return to.if_true;
}

uint32_t ric_chain_condition(compiler *c, const value *condition)
{
    return condition != NULL ? add_condition(c, condition, chain_ends) : RIC_HOLDS;
}
