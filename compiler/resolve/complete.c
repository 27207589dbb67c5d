/* Checks a definition once it has all that it inherits. An abstract one may be incomplete, so it is not checked. */
#include "keys/describe.h"
#include "resolve/record_checks.h"
#include "resolve/resolve.h"

typedef struct key_search {
    compiler *c;
    const value *written;
    bool is_complete;
} key_search;

static void check_required(const key *one, void *context)
{
    key_search *check = context;

    if ((one->flags & KEY_REQUIRED) == 0 || ric_has_field(check->written, one)) {
        return;
    }

    compiler *c = check->c;
    diagnostic *error = ric_report(c, CODE_MISSING_KEY, ric_place_of(check->written), "%s needs '%s'",
                                   check->written->form->record->noun, one->name);

    ric_buffer_clear(&c->scratch);
    ric_describe_key(&c->scratch, one);
    ric_add_hint(c, error, "'%s' takes %s", one->name, ric_buffer_text(&c->scratch));
    check->is_complete = false;
}

#define CHECK_OF(name) [CHECK_##name] = ric_check_##name##_keys,
static void (*const checks[])(compiler *c, const value *written) = {RECORD_CHECKS(CHECK_OF)};

static void run_checks(compiler *c, const record *keys, const value *written)
{
    if (keys->check != NO_CHECK) {
        checks[keys->check](c, written);
    }

    for (size_t i = 0; i < MAX_RECORD_PARTS && keys->also[i] != NULL; i++) {
        run_checks(c, keys->also[i], written);
    }
}

static bool complete_reference(compiler *c, const value *reference)
{
    const definition *target = reference->target;

    if (!target->abstract || (reference->form->flags & KEY_OR_ABSTRACT) != 0) {
        return true;
    }

    ric_add_note(c,
                 ric_report(c, CODE_ABSTRACT_USE, ric_place_of(reference),
                            "%s '%s' is abstract, so it can only be extended", target->kind->singular,
                            target->id->text),
                 target->at, "it is defined here");
    return false;
}

static bool complete_list(compiler *c, const value *list)
{
    int64_t length = list->count * MILLIONTHS(1);

    if (list->broken || list->form->max == 0 || (length >= list->form->min && length <= list->form->max)) {
        return true;
    }

    ric_buffer_clear(&c->scratch);
    ric_describe_key(&c->scratch, list->form);
    ric_report(c, CODE_WRONG_TYPE, ric_place_of(list), "expected %s, but this has %u", ric_buffer_text(&c->scratch),
               (unsigned)list->count);
    return false;
}

/* Returns whether the value is fit to be used. */
static bool complete_value(compiler *c, const value *written)
{
    if (written->failed) {
        return false;
    }

    bool is_sound = !written->broken;

    FOR_EACH_ITEM (item, written) {
        is_sound &= complete_value(c, item);
        is_sound &= item->index == NULL || complete_value(c, item->index);
    }

    if (written->form->type == KEY_REFERENCE) {
        return complete_reference(c, written);
    }

    if (written->form->type == KEY_LIST) {
        return complete_list(c, written) && is_sound;
    }

    if (written->form->type != KEY_RECORD) {
        return is_sound;
    }

    key_search check = {c, written, true};
    size_t errors = c->diagnostics.errors;

    ric_visit_keys(written->form->record, check_required, &check);

    if (is_sound && check.is_complete) {
        run_checks(c, written->form->record, written);
    }

    return is_sound && check.is_complete && errors == c->diagnostics.errors;
}

void ric_complete_definition(compiler *c, definition *one)
{
    if (!one->orphaned && !complete_value(c, one->value)) {
        one->broken = true;
    }
}
