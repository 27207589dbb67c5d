/* A status's `stacks` and `renew` matter only if something else in the content makes use of them. */
#include "check/check.h"
#include "expand/effects.h"

typedef struct status_use {
    bool is_given_a_time;
    bool loses_some_stacks;
} status_use;

typedef struct status_check {
    compiler *c;
    status_use *uses; /* by status */
} status_check;

static void check_stacks_of_effect(compiler *c, const definition *owner, const definition *status, const value *stacks)
{
    int most = (int)integer_of(FIELD_OR_DEFAULT(c, status->value, status, stacks));

    if (stacks == NULL || (stacks->is_formula ? most > 1 : stacks->integer <= most)) {
        return;
    }

    diagnostic *warning = ric_warn(c, CODE_NO_EFFECT, owner, ric_place_of(stacks), "'%s' is never more than %d deep",
                                   status->id->text, most);

    ric_add_hint(c, warning, "give the status more 'stacks'");
    ric_add_note(c, warning, status->at, "it is defined here");
}

static void read_effect(const value *effect, const definition *owner, void *context)
{
    status_check *check = context;
    const value *added = FORM_FIELD(effect, add_status_effect, add_status);
    const value *removed = FORM_FIELD(effect, remove_status_effect, remove_status);

    if (added != NULL) {
        check->uses[added->target->number].is_given_a_time |= HAS_FIELD(effect, add_status_effect, beats);
        check_stacks_of_effect(check->c, owner, added->target, FIELD(effect, add_status_effect, stacks));
    } else if (removed != NULL) {
        check->uses[removed->target->number].loses_some_stacks |= HAS_FIELD(effect, remove_status_effect, stacks);
        check_stacks_of_effect(check->c, owner, removed->target, FIELD(effect, remove_status_effect, stacks));
    }
}

static bool note_reading_of_stacks(const value *one, void *is_read)
{
    if (one->is_formula) {
        FOR_EACH_STEP (step, one->formula) {
            *(bool *)is_read |= step->op == RIC_FORMULA_STACKS;
        }
    }

    return true;
}

static void check_status(compiler *c, const definition *status, const status_use *use)
{
    const value *stacks = FIELD(status->value, status, stacks);
    const value *renew = FIELD(status->value, status, renew);
    bool counts_stacks = use->loses_some_stacks;

    ric_walk_values(status->value, note_reading_of_stacks, &counts_stacks);

    if (integer_of(stacks) > 1 && !counts_stacks) {
        diagnostic *warning = ric_warn(c, CODE_NO_EFFECT, status, ric_place_of(stacks),
                                       "'%s' does the same however many stacks it has", status->id->text);

        ric_add_hint(c, warning, "use 'stacks' in one of its formulas, as in `add: 2 * stacks`");
    }

    if (integer_of(renew) != RIC_RENEW_RESTART && !HAS_FIELD(status->value, status, beats) && !use->is_given_a_time) {
        diagnostic *warning = ric_warn(c, CODE_NO_EFFECT, status, ric_place_of(renew),
                                       "'%s' is permanent, so it has no time to renew", status->id->text);

        ric_add_hint(c, warning, "give it 'beats', here or in an 'add_status'");
    }
}

void ric_check_statuses(compiler *c)
{
    size_t count = ric_definitions_of(c, &ric_status_kind)->concrete.count;
    status_check check = {c, NEW_ARRAY(c->memory, status_use, count + 1)};

    ric_visit_all_effects(c, read_effect, &check);

    FOR_EACH_DEFINITION (status, c, &ric_status_kind) {
        check_status(c, status, &check.uses[status->number]);
    }
}
