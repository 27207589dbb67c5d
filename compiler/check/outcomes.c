/* The first outcome that holds ends a scene. So one can never do that if an outcome before it holds whenever it does,
   or if a time limit always comes sooner. This proves only what the conditions show by their form, and is silent where
   it cannot tell. */
#include "check/check.h"
#include "resolve/world_values.h"

/* Past this many comparisons, the rest go unchecked. */
#define MOST_STEPS (2U * 1000 * 1000)

typedef struct span {
    int64_t low;
    int64_t high;
} span;

static int64_t bound_of(const value *bound)
{
    return bound->form->type == KEY_NUMBER ? ric_decimal_units(bound->number, 6) : bound->integer;
}

static bool has_formula(const value *bounded)
{
    const value *least = ric_least_of(bounded);
    const value *most = ric_most_of(bounded);

    return (least != NULL && least->is_formula) || (most != NULL && most->is_formula);
}

/* A bound that is a formula may be anywhere, so this is all that the number can be, and not what it is sure to fit. */
static span span_of(const value *bounded, int64_t lowest)
{
    const value *least = ric_least_of(bounded);
    const value *most = ric_most_of(bounded);

    return (span){is_constant(least) ? bound_of(least) : lowest, is_constant(most) ? bound_of(most) : INT64_MAX};
}

static bool is_within(const value *narrow, const value *wide)
{
    span inner = span_of(narrow, INT64_MIN);
    span outer = span_of(wide, INT64_MIN);

    return !has_formula(wide) && inner.low >= outer.low && inner.high <= outer.high;
}

static bool is_listed(size_t *steps, const value *wanted, const value *list)
{
    FOR_EACH_ITEM (item, list) {
        if (++*steps < MOST_STEPS && ric_hash_value(item) == ric_hash_value(wanted)) {
            return true;
        }
    }

    return false;
}

/* For the same key of two filters. A list means any of its items, except under `not`. */
static bool asks_as_much(size_t *steps, const value *narrow, const value *wide)
{
    if (wide->form->record == &ric_bounds_record || wide->form->record == &ric_share_record) {
        return is_within(narrow, wide);
    }

    if (wide->form->type != KEY_LIST || IS_KEY(wide, filter, not )) {
        *steps += is_collection(wide) ? wide->size + narrow->size : 1;
        return *steps < MOST_STEPS && ric_hash_value(narrow) == ric_hash_value(wide);
    }

    FOR_EACH_ITEM (item, narrow) {
        if (!is_listed(steps, item, wide)) {
            return false;
        }
    }

    return true;
}

/* Whether every unit that fits one filter fits the other. */
static bool is_narrower(size_t *steps, const value *narrow, const value *wide)
{
    FOR_EACH_ITEM (asked, wide) {
        const value *own = ric_field_of(narrow, asked->key);

        if (own == NULL || !asks_as_much(steps, own, asked)) {
            return false;
        }
    }

    return true;
}

static condition_form form_of(const value *condition)
{
    return (condition_form)condition->form->record->tag;
}

/* How many units must fit the filter of an `any`, a `none` or a `count`. Returns false for other conditions. */
static bool find_head_count(const value *condition, span *count)
{
    condition_form form = form_of(condition);

    if (form == CONDITION_count) {
        *count = span_of(condition, 0);
    } else {
        *count = form == CONDITION_any ? (span){1, INT64_MAX} : (span){0, 0};
    }

    return form == CONDITION_any || form == CONDITION_none || form == CONDITION_count;
}

/* For two conditions that hold no others. Two chances are drawn apart, so neither says anything of the other. */
static bool test_implies(size_t *steps, const value *known, const value *wanted)
{
    const value *head = ric_head_of(known);
    const value *wanted_head = ric_head_of(wanted);
    span has;
    span needs;

    if (find_head_count(known, &has) && find_head_count(wanted, &needs)) {
        return !has_formula(wanted) &&
               (needs.low == 0 || (has.low >= needs.low && is_narrower(steps, head, wanted_head))) &&
               (needs.high == INT64_MAX || (has.high <= needs.high && is_narrower(steps, wanted_head, head)));
    }

    if (form_of(known) != form_of(wanted)) {
        return false;
    }

    if (form_of(known) == CONDITION_every) {
        return is_narrower(steps, head, wanted_head) && is_narrower(steps, wanted_head, head) &&
               is_narrower(steps, FIELD(known, every_condition, is), FIELD(wanted, every_condition, is));
    }

    if (form_of(known) == CONDITION_counter) {
        return head->target == wanted_head->target && is_within(known, wanted);
    }

    return form_of(known) == CONDITION_beat && is_within(head, wanted_head);
}

/* Whether `wanted` holds whenever `known` does. */
static bool implies(size_t *steps, const value *known, const value *wanted)
{
    if (++*steps >= MOST_STEPS) {
        return false;
    }

    if (form_of(known) == CONDITION_or || form_of(wanted) == CONDITION_and) {
        bool splits_known = form_of(known) == CONDITION_or;

        FOR_EACH_ITEM (part, ric_head_of(splits_known ? known : wanted)) {
            if (!implies(steps, splits_known ? part : known, splits_known ? wanted : part)) {
                return false;
            }
        }

        return true;
    }

    FOR_EACH_ITEM (part, FORM_FIELD(known, and_condition, and)) {
        if (implies(steps, part, wanted)) {
            return true;
        }
    }

    FOR_EACH_ITEM (part, FORM_FIELD(wanted, or_condition, or)) {
        if (implies(steps, known, part)) {
            return true;
        }
    }

    if (form_of(known) == CONDITION_not && form_of(wanted) == CONDITION_not) {
        return implies(steps, ric_head_of(wanted), ric_head_of(known));
    }

    return test_implies(steps, known, wanted);
}

/* The first beat at whose end a condition might hold. */
static int64_t soonest_beat(const value *condition)
{
    int64_t soonest = span_of(FORM_FIELD(condition, beat_condition, beat), 1).low;

    FOR_EACH_ITEM (part, FORM_FIELD(condition, and_condition, and)) {
        int64_t own = soonest_beat(part);

        soonest = own > soonest ? own : soonest;
    }

    return soonest > 1 ? soonest : 1;
}

/* The first beat at whose end it is sure to; or INT64_MAX. */
static int64_t deadline_of(const value *condition)
{
    const value *beats = FORM_FIELD(condition, beat_condition, beat);
    bool comes = beats != NULL && !has_formula(beats) && span_of(beats, 1).high >= 1;
    int64_t deadline = comes ? soonest_beat(condition) : INT64_MAX;

    FOR_EACH_ITEM (part, FORM_FIELD(condition, or_condition, or)) {
        int64_t own = deadline_of(part);

        deadline = own < deadline ? own : deadline;
    }

    return deadline;
}

static void check_outcome(compiler *c, const definition *outcome, size_t *steps)
{
    const value *when = FIELD(outcome->value, outcome, when);
    int64_t soonest = soonest_beat(when);
    bool is_before = true;

    FOR_EACH_ITEM (rival, FIELD(outcome->owner->value, scene, outcomes)) {
        const value *rival_when = FIELD(rival, outcome, when);

        *steps += rival_when->size;
        is_before = is_before && rival != outcome->value;

        if (*steps >= MOST_STEPS) {
            return;
        }

        bool is_covered = is_before && implies(steps, when, rival_when);
        int64_t deadline = deadline_of(rival_when);

        if (is_covered || deadline < soonest || (is_before && deadline == soonest)) {
            diagnostic *warning =
                ric_warn(c, CODE_PREEMPTED_OUTCOME, outcome, ric_place_of(outcome->value),
                         "outcome '%s' never ends scene '%s', because '%s' always does so first",
                         label_of(outcome->value)->text, outcome->owner->id->text, label_of(rival)->text);

            ric_add_hint(c, warning, "the first outcome that holds wins, so put the narrower one first");
            ric_add_note(c, warning, ric_place_of(rival),
                         is_covered ? "this holds whenever it does" : "this comes sooner");
            return;
        }
    }
}

void ric_check_outcomes(compiler *c)
{
    size_t steps = 0;

    FOR_EACH_DEFINITION (outcome, c, &ric_outcome_kind) {
        check_outcome(c, outcome, &steps);
    }
}
