#include "resolve/path.h"

#include "resolve/load.h"
#include "resolve/merge.h"
#include "resolve/resolve.h"

#include <stdlib.h>
#include <string.h>

const key *ric_form_at(waypoint here)
{
    return here.value != NULL ? here.value->form : here.key;
}

uint32_t ric_item_number(const node *step)
{
    const size_t most_digits = 9;
    size_t digits = strspn(step->text->text, "0123456789");

    return digits == step->text->length && digits <= most_digits ? (uint32_t)strtol(step->text->text, NULL, 10) : 0;
}

static waypoint field_of(compiler *c, const value *record_value, const key *wanted)
{
    const value *holder = record_value;

    if (record_value != NULL && ric_is_override(record_value, &(value){.key = wanted})) {
        const value *named = FIELD(record_value, unit, creature);
        bool is_known = named != NULL && named->target->value != NULL;

        holder = is_known ? ric_lay_overrides(c, named->target, record_value) : NULL;
    }

    const value *found = ric_form_field(holder, wanted);

    return (waypoint){wanted, found != NULL ? found : ric_default_of(c, wanted)};
}

waypoint ric_take_step(compiler *c, waypoint from, const node *step)
{
    const key *form = ric_form_at(from);

    if (form == NULL) {
        return (waypoint){0};
    }

    if (form->type == KEY_RECORD) {
        const key *wanted = ric_find_key(form->record, step->text->text);

        return wanted != NULL ? field_of(c, from.value, wanted) : (waypoint){0};
    }

    if (form->type == KEY_MAP) {
        return (waypoint){form->item, ric_entry(from.value, step->text)};
    }

    uint32_t number = ric_item_number(step);
    bool has_item = from.value != NULL && number > 0 && number <= count_of(from.value);

    return has_item ? (waypoint){form->item, from.value->items[number - 1]} : (waypoint){0};
}

const value *ric_follow_path(compiler *c, waypoint from, const node *steps, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        from = ric_take_step(c, from, &steps[i]);
    }

    const key *form = ric_form_at(from);

    if (form != NULL && form->type == KEY_RECORD && form->record->shorthand != NULL) {
        from = field_of(c, from.value, form->record->shorthand);
    }

    return from.value;
}
